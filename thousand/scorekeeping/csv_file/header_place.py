"""Finding a sheet's header among its first rows."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from thousand.parsing.names import tidy
from thousand.scorekeeping.csv_file.vocabulary import (
    COLUMNS,
    DEAL_WORDS,
    PLAYER_WORDS,
    PREAMBLE_LABELS,
)

_FIGURE = re.compile(r"[-−–—‐‑+]? ?\d{1,4}(?:[.,]0+|[.)])?(?: ?[^\d,;\t]{1,20})?")
_ABOVE_ONLY = set(PREAMBLE_LABELS.written) - {"players", "dealer"}


class HeaderPlace(NamedTuple):
    """The index of a header, and how sure it is, to choose between separators."""

    place: int
    sureness: tuple[bool, int]


def find_header(rows: Iterable[tuple[int, list[str]]]) -> HeaderPlace | None:
    """The row with “Declarer” and “Contract”, or else the names above the first figures."""
    names = found = None
    for index, row in rows:
        cells = [tidy(cell[:80]) for cell in row if cell.strip("-–—")]
        label = PREAMBLE_LABELS.meaning(row[0][:80])
        if {"declarer", "contract"} <= set(map(COLUMNS.meaning, cells)) and label != "players":
            return HeaderPlace(index, (True, 0))
        if found or len(cells) < 2 - bool(names) or label in _ABOVE_ONLY:
            continue
        numbers = sum(bool(_FIGURE.fullmatch(cell)) for cell in cells)
        marks = sum(bool(PLAYER_WORDS.meaning(c) or DEAL_WORDS.meaning(c)) for c in cells)
        if numbers or (names and marks):
            found = names
        elif len(cells) > 1:
            names = HeaderPlace(index, (False, len(cells)))
    return found
