"""What parting with a card does to the rest of a hand, in the play or before it."""

from __future__ import annotations

from collections.abc import Callable

from thousand.engine.cards import Card, Cards
from thousand.engine.marriages import CARDS_OF, value_of
from thousand.engine.view import View
from thousand.text.phrases import Phrase, Reason

SPLITS = Phrase("splits-marriage", "It splits {cards:and}, which are worth {value} if announced.")
GIVES_UP_TOP = Phrase(
    "gives-up-top", "You give up a possible winner: no opponent has a higher card left in {suit}."
)
BARES = Phrase(
    "bares", "It leaves {kept} as your only card in {suit}, to be lost if {higher} is led."
)

Above = Callable[[Card], Cards]
"""A function that gives the higher cards of a card's suit that an opponent may hold."""


def splits(view: View, marriage: str) -> Reason:
    value = value_of(marriage, view.rules, golden=view.golden)
    return SPLITS(cards=CARDS_OF[marriage], value=value)


def bares(view: View, card: Card, above: Above) -> Reason | None:
    """The fact that parting with a card leaves another unguarded, if it does.

    The other must be one that a single card beats, as the ace does a ten.
    """
    rest, strength = view.hand.of(card.suit).without(card), view.rules.cards.strength
    if len(rest) != 1 or view.stock_size or strength[rest[0].rank] < strength[card.rank]:
        return None
    higher = above(rest[0])
    return BARES(kept=rest[0], suit=card.suit, higher=higher[0]) if len(higher) == 1 else None
