"""Two moves' play on the same layouts, and what differs between them."""

from __future__ import annotations

from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from thousand.coach.bits import Flags, Floats, Masks
from thousand.coach.lines import SUITS
from thousand.coach.reasons.explanation import how_often
from thousand.coach.reasons.play import Play
from thousand.coach.reasons.topics import HintTopic
from thousand.engine.cards import DECK, Card, Cards, Suit
from thousand.engine.marriages import value_of
from thousand.engine.view import View
from thousand.text.phrases import Reason

Kind = Literal[
    "own marriage", "their marriage", "own tricks", "their tricks", "points", "rival points"
]
MOST = 0.6
"""The share of a difference that a cause must explain to be named as its cause."""
MAIN_KIND = 0.3
"""The least share of the whole gap that a kind of cause must make."""
NEARLY_ALL = 0.9
"""The share of a difference that must go with one player for that player to be named."""


class Cause(NamedTuple):
    """The one thing that makes most of the gap between two moves."""

    topic: HintTopic
    flaw: Reason
    """What goes wrong after the worse move."""
    merit: Reason | None
    """What the better move does about it."""
    layouts: Flags
    """Where it happens."""
    tricks: Masks
    """On each layout, the trick by which it has happened."""
    vague: bool = False
    """Whether it tells only what happens, and not what in the cards brings that about."""


