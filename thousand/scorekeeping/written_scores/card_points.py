"""Whether the cards and marriages of one deck can give a deal's scores."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from thousand.rules import Rules


@lru_cache(maxsize=1024)
def declarers_points(
    rules: Rules, defence: tuple[int, ...], in_play: tuple[int, int]
) -> tuple[int, int] | None:
    """The least and the most that defenders with these scores can have left the declarer.

    It is `None` if they cannot have those scores. `in_play` is the range of all the card points.
    """
    aces = rules.marriages.aces
    values = (*rules.marriages.values.of.values(), *([aces.points] if aces else []))
    least, most = in_play
    left = [
        (max(least - high, 0), most - low + sum(unused))
        for low, high, unused in _splits(rules, defence, values)
        if low <= most
    ]
    return (min(low for low, _ in left), max(high for _, high in left)) if left else None


def _splits(
    rules: Rules, defence: tuple[int, ...], values: tuple[int, ...]
) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    """For each way to share marriages out: the defenders' range of card points, and those left."""
    if not defence:
        yield 0, 0, values
        return
    unit = rules.scoring.round_to
    below = 0 if rules.scoring.defenders_round_down else unit // 2
    for count in range(len(values) + 1):
        for places in combinations(range(len(values)), count):
            cards = defence[0] - sum(values[place] for place in places)
            if cards >= 0 and cards % unit == 0:
                rest = tuple(value for place, value in enumerate(values) if place not in places)
                for low, high, unused in _splits(rules, defence[1:], rest):
                    yield low + max(cards - below, 0), high + cards - below + unit - 1, unused
