"""Rows under the header that are no deals: totals, and remarks at the end."""

from __future__ import annotations

import re
from collections.abc import Sequence

from thousand.parsing.spreadsheets import unescape_cell
from thousand.scorekeeping.csv_file import notation
from thousand.scorekeeping.csv_file.header import Header, seats_called
from thousand.scorekeeping.csv_file.named_rules import built_in_called
from thousand.scorekeeping.csv_file.vocabulary import (
    DEAL_WORDS,
    PLAYER_COLUMNS,
    PLAYER_WORDS,
    PREAMBLE_LABELS,
    plain,
)
from thousand.text.phrases import Phrase, Problem

LATE_RULES = Phrase("sheet-late-rules", "the rules must be named above the header")
TOTAL_EACH = Phrase("sheet-total-each", "there must be one starting total for each player")


def cell_at(cells: Sequence[str], index: int | None) -> str:
    """The cell at `index`, or an empty string if it is missing or holds only dashes."""
    cell = cells[index] if index is not None and index < len(cells) else ""
    return "" if notation.is_blank(cell) else cell


def _has_a_declarer(cells: Sequence[str], header: Header) -> bool:
    declarer = cell_at(cells, header.columns.get("declarer"))
    return bool(declarer and seats_called(unescape_cell(declarer), header.players))


def _label(cells: Sequence[str]) -> str:
    """The first cell with a letter in it."""
    return next((cell for cell in cells if any(map(str.isalpha, cell))), "")


def is_starting_totals(cells: Sequence[str]) -> bool:
    return PREAMBLE_LABELS.meaning(_label(cells)) == "totals"


def is_totals(cells: Sequence[str], header: Header) -> bool:
    is_labelled = PLAYER_COLUMNS.meaning(_label(cells)) == "total" or is_starting_totals(cells)
    return is_labelled and not _has_a_declarer(cells, header)


def totals_in_row(cells: Sequence[str], header: Header) -> list[int] | None:
    """A row's totals by seat, or `None` if it has no figures.

    They are read from the columns of totals, the players' own, or else wherever the figures stand.
    """
    seats = range(len(header.players))
    figures = [cell for cell in cells if re.search(r"\d", cell)]
    for part in ("total", "points"):
        placed = [cell_at(cells, header.parts.get((seat, part))) for seat in seats]
        if any(re.fullmatch(r"\D+", cell) for cell in placed):
            continue
        if any(placed) and (all(placed) or len(figures) == sum(map(bool, placed))):
            return [notation.whole_number(cell or "0") for cell in placed]
    if figures and len(figures) != len(seats):
        raise Problem(TOTAL_EACH())
    return [*map(notation.whole_number, figures)] or None


def check_names_no_rules(cells: Sequence[str], header: Header) -> None:
    """Refuse a row such as `Rules,polish` under the header, where it would not be followed."""
    label, *rest = [cell for cell in cells if cell] or [""]
    is_named = rest and PREAMBLE_LABELS.meaning(label) == "rules"
    if not _has_a_declarer(cells, header) and (is_named or built_in_called(label)):
        raise Problem(LATE_RULES())


def _has_scores(cells: Sequence[str], header: Header) -> bool:
    """Whether the players' columns have two figures or a mark, in a sheet with no declarers."""
    own = [cell_at(cells, index) for index in header.parts.values()]
    figures = sum(bool(re.search(r"\d", cell)) for cell in own)
    is_bare = any(re.fullmatch(r"\W*\d+\W*", cell) or PLAYER_WORDS.meaning(cell) for cell in own)
    return "declarer" not in header.columns and (figures > 1 or is_bare)


def is_remark(cells: Sequence[str], header: Header) -> bool:
    """Whether a row is free text, such as “Anna won!”, and not a mistyped deal."""
    first, *rest = [cell for cell in cells if not notation.is_blank(cell)] or [""]
    words = plain(" ".join((first, *rest))).split()
    name, *after = plain(first).split() or [""]
    is_a_deal_in_one_cell = after and after[0].isdecimal() and seats_called(name, header.players)
    return (
        first in (cells[0], cell_at(cells, header.columns.get("declarer")))
        and not first.rstrip(".)").isdecimal()
        and not _has_a_declarer(cells, header)
        and not _has_scores(cells, header)
        and not is_a_deal_in_one_cell
        and not re.match(r"\W*\d", cell_at(cells, header.columns.get("contract")))
        and not any(DEAL_WORDS.meaning(word) not in (None, "remark", "made") for word in words)
    )
