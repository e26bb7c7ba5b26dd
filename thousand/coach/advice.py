"""What the coach says about one decision."""

from __future__ import annotations

from typing import Literal, NamedTuple

from thousand.coach.reasons import choices
from thousand.coach.reasons.topics import HintTopic
from thousand.drawing.advice_picture import OptionBar, advice_picture
from thousand.engine.actions import Action
from thousand.engine.view import View
from thousand.text.phrases import Reason

Method = Literal["sampled", "listed", "estimated", "playouts"]
Label = Literal["forced", "best", "fine", "doubtful", "mistake", "blunder"]

LEAST_LOSS = 3.0
"""The least loss beyond its margin, in points, that makes one move clearly worse than another."""


class Option(NamedTuple):
    """One legal action, with what it is worth and a reason for it."""

    action: Action
    value: float
    """What it is worth in points.

    Early in a game that is the seat's expected score for the deal minus the mean of its
    opponents'. Later it is the change in `win_chance`, expressed in those points.
    """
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
    win_chance: float
    """The chance of winning the whole game."""
    reason: Reason
    """Why it is the best, why it is worse than the best, or that it is as good."""
    flaw: Reason | None = None
    """What is wrong with it, without the advice to make another move. `None` if nothing is."""

    @property
    def is_worse(self) -> bool:
        """Whether it is clearly worse than the best option."""
        return is_clear(self.loss, self.loss_margin)

    def __repr__(self) -> str:
        return f"<Option {self.action}: {self.value:+.0f} ± {self.margin:.0f}>"


def is_clear(loss: float, margin: float) -> bool:
    return loss - margin >= LEAST_LOSS


class Advice(NamedTuple):
    """The options of one decision, and how they were valued."""

    options: tuple[Option, ...]
    """An option for each legal action, the best first."""
    method: Method
    how: Reason
    """The method in a sentence."""
    topic: HintTopic
    """The question and the principle that lead to `why`."""
    plan: Reason | None = None
    """The declarer's plan at the first lead. At a later lead, what has changed it, if anything."""
    view: View | None = None
    """What it was worked out from."""

    @property
    def best(self) -> Action:
        return self.options[0].action

    @property
    def equals(self) -> tuple[Action, ...]:
        """The other options that the coach cannot tell from the best."""
        return tuple(o.action for o in self.options[1:] if not o.is_worse)

    @property
    def rival(self) -> Action | None:
        """The strongest action that is clearly worse than the best, or `None` if all tie."""
        return next((option.action for option in self.options if option.is_worse), None)

    @property
    def why(self) -> Reason:
        """Why the best action rather than its rival, or that it does not matter."""
        return self.options[0].reason

    def option(self, action: Action) -> Option:
        return next(option for option in self.options if option.action == action)

    def name_of(self, action: Action) -> Reason:
        """A move's name, in the words of the rules."""
        assert self.view is not None
        return choices.name_of(action, self.view.rules)

    def __repr__(self) -> str:
        rather = f" rather than {self.rival}" if self.rival else ""
        return f"<Advice: {self.best}{rather}, options={len(self.options)}>"

    def _repr_svg_(self) -> str:
        assert self.view is not None
        bars = [
            OptionBar(self.name_of(each.action), each.value, each.chance, each.is_worse)
            for each in self.options
        ]
        return advice_picture(self.view, self.best.card, bars, self.why)


class Grade(NamedTuple):
    """The verdict on one move, with the advice that it rests on."""

    label: Label
    option: Option
    advice: Advice

    def __repr__(self) -> str:
        return f"<Grade {self.label}: {self.option.action}, loss={self.option.loss:.0f}>"