class Contrast:
    """The play after a better and after a worse move, layout by layout.

    `gaps` is what the better one gains on each. An *opponent* is anyone on the other side of the
    contract, and a *friend* anyone else but the seat.
    """

    def __init__(
        self, view: View, better: Play, worse: Play, weights: Floats, gaps: Floats
    ) -> None:
        assert view.contract is not None
        self.view, self.better, self.worse = view, better, worse
        self.weights, self.gaps = weights, gaps
        seats = np.arange(view.rules.layout.seats)
        sides = seats % view.rules.sides
        declares = sides == sides[view.contract.declarer]
        # Each has a last entry for `NOBODY`.
        self.is_ours = np.append(sides == sides[view.seat], False)
        self.is_opponent = np.append(declares != declares[view.seat], False)
        self.is_friend = np.append((declares == declares[view.seat]) & (seats != view.seat), False)
        self.values = np.array([value_of(suit, view.rules, golden=view.golden) for suit in SUITS])
        self.points = np.array([view.rules.cards.points.of[card.rank] for card in DECK])
        self.now = len(view.tricks)
        """The index of the trick that is being played."""

    def marriages_gained(self, seats: Flags) -> Masks:
        """By suit, 1 where those seats announce and score only after the better move.

        It is -1 where they do so only after the worse.
        """
        better, worse = self.better, self.worse
        only_better = seats[better.scorers] & ~seats[worse.lines.married]
        gained: Masks = 1 * only_better - (seats[worse.scorers] & ~seats[better.lines.married])
        return gained

    def wins_gained(self, seats: Flags) -> Masks:
        """By card, 1 where it wins for those seats only after the better move; -1 the reverse."""
        better, worse = (play.won & seats[play.holders] for play in (self.better, self.worse))
        gained: Masks = 1 * better - worse
        return gained

    @cached_property
    def is_me(self) -> Flags:
        is_me: Flags = np.arange(len(self.is_ours)) == self.view.seat
        return is_me

    @cached_property
    def points_gained(self) -> Floats:
        """By card, the points that the better move wins for the seat. A friend's count half."""
        share = np.where(self.is_ours, 1, 0.5 * self.is_friend)
        gained: Floats = self.points * (share[self.better.takers] - share[self.worse.takers])
        return gained

    def extra_points_of(self, seats: Flags) -> Masks:
        """By side, how many more points those seats' sides take after the worse move."""
        extra: Masks = self.worse.lines.points - self.better.lines.points
        return extra * seats[: self.view.rules.sides]

    def main_kinds(self) -> list[tuple[Kind | None, Flags]]:
        """The kinds of difference that make much of the gap, with the layouts that each decides.

        The largest comes first, and the last is no kind at all, on every layout with a gain.
        A layout's gap is put down to the first kind that differs in the same direction.
        """
        ours = self.marriages_gained(self.is_ours) @ self.values
        theirs = -self.marriages_gained(self.is_opponent) @ self.values
        differences: dict[Kind, Floats | Masks] = {
            "own marriage": ours * (abs(ours) >= abs(theirs)),
            "their marriage": theirs,
            "own tricks": self.wins_gained(self.is_me).sum(axis=1),
            "their tricks": -self.wins_gained(self.is_opponent).sum(axis=1),
            "points": self.points_gained.sum(axis=1),
            "rival points": self.extra_points_of(self.is_friend & ~self.is_ours).sum(axis=1),
        }
        left, found = np.ones(len(self.gaps), bool), {}
        for kind, difference in differences.items():
            found[kind] = left & (difference * self.gaps > 0)
            left &= ~found[kind]
        sums = {kind: (self.weights * self.gaps)[layouts].sum() for kind, layouts in found.items()}
        whole, ranked = self.weights @ self.gaps, sorted(sums, key=sums.__getitem__, reverse=True)
        main = [kind for kind in ranked if 0 < MAIN_KIND * whole <= sums[kind]]
        return [*((kind, found[kind]) for kind in main), (None, self.gaps > 0)]

    def scores(self, gained: Floats | Masks, layouts: Flags) -> Floats:
        """For each column of `gained`, how much of those layouts' gap goes with it."""
        scores: Floats = (self.weights * abs(self.gaps) * layouts) @ gained
        return scores

    def share(self, part: Flags, whole: Flags) -> float:
        """The share of the gain on the `whole` layouts that falls on those where `part` holds."""
        gains = self.weights * np.maximum(self.gaps, 0) * whole
        return float(gains @ part / max(gains.sum(), 1e-12))

    def mostly(self, part: Flags, whole: Flags) -> bool:
        return self.share(part, whole) >= MOST

    def usual(self, found: Masks, whole: Flags) -> int | None:
        """The value, from 0 up, that `found` mostly has on those layouts, if there is one."""
        gains = self.weights * np.maximum(self.gaps, 0) * whole
        sums = np.bincount(found + 1, gains, minlength=2)[1:]
        return int(sums.argmax()) if sums.max() >= MOST * gains.sum() > 0 else None

    def usual_card(self, cards: Masks, whole: Flags) -> Card | None:
        place = self.usual(cards, whole)
        return None if place is None else DECK[place]

    def usual_seat(self, seats: Masks, whole: Flags) -> tuple[int | None, Flags]:
        """The seat that it nearly always is on those layouts, if any, and where that holds."""
        seat = self.usual(seats, whole)
        if seat is None or self.share(seats == seat, whole) < NEARLY_ALL:
            return None, whole
        return seat, whole & (seats == seat)

    def keeps(self, card: Card) -> bool:
        """Whether the seat still holds a card of its hand after the better move."""
        play = self.better
        now = self.view.trick is not None and play.tricks[0, card.place] == self.now
        return bool(play.mine[:, card.place].all() and not now)

    def often(self, layouts: Flags) -> Reason:
        return how_often(float(self.weights @ layouts))

    def value(self, suit: Suit) -> int:
        return int(self.values[SUITS.index(suit)])

    def higher_out(self, card: Card) -> Cards:
        """The higher cards of its suit that are neither in the hand nor played."""
        tricks = (*self.view.tricks, *filter(None, [self.view.trick]))
        gone = (each for trick in tricks for each in trick.cards)
        return DECK.without(*self.view.hand, *gone).where(lambda other: self.outranks(other, card))

    def outranks(self, card: Card, other: Card) -> bool:
        strength = self.view.rules.cards.strength
        return card.suit is other.suit and strength[card.rank] > strength[other.rank]
