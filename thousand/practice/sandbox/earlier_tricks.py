"""Making up the tricks that led to a position, by taking them back one at a time."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from thousand.engine.cards import NO_CARDS, Cards, Suit
from thousand.engine.duties import Turn, playable
from thousand.engine.marriages import CARDS_OF
from thousand.engine.tricks import Trick
from thousand.positions.filling import shuffled
from thousand.rules import Rules

_BRANCHES = 2
"""How many tricks are tried at each step. A fresh start does better than a long search."""


class EarlierTricks(NamedTuple):
    """A moment between tricks, and what was played from there up to the position."""

    hands: tuple[Cards, ...]
    leader: int
    trump: Suit | None
    unplaced: Cards
    """Cards that nobody holds at this moment."""
    plays: Cards = NO_CARDS
    marriage: Cards = NO_CARDS
    """The lead that made the trump, if it is among the plays."""


class TrickUnwinder:
    """A search for legal tricks that lead to a position. It stops when `effort` runs out.

    The only marriage that it announces is the one that made the trump.
    """

    def __init__(self, rules: Rules, rng: Random, effort: int) -> None:
        self._rules, self._rng, self.effort = rules, rng, effort

    def to_first_lead(
        self, now: EarlierTricks, tricks: int, declarer: int | None
    ) -> EarlierTricks | None:
        """The moment before the first lead, so many tricks before `now`, if one is found."""
        if not tricks:
            return None if now.trump or declarer not in (None, now.leader) else now
        leaders = list(range(len(now.hands))) if tricks > 1 or declarer is None else [declarer]
        self._rng.shuffle(leaders)
        for before in islice(self._steps_back(now, leaders, tricks), _BRANCHES):
            if found := self.to_first_lead(before, tricks - 1, declarer):
                return found
        return None

    def _steps_back(
        self, now: EarlierTricks, leaders: list[int], tricks: int
    ) -> Iterator[EarlierTricks]:
        halves = now.unplaced.where(CARDS_OF[now.trump].__contains__) if now.trump else NO_CARDS
        earliest = 1 + self._rules.marriages.needs_trick
        if len(halves) == 1 and tricks >= earliest:
            other = CARDS_OF[halves[0].suit].without(*halves)[0]
            for seat in leaders:
                if other in now.hands[seat]:
                    married = now._replace(trump=None, marriage=halves)
                    yield from islice(self._tricks(married, seat, halves, now.unplaced), 1)
        if now.trump and (not halves or tricks <= earliest):
            return
        for seat in leaders:
            # One half of the marriage is kept back, to be led when it is announced.
            pool = shuffled(now.unplaced.without(*shuffled(halves, self._rng)[:1]), self._rng)
            yield from islice(self._tricks(now, seat, pool, pool), 1)

    def _tricks(
        self, now: EarlierTricks, leader: int, leads: Cards, pool: Cards
    ) -> Iterator[EarlierTricks]:
        """The ways for `leader` to have led a trick that the next leader won."""
        count = len(now.hands)
        seats = tuple((leader + n) % count for n in range(count))
        empty = Trick(seats, now.trump, self._rules.cards.strength)
        for lead in leads:
            for trick in self._completions(empty.with_card(lead), now, pool.without(lead)):
                hands = list(now.hands)
                for seat, card in zip(seats, trick.cards, strict=True):
                    hands[seat] = Cards([*hands[seat], card])
                yield now._replace(
                    hands=tuple(hands),
                    leader=leader,
                    unplaced=now.unplaced.without(*trick.cards),
                    plays=Cards([*trick.cards, *now.plays]),
                )

    def _completions(self, trick: Trick, now: EarlierTricks, pool: Cards) -> Iterator[Trick]:
        if now.leader in trick.seats[: len(trick.cards)] and trick.winner != now.leader:
            return
        if trick.complete:
            yield trick
            return
        hand, turn = now.hands[trick.turn], Turn(self._rules, trick)
        # Whoever holds the suit afterwards must have followed it.
        for card in pool.of(trick.led) if hand.of(trick.led) else pool:
            self.effort -= 1
            if self.effort < 0:
                return
            if card in playable(Cards([*hand, card]), turn):
                yield from self._completions(trick.with_card(card), now, pool.without(card))
