"""Averages over games, with 95% intervals. Games are independent, but one game's deals are not."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from thousand.variants.measuring.known_figures import GameCounts

_Z = 1.96
_T_FOR_FEW = {1: 12.71, 2: 4.30, 3: 3.18, 4: 2.78, 5: 2.57}


class Estimate(NamedTuple):
    """An average with its 95% interval."""

    value: float
    low: float
    high: float


def length(games: Sequence[GameCounts]) -> Estimate | None:
    """The mean number of deals in the games that ended."""
    return _ratio([(game.deals, 1) for game in games if game.ended])


def contracts_made(games: Sequence[GameCounts]) -> Estimate | None:
    """The percentage of played contracts that were made."""
    return _percentage([(game.made, game.contracts) for game in games])


def write_offs(games: Sequence[GameCounts]) -> Estimate | None:
    """The percentage of deals that were written off."""
    return _percentage([(game.write_offs, game.deals) for game in games])


def held(games: Sequence[GameCounts]) -> Estimate | None:
    """The percentage of deals that began with someone on the barrel, or locked."""
    return _percentage([(game.held, game.deals) for game in games])


def _percentage(counts: Sequence[tuple[int, int]]) -> Estimate | None:
    found = _ratio(counts)
    if found is None:
        return None
    value, low, high = found
    if value in (0, 1):
        # There is no spread to go by, but this share of games could have differed unseen.
        unseen = 1 - 0.025 ** (1 / len(counts))
        low, high = value - unseen, value + unseen
    return Estimate(100 * value, 100 * max(low, 0), 100 * min(high, 1))


def _ratio(counts: Sequence[tuple[int, int]]) -> Estimate | None:
    """The sum of the first numbers over that of the second, with a ratio estimator's error."""
    n, whole = len(counts), sum(out_of for _, out_of in counts)
    if n < 2 or not whole:
        return None
    value = sum(count for count, _ in counts) / whole
    squares = sum((count - value * out_of) ** 2 for count, out_of in counts)
    margin = _student_t(n - 1) * math.sqrt(squares * n / (n - 1)) / whole
    return Estimate(value, max(value - margin, 0), value + margin)


def _student_t(freedom: int) -> float:
    """The 97.5th percentile of Student's t, to within 0.02, by the Cornish–Fisher series."""
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _T_FOR_FEW.get(freedom, _Z + first / freedom + second / freedom**2)
