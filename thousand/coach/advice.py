"""What the coach says about one decision."""

from __future__ import annotations

from typing import Literal, NamedTuple

from thousand.engine.actions import Action
from thousand.text.phrases import Reason

Method = Literal["sampled", "listed", "estimated", "playouts"]
Label = Literal["forced", "best", "fine", "doubtful", "mistake", "blunder"]


class Option(NamedTuple):
    """One legal action, with what it is worth and a reason for it."""

    action: Action
    value: float
    """The seat's expected score for the deal minus the mean of its opponents'."""
    margin: float
    """Half the 95% interval of `value`."""
    chance: float | None
    """The chance that the contract is made, whoever holds it.

    For a bid, it is that of this seat making that bid. It is `None` where no contract would be
    played.
    """
    own: float
    """The seat's own expected score for the deal."""
    loss: float
    """How much less it is worth than the best option."""
    loss_margin: float
    """Half the 95% interval of `loss`. It is usually far below `margin`, because all the
    options are tried on the same layouts."""
    reason: Reason
    wins_now: float = 0.0
    """The chance that the seat wins the game with this deal."""


class Advice(NamedTuple):
    """The options of one decision, and how they were valued."""

    options: tuple[Option, ...]
    """An option for each legal action, the best first."""
    method: Method
    how: Reason
    """The method in a sentence."""

    @property
    def best(self) -> Action:
        return self.options[0].action

    @property
    def equals(self) -> tuple[Action, ...]:
        """The other options that the coach cannot tell from the best."""
        return tuple(o.action for o in self.options[1:] if o.loss <= o.loss_margin)

    def option(self, action: Action) -> Option:
        return next(option for option in self.options if option.action == action)


class Grade(NamedTuple):
    """The verdict on one move, with the advice that it rests on."""

    label: Label
    option: Option
    advice: Advice
