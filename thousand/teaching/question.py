"""Exercises that ask for a fact about a deal, to be picked from a few answers."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from thousand.engine.cards import Suit
from thousand.engine.notation import parse_card
from thousand.policy.knowledge import ASIDE, Knowledge
from thousand.positions import Position
from thousand.teaching import moves, task
from thousand.teaching.decide import PositionTask
from thousand.teaching.task import LEARNER, Hint, Verdict
from thousand.text.phrases import Phrase, Problem, Reason, Who
from thousand.text.words import SEAT_NAMES

NONE, UNKNOWN = "none", "unknown"

NO_DECLARER = Phrase("no-declarer-yet", "in “position” the auction must have found a declarer")
NOT_HIDDEN = Phrase("not-hidden", "“card” must be unplayed, and not in the learner's hand")
SOMEONE = Phrase("someone", "{who}")
SOME_SUIT = Phrase("some-suit", "{symbol} {suit}")
NO_TRUMP = Phrase("no-trump-answer", "No trump")
CANNOT_TELL = Phrase("cannot-tell", "I cannot tell")
ANSWER = Phrase("the-answer", "The answer is “{answer}”.")

ASK_PASSED = Phrase("ask-passed", "Who has passed, and who is still in?")
LAST_IN = Phrase("last-in", "The last player left in the auction is the declarer.")
PASSED = Phrase("has-passed", "That player has passed, and so is out of the auction.")
LEFT_IN = Phrase("left-in", "Everyone else has passed. The bid is {bid}.")

ASK_MARRIED = Phrase("ask-married", "Which marriages have been announced, and in what order?")
LATEST = Phrase("latest-marriage", "Trump is the suit of the marriage that was announced last.")
REPLACED = Phrase("trump-replaced", "That suit was trump, until a later marriage replaced it.")
NEVER = Phrase("never-trump", "No marriage has been announced in that suit.")
THERE_IS = Phrase("there-is-trump", "A marriage has been announced, so there is a trump.")
NOT_YET = Phrase("no-trump-yet", "No marriage has been announced, so there is no trump.")

ASK_SHOWN = Phrase("ask-shown", "What did each player do when that suit was led?")
TELLS = Phrase(
    "duties-tell", "The rules force some cards, so each card played can show what is not held."
)
RULED_OUT = Phrase("ruled-out", "What you have seen shows that {who} cannot have {card}.")
MAYBE = Phrase("maybe-holds", "{who} may have {card}, but it could also be elsewhere.")
CAN_TELL = Phrase("can-tell", "What you have seen leaves only one place for {card}.")
STILL_OPEN = Phrase("still-open", "Nothing so far shows where {card} is.")


class Question(PositionTask):
    """An exercise that is answered by picking one of a few options.

    `options` maps each answer to its label. An author's replies use those answers as keys.
    """

    first_hints: tuple[Phrase, Phrase]

    def set_answer(
        self, options: dict[str, Reason], right: str, if_answered: Mapping[str, str] | None
    ) -> None:
        self.options, self.right = options, right
        self.replies = dict(if_answered or {})
        for answer in self.replies:
            if answer not in options or answer == right:
                raise Problem(task.UNUSED_REPLY(name="if_answered", answer=answer))

    @abstractmethod
    def explain(self, answer: str) -> Reason:
        """Why an answer is right or wrong."""

    def read(self, typed: str) -> str:
        if typed not in self.options:
            raise Problem(moves.NOT_OFFERED())
        return typed

    def judge(self, answer: str, so_far: Sequence[str]) -> Verdict:
        written = self.why if answer == self.right else self.replies.get(answer)
        return Verdict(answer == self.right, (written or self.explain(answer),))

    def solution(self) -> list[str]:
        return [self.right]

    def computed_hints(self, so_far: Sequence[str]) -> tuple[Hint, Hint, Hint, Hint]:
        right, (question, principle) = self.right, self.first_hints
        rival = next(answer for answer in (*self.replies, *self.options) if answer != right)
        why = self.why or self.explain(right)
        return (
            Hint(question()),
            Hint(principle()),
            Hint(moves.COMPARE(), (right, rival)),
            Hint(ANSWER(answer=self.options[right]), (right,), why, right),
        )


def _players(seats: Sequence[int]) -> dict[str, Reason]:
    return {SEAT_NAMES[seat]: SOMEONE(who=Who(seat)) for seat in sorted(seats)}


class WhoDeclares(Question):
    """Read the auction of `position`. The answers are `You`, `Boris`, `Clara` and `Daria`."""

    skill = "bids"
    first_hints = ASK_PASSED, LAST_IN

    def __init__(
        self, position: Position, *, if_answered: Mapping[str, str] | None = None, **common: Any
    ) -> None:
        super().__init__(position, **common)
        if self.view.contract is None or self.view.phase == "auction":
            raise Problem(NO_DECLARER())
        self._contract = self.view.contract
        self.set_answer(_players(self.view.order), SEAT_NAMES[self._contract.declarer], if_answered)

    def explain(self, answer: str) -> Reason:
        return LEFT_IN(bid=self._contract.bid) if answer == self.right else PASSED()


class WhichTrump(Question):
    """Read the tricks of `position`. The answers are `♥`, `♦`, `♣`, `♠` and `none`."""

    skill = "marriages"
    first_hints = ASK_MARRIED, LATEST

    def __init__(
        self, position: Position, *, if_answered: Mapping[str, str] | None = None, **common: Any
    ) -> None:
        super().__init__(position, **common)
        suits = {suit.symbol: SOME_SUIT(symbol=suit.symbol, suit=suit) for suit in Suit}
        trump = self.view.trump
        self.set_answer({**suits, NONE: NO_TRUMP()}, trump.symbol if trump else NONE, if_answered)

    def explain(self, answer: str) -> Reason:
        if answer == NONE:
            return NOT_YET() if self.right == NONE else THERE_IS()
        if answer == self.right:
            return LATEST()
        suit = task.suit_named(answer)
        return REPLACED() if any(m.name == suit for m in self.view.marriages) else NEVER()


class WhoHolds(Question):
    """Work out who must have `card`. The answers are the others' names and `unknown`."""

    skill = "counting"
    first_hints = ASK_SHOWN, TELLS

    def __init__(
        self,
        position: Position,
        *,
        card: str,
        if_answered: Mapping[str, str] | None = None,
        **common: Any,
    ) -> None:
        super().__init__(position, **common)
        self.card = parse_card(card)
        self._holders = holders = Knowledge(self.view).holders(self.card)
        if not holders or LEARNER in holders or holders == (ASIDE,):
            raise Problem(NOT_HIDDEN())
        others = _players([seat for seat in self.view.order if seat != LEARNER])
        right = SEAT_NAMES[holders[0]] if len(holders) == 1 else UNKNOWN
        self.set_answer({**others, UNKNOWN: CANNOT_TELL()}, right, if_answered)

    def explain(self, answer: str) -> Reason:
        if answer in (UNKNOWN, self.right):
            return (STILL_OPEN if self.right == UNKNOWN else CAN_TELL)(card=self.card)
        seat = SEAT_NAMES.index(answer)
        return (MAYBE if seat in self._holders else RULED_OUT)(who=Who(seat), card=self.card)
