"""The whole state of one deal, and the shape of the phases that it passes through."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from thousand.engine.actions import Action, Actions, Move, Refusal
from thousand.engine.cards import NO_CARDS, Cards, Suit
from thousand.engine.contracts import Contract
from thousand.engine.dealing import Dealt
from thousand.engine.marriages import Marriage
from thousand.engine.standing import Standing
from thousand.engine.tricks import Trick
from thousand.rules import Rules
from thousand.text.phrases import Phrase, Reason

NOT_HELD = Phrase("not-held", "You do not hold {card}.")


class Ending(StrEnum):
    """How a deal ended."""

    PLAYED = "played"
    WRITTEN_OFF = "written-off"
    CONCEDED = "conceded"
    REDEAL = "redeal"
    BOUGHT_BACK = "bought-back"
    PASSED_ON = "passed-on"
    # Only an offence at a real table ends a deal in these ways.
    STOPPED = "stopped"
    FORFEITED = "forfeited"


@dataclass(frozen=True, slots=True)
class Phase(ABC):
    """A part of a deal in which someone must act. `flow.STAGES` puts the phases in order."""

    turn: int

    name: ClassVar[str]
    task: ClassVar[Phrase]
    """What is to be done now: the refusal for an action that belongs to another phase."""

    @abstractmethod
    def candidates(self, deal: Deal) -> Iterable[Action]:
        """The actions to test with `objection`: at least every one that is legal now."""

    def objection(self, deal: Deal, action: Action) -> Refusal:
        """The rule that stops an action, if it is this phase's kind of action and one does."""
        return None

    def legal(self, deal: Deal) -> Actions:
        return tuple([a for a in self.candidates(deal) if self.objection(deal, a) is None])

    def seen_by(self, deal: Deal, action: Action) -> tuple[int, ...] | None:
        """Who sees the action's card, if not everyone."""
        return None

    @abstractmethod
    def after(self, deal: Deal, action: Action) -> Deal:
        """The deal after a legal action. With no phase, it goes on to the next stage."""


class Deal(NamedTuple):
    """Everything about a deal, hidden cards included. Players get a `View` of it."""

    rules: Rules
    standing: Standing
    """The standing as it was before the deal."""
    dealt: Dealt
    order: tuple[int, ...]
    """The seats that play, in bidding order."""
    hands: tuple[Cards, ...]
    aside: Cards = NO_CARDS
    """Cards that lie on the table, outside the stock and the tricks."""
    stock: Cards = NO_CARDS
    discards: Cards = NO_CARDS
    """Those of `aside` that the declarer put there."""
    unlooked: tuple[int, ...] = ()
    """Seats that have not yet looked at their cards."""
    face_up: tuple[int, ...] = ()
    """The talons that everyone has seen."""
    chosen: int | None = None
    """The talon that the declarer has turned over."""
    contract: Contract | None = None
    trump: Suit | None = None
    trick: Trick | None = None
    tricks: tuple[Trick, ...] = ()
    marriages: tuple[Marriage, ...] = ()
    moves: tuple[Move, ...] = ()
    stage: int = 0
    phase: Phase | None = None
    ending: Ending | None = None
    cause: Reason | None = None
    """Why it ended in a redeal."""

    @property
    def golden(self) -> bool:
        return self.standing.golden

    @property
    def undertaking(self) -> Contract:
        """The contract, in the stages where there is sure to be one."""
        assert self.contract is not None
        return self.contract

    @property
    def talon(self) -> Cards:
        return NO_CARDS if self.chosen is None else self.dealt.talons(self.rules)[self.chosen]

    def from_seat(self, seat: int) -> tuple[int, ...]:
        """The seats that play, clockwise from this one."""
        first = self.order.index(seat)
        return self.order[first:] + self.order[:first]

    def defenders(self) -> tuple[int, ...]:
        """The declarer's opponents, in bidding order."""
        side, declarer = self.standing.side, self.undertaking.declarer
        return tuple(seat for seat in self.order if side(seat) != side(declarer))

    def hands_with(self, seat: int, hand: Cards) -> tuple[Cards, ...]:
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    def looked(self, seat: int) -> Deal:
        """The deal after a seat has looked at its cards."""
        return self._replace(unlooked=tuple(s for s in self.unlooked if s != seat))

    def going_on(self, phase: Phase | None = None) -> Deal:
        """The deal in this phase or, with none, ready for its next stage."""
        return self._replace(phase=phase)

    def ended(self, ending: Ending, cause: Reason | None = None) -> Deal:
        return self._replace(phase=None, ending=ending, cause=cause, unlooked=())
