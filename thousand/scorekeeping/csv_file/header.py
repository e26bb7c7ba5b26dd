"""Which column holds what, and who the players are."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from thousand.names import tidy
from thousand.phrases import Phrase, Problem
from thousand.scorekeeping.csv_file.cells import restored
from thousand.scorekeeping.csv_file.vocabulary import COLUMNS, PARTS, plain

COLUMN_TWICE = Phrase("sheet-column-twice", "the column “{name}” is there twice")
NO_COLUMN = Phrase("sheet-no-column", "there is no column for “{name}”")
NO_SUCH_PLAYER = Phrase("sheet-no-player", "“{name}” is not one of the players ({players})")
WHICH_PLAYER = Phrase("sheet-which-player", "“{name}” could mean more than one player ({players})")


class Header(NamedTuple):
    players: list[str]
    columns: dict[str, int]
    """By their keys in `COLUMNS`."""
    parts: dict[tuple[int, str], int]
    """By seat, and key in `PARTS`."""


def seat_of(name: str, players: Sequence[str]) -> int:
    """The player with that name, or the only one whose name begins so."""
    name = tidy(restored(name))
    for fitting in (
        [seat for seat, full in enumerate(players) if full.casefold() == name.casefold()],
        [seat for seat, full in enumerate(players) if plain(full) == plain(name)],
        [
            s
            for s, full in enumerate(players)
            if plain(name) and plain(full).startswith(plain(name))
        ],
    ):
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            raise Problem(WHICH_PLAYER(name=name[:80], players=", ".join(players)))
    raise Problem(NO_SUCH_PLAYER(name=name[:80], players=", ".join(players)))


def header_of(cells: Sequence[str], listed: Sequence[str]) -> Header:
    """Players who are `listed` above the header may have any name, even that of a column."""
    header = Header(list(listed), {}, {})
    for index, cell in enumerate(cells):
        title, key = tidy(restored(cell)), COLUMNS.meaning(cell)
        if key and key not in header.columns:
            header.columns[key] = index
        elif title:
            name, part = _name_and_part(title, header, listed)
            if not listed and name.casefold() not in map(str.casefold, header.players):
                if key:
                    raise Problem(COLUMN_TWICE(name=title[:80]))
                header.players.append(name)
            if header.parts.setdefault((seat_of(name, header.players), part), index) != index:
                raise Problem(COLUMN_TWICE(name=title[:80]))
    for seat, name in enumerate(header.players):
        if (seat, "points") not in header.parts:
            raise Problem(NO_COLUMN(name=name[:80]))
    return header


def _name_and_part(title: str, header: Header, listed: Sequence[str]) -> tuple[str, str]:
    if title in listed and (listed.index(title), "points") not in header.parts:
        return title, "points"
    words = title.split(" ")
    for length in (2, 1):
        name, part = " ".join(words[:-length]), PARTS.meaning(" ".join(words[-length:]))
        if name and part:
            return name if name in listed else name.rstrip(":,-–— "), part
    return title, "points"
