"""Exercises that ask for every card of some kind in a hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from thousand.engine.cards import DECK, Card, Cards
from thousand.engine.dealing import check_distinct
from thousand.engine.duties import Turn, playable
from thousand.engine.marriages import CARDS_OF, pairs_in
from thousand.engine.notation import parse_cards
from thousand.teaching import facts, task
from thousand.teaching.pick_cards import TapTask
from thousand.teaching.play_a_card import ALLOWED, ASK_LED
from thousand.text.phrases import Phrase, Problem, Reason

NOTHING_TO_PICK = Phrase("nothing-to-pick", "“hand” has no card that would be right")
FORBIDDEN = Phrase("forbidden", "The rules do not allow {card} here. {duty}")
ASK_PAIRS = Phrase("ask-pairs", "Where are your kings, and where are your queens?")
PAIR = Phrase("what-marriage", "A marriage is the king and queen of one suit.")
MARRIED = Phrase("married", "{cards:and} are a marriage.")
ALONE = Phrase("half-alone", "{card} needs {other} beside it.")
NO_HALF = Phrase("no-half", "{card} is neither a king nor a queen.")
ASK_HIGHER = Phrase("ask-higher", "For each of your cards, where are the higher ones of its suit?")
MASTER = Phrase(
    "what-master", "A card is a master if each higher one has been played or is in your own hand."
)
IS_MASTER = Phrase("is-master", "Nobody else can have a higher card in the suit of {card}.")
STILL_OUT = Phrase("still-out", "Someone else may have {cards:or}, which would beat {card}.")


class HandTask(TapTask):
    """An exercise in which the cards to tap are in the learner's hand."""

    def __init__(
        self, hand: Cards, wanted: Cards, if_picked: Mapping[str, str] | None, **common: Any
    ) -> None:
        if not wanted:
            raise Problem(NOTHING_TO_PICK())
        super().__init__(hand, wanted, if_picked, **common)


class PickLegal(HandTask):
    """Tap every card of `hand` that may be played to `trick`."""

    skill = "duties"

    def __init__(
        self,
        *,
        hand: str,
        trick: str,
        trump: str | None = None,
        if_picked: Mapping[str, str] | None = None,
        **common: Any,
    ) -> None:
        rules, held, led = (
            task.rules_in(common),
            task.required_cards("hand", hand),
            parse_cards(trick),
        )
        check_distinct(held, led)
        self.trick = task.trick_of(rules, led, task.suit_named(trump), learner_plays_next=True)
        self._turn = Turn(rules, self.trick)
        super().__init__(held, playable(held, self._turn), if_picked, **common)

    def explain(self, card: Card, so_far: Sequence[str]) -> Reason:
        """Whether the card is allowed, and if not, the duty that forbids it.

        The table's own refusal would name the cards that are allowed, which is the answer.
        """
        if card in self.wanted:
            return ALLOWED(card=card)
        return FORBIDDEN(card=card, duty=facts.current_duty(self.cards, self._turn))

    def first_hints(self) -> tuple[Reason, Reason]:
        return ASK_LED(), facts.current_duty(self.cards, self._turn)


class PickMarriages(HandTask):
    """Tap every card of `hand` that belongs to a marriage."""

    skill = "marriages"

    def __init__(
        self, *, hand: str, if_picked: Mapping[str, str] | None = None, **common: Any
    ) -> None:
        held = task.required_cards("hand", hand)
        wanted = Cards(card for name in pairs_in(held) for card in CARDS_OF[name])
        super().__init__(held, wanted, if_picked, **common)

    def explain(self, card: Card, so_far: Sequence[str]) -> Reason:
        pair = CARDS_OF[card.suit]
        if card not in pair:
            return NO_HALF(card=card)
        if card in self.wanted:
            return MARRIED(cards=pair)
        return ALONE(card=card, other=pair.without(card)[0])

    def first_hints(self) -> tuple[Reason, Reason]:
        return ASK_PAIRS(), PAIR()


class PickMasters(HandTask):
    """Tap every card of `hand` that nobody else can beat in its suit, once `gone` are played."""

    skill = "counting"

    def __init__(
        self,
        *,
        hand: str,
        gone: str = "",
        if_picked: Mapping[str, str] | None = None,
        **common: Any,
    ) -> None:
        held, self.gone = task.required_cards("hand", hand), parse_cards(gone)
        check_distinct(held, self.gone)
        self._out = DECK.without(*held, *self.gone)
        self._strength = task.rules_in(common).cards.strength
        super().__init__(
            held, held.where(lambda c: not self._higher_cards_out(c)), if_picked, **common
        )

    def _higher_cards_out(self, card: Card) -> Cards:
        strength = self._strength
        return self._out.of(card.suit).where(lambda c: strength[c.rank] > strength[card.rank])

    def explain(self, card: Card, so_far: Sequence[str]) -> Reason:
        higher = self._higher_cards_out(card)
        return STILL_OUT(cards=higher, card=card) if higher else IS_MASTER(card=card)

    def first_hints(self) -> tuple[Reason, Reason]:
        return ASK_HIGHER(), MASTER()
