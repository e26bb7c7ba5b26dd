"""A hand's worth as a person counts it: masters, marriages and a long suit.

The course teaches this count, and the coach's hints use it.
"""

from __future__ import annotations

from typing import NamedTuple

from thousand.engine.cards import DECK, Cards, Suit
from thousand.engine.marriages import marriages_in, value_of
from thousand.rules import Rules

LONG_SUIT, LOW_CARD = 4, 5
"""The length of a long suit, and what each of its low cards counts."""
FULL_MASTERS = 2
"""How many masters of one suit count in full. By the third, the others throw cheap cards."""
ENTRIES = 2
"""How many suits must have a master for a second marriage to count."""
TALON = 40
"""What a bidder adds for the talon."""


class HandPoints(NamedTuple):
    """What is counted in a hand, and the points for each part."""

    masters: Cards
    marriages: list[str]
    """The marriages that count, the most valuable first."""
    low: Cards
    """The other cards of a long suit that has two masters or more."""
    for_masters: int
    for_marriages: int
    for_low: int

    @property
    def total(self) -> int:
        return self.for_masters + self.for_marriages + self.for_low


def masters_in(hand: Cards, rules: Rules) -> Cards:
    """The cards that no card outside the hand can beat in their suit."""
    strength, others = rules.cards.strength, DECK.without(*hand)
    return hand.where(
        lambda card: all(strength[o.rank] < strength[card.rank] for o in others.of(card.suit))
    )


def trick_points(rules: Rules) -> int:
    """The card points in an average trick."""
    layout = rules.layout
    tricks = layout.hand + (layout.stock // layout.players or bool(layout.gifts))
    return round(rules.cards.total / tricks)


def hand_points(hand: Cards, rules: Rules, *, golden: bool = False) -> HandPoints:
    """The count of a hand, with nothing added for a talon."""
    masters, per_trick = masters_in(hand, rules), trick_points(rules)
    runs = {suit: len(masters.of(suit)) for suit in Suit if masters.of(suit)}
    full, small = sum(min(run, FULL_MASTERS) for run in runs.values()), min(LOW_CARD, per_trick)
    values = {name: value_of(name, rules, golden=golden) for name in marriages_in(hand, rules)}
    marriages = sorted(values, key=values.__getitem__, reverse=True)[: 1 + (len(runs) >= ENTRIES)]
    long = [s for s, run in runs.items() if run >= FULL_MASTERS and len(hand.of(s)) >= LONG_SUIT]
    low = hand.where(lambda card: card.suit in long and card not in masters)
    return HandPoints(
        masters,
        marriages,
        low,
        for_masters=per_trick * full + small * (len(masters) - full),
        for_marriages=sum(values[name] for name in marriages),
        for_low=small * len(low),
    )
