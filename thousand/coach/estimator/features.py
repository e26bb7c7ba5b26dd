"""A hand and its rules as the numbers that the network reads."""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from thousand.coach.bits import Masks, holds
from thousand.engine.cards import RANKS, Suit
from thousand.engine.marriages import ACES, CARDS_OF, value_of
from thousand.rules import Rules

Rows = NDArray[np.float32]

_HOLDINGS = np.arange(1 << len(RANKS))
_SHIFTS = len(RANKS) * np.arange(len(Suit))
_PAIR = 1 << RANKS.index("K") | 1 << RANKS.index("Q")


class Role(IntEnum):
    """Which question the network is asked about a hand."""

    READY = 0
    """A declarer's hand at the first lead."""
    BIDDER = 1
    """A hand as dealt, if it were to declare."""
    DEFENDER = 2
    """A hand as dealt, if it were to defend."""


def by_suit(masks: Masks) -> Masks:
    """Each hand split into its four suits, as six-bit masks."""
    holdings: Masks = masks[:, None] >> _SHIFTS & _HOLDINGS[-1]
    return holdings


class FeatureEncoder:
    """An encoder of hands as the network's input, under one table's rules.

    Suits are sorted by strength, so that what is learnt of one holds for all.
    """

    def __init__(self, rules: Rules, golden: bool, trump: Suit | None) -> None:
        self.rules = rules
        ranked = np.array([_HOLDINGS >> RANKS.index(rank) & 1 for rank in rules.cards.order]).T
        worth = np.array([rules.cards.points.of[rank] for rank in rules.cards.order])
        self.tops, self.length = ranked.cumprod(axis=1).sum(axis=1), ranked.sum(axis=1)
        self.points = ranked @ worth * 120 / max(rules.cards.total, 1)
        self.married = (_HOLDINGS & _PAIR) == _PAIR
        self.values = np.array([value_of(suit, rules, golden=golden) for suit in Suit])
        self._aces = value_of(ACES, rules, golden=golden) if rules.marriages.aces else 0
        self._trump = np.array([suit is trump for suit in Suit])
        shape = [self.tops / 2, self.length / 3, self.married, self.married * (self.tops > 0)]
        self._shape = np.column_stack([ranked, *shape]).astype(np.float32)

    def marriages(self, hands: Masks) -> Masks:
        """The value of the dearest marriage in each hand, and of the two dearest together."""
        held = self.married[by_suit(hands)] * self.values
        held = np.column_stack([held, holds(hands, CARDS_OF[ACES]) * self._aces])
        dearest: Masks = np.sort(held, axis=1)[:, :-3:-1].cumsum(axis=1)
        return dearest

    def rows(self, role: Role, partner: bool, hands: Masks, given: Masks, safe: Masks) -> Rows:
        """One row of features for each hand.

        `given` went to opponents; `safe` was discarded or went to a partner.
        """
        own, gone, kept_out = by_suit(hands), by_suit(given), by_suit(safe)
        values = np.minimum(self.values, 200) / 100
        unblocked = ((own | kept_out) & _PAIR) == 0
        extras = [
            self.married[own] * values,
            unblocked * values,
            unblocked * values * ((gone & _PAIR) != 0),
            self.length[gone],
            self.points[gone] / 10,
            self.points[kept_out] / 10,
            np.broadcast_to(self._trump, own.shape),
        ]
        suits = np.concatenate([self._shape[own], np.stack(extras, axis=2, dtype=np.float32)], 2)
        strength = 1000 * extras[0] + 100 * self._trump + 10 * self.tops[own] + self.length[own]
        order = np.argsort(-strength - self.points[own] / 100, axis=1, kind="stable")
        suits = suits[np.arange(len(hands))[:, None], order].reshape(len(hands), -1)
        totals = [self.tops[own].sum(axis=1) / 3, self.points[own].sum(axis=1) / 40]
        table = np.broadcast_to(self._table(role, partner), (len(hands), _TABLE_FEATURES))
        return np.column_stack([suits, *totals, table]).astype(np.float32)

    def _table(self, role: Role, partner: bool) -> list[float]:
        rules, layout = self.rules, self.rules.layout
        return [
            *(role == each for each in Role),
            *(layout.players == count for count in (2, 3, 4)),
            partner,
            layout.stock > 0,
            layout.spare > 0,
            layout.aside_to_last_trick,
            rules.tricks.beat != "no",
            rules.marriages.needs_trick,
        ]


_TABLE_FEATURES = 12

feature_encoder = lru_cache(maxsize=32)(FeatureEncoder)
