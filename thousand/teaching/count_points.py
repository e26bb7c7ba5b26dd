"""Exercises in counting: the points in a pile, the marriages in a hand, the cards still out."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from thousand.engine.cards import DECK, Cards
from thousand.engine.dealing import check_distinct
from thousand.engine.marriages import CARDS_OF, pairs_in, value_of
from thousand.engine.notation import parse_cards
from thousand.engine.scoring.sheet import rounded as round_points
from thousand.teaching import facts, task
from thousand.teaching.pick_in_hand import ASK_PAIRS, NOTHING_TO_PICK
from thousand.teaching.typed_numbers import NumberTask
from thousand.text.phrases import N_, Phrase, Problem, Reason

TOO_LOW = Phrase("count-low", "They are worth more than {answer}. Count again.")
TOO_HIGH = Phrase("count-high", "They are worth less than {answer}. Count again.")
NOT_ROUNDED = Phrase("not-rounded", "That is the exact sum. Now round it to the nearest {unit}.")
BADLY_ROUNDED = Phrase(
    "badly-rounded", "Close. Check your rounding: it goes to the nearest {unit} here."
)
NO_ROUNDING = Phrase("no-rounding", "Close. Give the exact sum here, with no rounding.")
ASK_EACH = Phrase("ask-each", "What is each card worth on its own?")
ADD_UP = Phrase("add-up", "Add up {sum}.")
SUM = Phrase("sum", "{sum} = {total}.")
ROUNDS = Phrase("sum-rounded", "{sum} = {exact}, which rounds to {total}.")
VALUES = Phrase("marriage-values", "The marriages are worth: {values}.")
HELD = Phrase("marriages-held", "Only {cards:and} count here.")
COME_TO = Phrase("marriages-come-to", "{cards:and} are worth {total}.")
ASK_SEEN = Phrase("ask-seen", "How many cards of that suit can you see?")
SIX = Phrase(
    "suit-size", "Each suit has six cards. Take away those played, and those in your hand."
)
SEEN = Phrase("cards-seen", "In your hand: {held}. Already played: {gone}.")
OUT = Phrase("cards-out", "{size} − {held} − {gone} = {total}.")
MORE_OUT = Phrase("more-out", "More than that are out. Count the ones that you can see.")
FEWER_OUT = Phrase("fewer-out", "Fewer than that are out. Count the ones that you can see.")

_USUAL_UNITS = (5, 10)
"""What other tables round to. A right count may have been rounded as they do."""


class Count(NumberTask):
    """Type the card points in `cards`, `rounded` as for the score sheet if so asked."""

    skill = "points"

    def __init__(
        self,
        *,
        cards: str,
        rounded: bool = False,
        if_answered: Mapping[int, str] | None = None,
        **common: Any,
    ) -> None:
        super().__init__(**common)
        self.cards = task.required_cards("cards", cards)
        self._exact = self.cards.points(self.rules)
        self._sum = " + ".join(str(Cards([card]).points(self.rules)) for card in self.cards)
        self._unit = self.rules.scoring.round_to if rounded else 1
        self.set_answer(
            round_points(self._exact, self.rules) if rounded else self._exact, if_answered
        )

    def explain_answer(self) -> Reason:
        phrase = SUM if self.total == self._exact else ROUNDS
        return phrase(sum=self._sum, exact=self._exact, total=self.total)

    def explain_wrong(self, number: int) -> Reason:
        if number == self._exact:
            return NOT_ROUNDED(unit=self._unit)
        gap = abs(number - self._exact)
        wrong_way = number % self._unit == 0 and gap < self._unit
        if wrong_way or any(number % unit == 0 and 2 * gap <= unit for unit in _USUAL_UNITS):
            return BADLY_ROUNDED(unit=self._unit) if self._unit > 1 else NO_ROUNDING()
        return (TOO_LOW if number < self._exact else TOO_HIGH)(answer=number)

    def first_hints(self) -> tuple[Reason, Reason, Reason]:
        return ASK_EACH(), facts.rank_points(self.rules), ADD_UP(sum=self._sum)


class CountMarriages(NumberTask):
    """Type what the marriages in `hand` are worth together."""

    skill = "marriages"

    def __init__(
        self, *, hand: str, if_answered: Mapping[int, str] | None = None, **common: Any
    ) -> None:
        super().__init__(**common)
        self.hand = task.required_cards("hand", hand)
        names = pairs_in(self.hand)
        if not names:
            raise Problem(NOTHING_TO_PICK())
        self._married = Cards(card for name in names for card in CARDS_OF[name])
        self.set_answer(sum(value_of(name, self.rules) for name in names), if_answered)

    def explain_answer(self) -> Reason:
        return COME_TO(cards=self._married, total=self.total)

    def explain_wrong(self, number: int) -> Reason:
        return (TOO_LOW if number < self.total else TOO_HIGH)(answer=number)

    def first_hints(self) -> tuple[Reason, Reason, Reason]:
        worth = ", ".join(
            f"{k.suit.symbol} {value_of(k.suit, self.rules)}" for k in DECK.ranked("K")
        )
        return ASK_PAIRS(), VALUES(values=worth), HELD(cards=self._married)


class CountOut(NumberTask):
    """Type how many cards of `suit` are neither in `hand` nor `gone`."""

    skill = "counting"
    label = N_("Cards")

    def __init__(
        self,
        *,
        suit: str,
        hand: str,
        gone: str = "",
        if_answered: Mapping[int, str] | None = None,
        **common: Any,
    ) -> None:
        super().__init__(**common)
        self.hand, self.gone = task.required_cards("hand", hand), parse_cards(gone)
        check_distinct(self.hand, self.gone)
        named = task.suit_named(suit)
        self._size, self._held, self._gone = (
            len(c.of(named)) for c in (DECK, self.hand, self.gone)
        )
        self.set_answer(self._size - self._held - self._gone, if_answered)

    def explain_answer(self) -> Reason:
        return OUT(size=self._size, held=self._held, gone=self._gone, total=self.total)

    def explain_wrong(self, number: int) -> Reason:
        return MORE_OUT() if number < self.total else FEWER_OUT()

    def first_hints(self) -> tuple[Reason, Reason, Reason]:
        return ASK_SEEN(), SIX(), SEEN(held=self._held, gone=self._gone)
