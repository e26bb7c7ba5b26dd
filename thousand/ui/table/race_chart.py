"""The chart of each side's total, deal by deal."""

from __future__ import annotations

import math
from collections.abc import Sequence

from markupsafe import Markup

from thousand.rules import Rules
from thousand.text import scores
from thousand.ui.kit.markup import render

LEFT, RIGHT, TOP, BOTTOM = 38, 309, 10, 150
_MOST_TICKS, MOST_DOTS = 14, 25
_LABEL_HEIGHT = 11


def race_chart(
    caption: str,
    rules: Rules,
    totals: Sequence[Sequence[int]],
    names: Sequence[str],
    *,
    fitted: bool = False,
) -> Markup:
    """The chart of the totals, as HTML.

    `caption` is a key in the catalogue. Each side's `totals` begin with its starting total.

    A `fitted` chart leaves the target out until somebody is halfway there.
    """
    deals, target, best = len(totals[0]) - 1, rules.game.target, max(map(max, totals))
    low = math.floor(min(map(min, totals)) / 100) * 100
    near = not fitted or 2 * best >= target
    top = target if near else max(math.ceil(best / 100) * 100, low + 100)
    high = max(top, best)

    def x(deal: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * deal / max(deals, 1), 1)

    def y(total: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (total - low) / (high - low), 1)

    limit = rules.barrel.at or rules.game.lock
    levels = [n for n in dict.fromkeys((top, low, limit or top, 0)) if low <= n <= high]
    # A line that crowds one before it in the list goes without its figure.
    clear = [
        all(abs(y(level) - y(other)) >= _LABEL_HEIGHT for other in levels[:at])
        for at, level in enumerate(levels)
    ]
    return render(
        "table/race_chart",
        figure={"caption": caption, "totals": totals},
        names=scores.side_names(rules, names),
        lines=[[(x(n), y(total)) for n, total in enumerate(side)] for side in totals],
        levels=[
            (y(level), level, level == limit, c) for level, c in zip(levels, clear, strict=True)
        ],
        ticks=[(x(deal), deal) for deal in ticks_for(deals)],
        dots=deals <= MOST_DOTS,
        across=(LEFT, RIGHT),
    )


def ticks_for(deals: int) -> range:
    """The deals to label on the axis: round numbers, and fewer once they have three digits."""
    most = _MOST_TICKS if deals < 100 else _MOST_TICKS // 2
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    step: int = next(each for each in steps if deals // each <= most)
    return range(step, deals + 1, step)
