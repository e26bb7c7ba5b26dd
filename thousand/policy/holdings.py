"""What the cards of one suit are worth to a declarer, over every way that the rest can lie."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

RANKS = 6

SET_UP_TRUMP = 0.88
"""How much of a trump winner is left for each trick that must first be lost in the suit."""


class SuitYield(NamedTuple):
    """The tricks that a holding is expected to win."""

    tricks: float
    points: float
    """The points of the winning cards themselves."""


class Holding(NamedTuple):
    """What one hand's cards of a suit yield, as a plain suit and as trumps."""

    length: int
    top: SuitYield
    """The unbroken run down from the highest card of the suit."""
    plain: SuitYield
    as_trump: SuitYield


@cache
def holdings(
    points: tuple[int, ...], opponents: int, harmless: float, set_up: float
) -> tuple[Holding, ...]:
    """A value for each set of ranks, with bit 0 for the lowest and `points` in that order.

    `harmless` is the chance that a missing card is with a partner or out of play.
    `set_up` is to a plain suit what `SET_UP_TRUMP` is to trumps.
    """
    weights = [(1 - harmless) / opponents] * opponents + ([harmless] if harmless else [])
    return tuple(_holding(ranks, points, opponents, weights, set_up) for ranks in range(1 << RANKS))


def _holding(
    ranks: int, points: Sequence[int], opponents: int, weights: list[float], set_up: float
) -> Holding:
    held = [rank for rank in range(RANKS) if ranks >> rank & 1]
    missing = [rank for rank in range(RANKS) if rank not in held]
    wins: list[tuple[float, int, int]] = []
    for places in product(range(len(weights)), repeat=len(missing)) if held else ():
        lie = list(zip(missing, places, strict=True))
        hands = [[rank for rank, place in lie if place == seat] for seat in range(opponents)]
        weight = prod(weights[place] for place in places)
        wins += [(weight, rank, lost) for rank, lost in _played_out(held.copy(), hands)]

    def take(left: float) -> SuitYield:
        shares = [(weight * left**lost, rank) for weight, rank, lost in wins]
        return SuitYield(sum(s for s, _ in shares), sum(s * points[rank] for s, rank in shares))

    top = [rank for rank in held if rank > max(missing, default=-1)]
    run = SuitYield(len(top), sum(points[rank] for rank in top))
    return Holding(len(held), run, take(set_up), take(SET_UP_TRUMP))


def _played_out(held: list[int], hands: list[list[int]]) -> list[tuple[int, int]]:
    """Each card that wins when a suit is played out, with the number of tricks lost before it.

    Winners are led, and low cards when there are none.
    """
    wins, lost = [], 0
    while held:
        hands = [hand for hand in hands if hand]
        best = max((hand[-1] for hand in hands), default=-1)
        losing = best > held[-1]
        if losing:
            del held[0]
            lost += 1
        else:
            wins.append((held.pop(), lost))
        for hand in hands:
            hand.pop(-1 if losing and hand[-1] == best else 0)
    return wins
