"""A sheet with one column for each pair of partners."""

from __future__ import annotations

import re
from collections.abc import Sequence

from thousand.parsing.names import LONGEST_NAME

_BETWEEN = re.compile(r" ?[&+/,] ?| (?:and|i|и|і|й|та) ", re.IGNORECASE)


def players_of(pairs: Sequence[str]) -> list[str]:
    """Four names, clockwise. “Ola & Ewa” gives those two, and “We” gives “We 1” and “We 2”."""
    first, second = map(_partners, pairs)
    return [first[0], second[0], first[1], second[1]]


def _partners(pair: str) -> list[str]:
    names = _BETWEEN.split(pair)
    if len(names) == 2 and all(names):
        return names
    return [f"{pair[: LONGEST_NAME - 2]} {number}" for number in (1, 2)]
