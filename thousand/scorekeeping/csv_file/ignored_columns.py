"""Columns that are no part of the score, such as notes and dates."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress

from thousand.parsing.names import folded, tidy
from thousand.parsing.spreadsheets import unescape_cell
from thousand.rules import Rules
from thousand.scorekeeping.csv_file import notation
from thousand.scorekeeping.csv_file.cells import Table, mistyped_label
from thousand.scorekeeping.csv_file.header import name_and_part, seats_called
from thousand.scorekeeping.csv_file.vocabulary import COLUMNS, IGNORED_HEADINGS, PLAYER_COLUMNS
from thousand.scorekeeping.model import Take
from thousand.text.phrases import Problem


def ignored_columns(
    heading: Sequence[str], body: Table, listed: Sequence[str], rules: Rules
) -> set[int]:
    """The indexes of the columns to ignore.

    An unknown heading is ignored only if the seats are full without it, and nothing in its column
    could count.
    """
    titles = [tidy(unescape_cell(cell)) for cell in heading]
    keys = [COLUMNS.meaning(title) for title in titles]

    def column(index: int) -> set[str]:
        cells = {row[index] for row in body if index < len(row)}
        return {cell for cell in cells if not notation.is_blank(cell)}

    called = (column(index) for index, key in enumerate(keys) if key in ("declarer", "dealer"))
    players = {*map(folded, listed), *(folded(name) for names in called for name in names)}
    ignored, unknown = set(), {}
    for index, (title, key) in enumerate(zip(titles, keys, strict=True)):
        if (key == "notes" or IGNORED_HEADINGS.meaning(title)) and folded(title) not in players:
            ignored.add(index)
        elif title and not key:
            unknown[index] = title if title in listed else name_and_part(title, listed)[0]
    names = set(map(folded, unknown.values()))
    seats = rules.layout.seats if len(names) >= rules.layout.seats else rules.sides
    for index, name in unknown.items():
        spare = not seats_called(name, listed) if listed else len(names) > seats
        if spare and folded(name) not in players:
            _refuse_mistyped(titles[index], keys, names)
            cells = column(index)
            if (cells or listed) and not any(_could_count(cell, rules) for cell in cells):
                ignored.add(index)
    return ignored


def _refuse_mistyped(title: str, keys: Collection[str | None], names: Collection[str]) -> None:
    name, _space, part = title.rpartition(" ")
    if folded(name) in names and (near := PLAYER_COLUMNS.resembling(part)):
        raise mistyped_label(title, f"{name} {near}")
    near = COLUMNS.resembling(title)
    if near and COLUMNS.meaning(near) in {"dealer", "result", "talon"} - set(keys):
        raise mistyped_label(title, near)


def _could_count(cell: str, rules: Rules) -> bool:
    with suppress(Problem):
        if notation.parse_player_cell(cell, 0, rules) != (Take(), []) or notation.marks_in(cell):
            return True
    with suppress(Problem):
        return bool(notation.parse_deal_cell(cell))
    return False
