"""What a card is worth if it stays in the hand: as a winner, a guard or half a marriage."""

from __future__ import annotations

from thousand.engine.cards import Card, Cards
from thousand.policy.play_state import PlayState

TRICK = 7.0
"""The points that others add to a trick."""
MARRIAGE = 0.25
"""The share of a marriage's value that keeping it is worth."""

# How likely a card is to win a later trick.
TOP = 0.8
GUARDED = 0.5
BARE = 0.1
UNRUFFED = 0.6
UNLED = 0.6
SMALL_TRUMP = 0.6


def worth_keeping(position: PlayState, card: Card) -> float:
    suit = position.hand.of(card.suit).high_to_low(position.rules)
    worth = _suit_worth(position, suit) - _suit_worth(position, suit.without(card))
    if marriage := position.marriage_of(card):
        worth += MARRIAGE * position.value(marriage)
    return worth


def _suit_worth(position: PlayState, cards: Cards) -> float:
    worth, trump = 0.0, position.view.trump
    for index, card in enumerate(cards):
        higher, guards = len(position.above(card)), len(cards) - index - 1
        if len(position.out(card.suit)) <= index and not position.above(cards[0]):
            higher = 0
        chance = TOP if not higher else (GUARDED if guards >= higher else BARE) ** higher
        if card.suit is trump:
            chance = 1 if not higher else max(chance, SMALL_TRUMP)
        else:
            chance *= UNRUFFED if position.out(trump) else 1
            chance *= 1 if len(position.out(card.suit)) > index else UNLED
        worth += chance * (position.points(card) + TRICK)
    return worth
