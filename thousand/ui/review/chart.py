"""The chart of what a deal was worth: choices drop straight down, and luck runs between."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from thousand.coach.deal_review import Review

WIDTH, HEIGHT = 320, 170
LEFT, RIGHT, TOP, BOTTOM = 40, 312, 12, 146
_INSET = 12
_MOST_LABELS = 13


class ChartMark(NamedTuple):
    """One decision in the chart's coordinates: the drop that it cost, and the line to the next."""

    x: float
    before: float
    after: float
    next_x: float
    next_y: float
    label: str


class LuckChart(NamedTuple):
    """The marks and the level lines of the chart, ready to be drawn."""

    marks: list[ChartMark]
    rules: list[tuple[float, int]]
    """The height of each level line, and its points."""
    box: tuple[int, int] = (WIDTH, HEIGHT)
    across: tuple[int, int] = (LEFT, RIGHT)


def chart(review: Review) -> LuckChart:
    decisions = review.decisions
    values = [0, review.result, *(v for d in decisions for v in (d.before, d.after))]
    step = _round_step(max(values) - min(values))
    low = math.floor(min(values) / step) * step
    high = max(math.ceil(max(values) / step) * step, low + step)

    def x(index: int) -> float:
        return round(LEFT + _INSET + (RIGHT - LEFT - 2 * _INSET) * index / len(decisions), 1)

    def y(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low), 1)

    every = math.ceil(len(decisions) / _MOST_LABELS)
    marks = [
        ChartMark(
            x(n),
            y(decision.before),
            y(decision.after),
            x(n + 1),
            y(decision.after + decision.luck),
            "" if n % every else str(n + 1),
        )
        for n, decision in enumerate(decisions)
    ]
    return LuckChart(marks, [(y(level), level) for level in range(low, high + 1, step)])


def _round_step(spread: float) -> int:
    """A round number of points that cuts the spread into four parts or fewer."""
    steps: list[int] = [digit * 10**power for power in range(1, 8) for digit in (1, 2, 5)]
    return next(step for step in steps if spread <= 4 * step)
