"""Which column holds what, and who the players are."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from thousand.parsing.names import folded, tidy
from thousand.parsing.spreadsheets import unescape_cell
from thousand.scorekeeping.csv_file.vocabulary import COLUMNS, PLAYER_COLUMNS, plain
from thousand.text.phrases import Phrase, Problem

COLUMN_TWICE = Phrase("sheet-column-twice", "the column “{name}” is there twice")
NO_COLUMN = Phrase("sheet-no-column", "there is no column for “{name}”")
NO_SUCH_PLAYER = Phrase("sheet-no-player", "“{name}” is not one of the players ({players})")
WHICH_PLAYER = Phrase("sheet-which-player", "“{name}” could mean more than one player ({players})")


class Header(NamedTuple):
    """A sheet's players, and the index of each column."""

    players: list[str]
    columns: dict[str, int]
    """The columns about the deal, by their keys in `COLUMNS`."""
    parts: dict[tuple[int, str], int]
    """The players' columns, by seat and by key in `PLAYER_COLUMNS`."""
    ignored: Collection[int]


def seats_called(name: str, players: Sequence[str]) -> list[int]:
    """The players with that name, or else those whose names begin so."""
    exact, bare, seats = folded(name), plain(name), range(len(players))
    return (
        [seat for seat in seats if folded(players[seat]) == exact]
        or [seat for seat in seats if plain(players[seat]) == bare]
        or [seat for seat in seats if bare and plain(players[seat]).startswith(bare)]
    )


def seat_of(name: str, players: Sequence[str]) -> int:
    name = tidy(unescape_cell(name))
    if len(fitting := seats_called(name, players)) != 1:
        phrase = WHICH_PLAYER if fitting else NO_SUCH_PLAYER
        raise Problem(phrase(name=name[:80], players=", ".join(players)))
    return fitting[0]


def read_header(cells: Sequence[str], listed: Sequence[str], ignored: Collection[int]) -> Header:
    """The header in a row of cells.

    Players who are `listed` above the header may have any name, even that of a column.
    """
    header = Header(list(listed), {}, {}, ignored)
    for index, cell in enumerate(cells):
        if index in ignored:
            continue
        title, key = tidy(unescape_cell(cell)), COLUMNS.meaning(cell)
        if key and key not in header.columns:
            header.columns[key] = index
        elif title:
            is_a_name = title in listed and (listed.index(title), "points") not in header.parts
            name, part = (title, "points") if is_a_name else name_and_part(title, listed)
            if not listed and folded(name) not in map(folded, header.players):
                if key:
                    raise Problem(COLUMN_TWICE(name=title[:80]))
                header.players.append(name)
            if header.parts.setdefault((seat_of(name, header.players), part), index) != index:
                raise Problem(COLUMN_TWICE(name=title[:80]))
    part = "total" if has_only_totals(header) else "points"
    for seat, name in enumerate(header.players):
        if (seat, part) not in header.parts:
            raise Problem(NO_COLUMN(name=name[:80]))
    return header


def has_only_totals(header: Header) -> bool:
    """Whether every player's column is headed as a total, such as “Anna total”."""
    return {part for _seat, part in header.parts} == {"total"}


def with_deal_column(heading: Sequence[str], body: Sequence[Sequence[str]]) -> list[str]:
    """The headings, with “Deal” over a first column that counts 1, 2, 3, whatever it was called."""
    first = next((index for index in range(len(heading)) if _column(body, index)), None)
    if first is None or "deal" in map(COLUMNS.meaning, heading) or COLUMNS.meaning(heading[first]):
        return list(heading)
    numbers = [cell for cell in _column(body, first) if cell.isdecimal()]
    counts = numbers and numbers == [str(n + 1) for n in range(len(numbers))]
    return [COLUMNS.written["deal"] if counts and n == first else h for n, h in enumerate(heading)]


def _column(body: Sequence[Sequence[str]], index: int) -> list[str]:
    return [row[index].rstrip(".)") for row in body if index < len(row) and row[index]]


def name_and_part(title: str, listed: Sequence[str]) -> tuple[str, str]:
    """The player's name in a heading, and the column's key in `PLAYER_COLUMNS`."""
    words = title.split(" ")
    for length in (3, 2, 1):
        name, part = " ".join(words[:-length]), PLAYER_COLUMNS.meaning(" ".join(words[-length:]))
        if name and part:
            return name if name in listed else name.rstrip(":,-–— "), part
    return title, "points"
