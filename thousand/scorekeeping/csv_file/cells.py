"""Reading a file's bytes as rows of cells: its encoding, its separator and its header row."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice

from thousand.parsing.files import MEGABYTE, NOT_TEXT, TOO_LARGE
from thousand.parsing.names import tidy
from thousand.parsing.validation import DID_YOU_MEAN, UNKNOWN_NAME
from thousand.scorekeeping.csv_file.header_place import HeaderPlace, find_header
from thousand.scorekeeping.csv_file.workbooks import is_workbook, read_tabs
from thousand.scorekeeping.model import MOST_ROWS, TOO_MANY
from thousand.text.phrases import Phrase, Problem

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "windows-1250", "windows-1251")
MOST_SHEET_BYTES = MEGABYTE
MOST_COLUMNS = 50
MOST_ROWS_ABOVE = 100
"""How many rows with something in them are searched for the header."""
MOST_FILLED_ROWS = 4 * MOST_ROWS
"""The limit on rows with something in them, not all of which are deals."""
LONGEST_CELL = 200
"""The limit on the length of a cell that is scored. Notes and settings may be longer."""

NO_HEADER = Phrase(
    "sheet-no-header", "no row is a header, with the players' names above their figures"
)
SEVERAL_TABS = Phrase(
    "sheet-several-tabs",
    "several tabs have a score ({names}); a sheet holds one game, so save or paste one by itself",
)
OPEN_QUOTE = Phrase("sheet-open-quote", "a quotation mark is opened and never closed")
RUNS_ON = Phrase("sheet-runs-on", "a cell is far too long, or a quotation mark is never closed")
TOO_WIDE = Phrase("sheet-too-wide", "there are too many columns; the limit is {most}")
LONG_CELL = Phrase("sheet-long-cell", "“{cell}…” is too long; the limit in characters is {most}")
IN_ROW = Phrase("in-row", "row {row}")

Table = list[list[str]]

_END = "\0"
_ASCII_WORD = re.compile(rb"(?<![\w\0\x80-\xff])\w+(?![\w\0\x80-\xff])")


@contextmanager
def in_row(number: int) -> Iterator[None]:
    """Add the row's number to any `Problem` that is raised inside."""
    try:
        yield
    except Problem as problem:
        raise problem.at(IN_ROW(row=number)) from None


def mistyped_label(label: str, near: str) -> Problem:
    return Problem(DID_YOU_MEAN(cause=UNKNOWN_NAME(name=label[:80]), near=near))


def read_table(data: bytes) -> tuple[Table, int]:
    """Every row of a CSV file or a workbook, and the index of the header."""
    if len(data) > MOST_SHEET_BYTES:
        raise Problem(TOO_LARGE(megabytes=MOST_SHEET_BYTES // MEGABYTE))
    rows, top = _from_workbook(data) if is_workbook(data) else _from_text(_decoded(data))
    table, count = [], 0
    for number, row in enumerate(rows, 1):
        count += bool(row)
        if count > MOST_FILLED_ROWS or len(row) > MOST_COLUMNS:
            cause = (
                TOO_MANY(n=MOST_ROWS) if count > MOST_FILLED_ROWS else TOO_WIDE(most=MOST_COLUMNS)
            )
            raise Problem(cause).at(IN_ROW(row=number))
        table.append([tidy(cell) if number > top else cell for cell in row])
    return table, top


def _from_workbook(data: bytes) -> tuple[Iterable[list[str]], int]:
    """The one tab that has a header."""
    tabs = {name: [*map(_trimmed, rows)] for name, rows in read_tabs(data).items()}
    found = {name: top for name, rows in tabs.items() if (top := _header_in(rows))}
    if len(found) > 1:
        raise Problem(SEVERAL_TABS(names=", ".join(found)[:200]))
    if not found:
        raise Problem(NO_HEADER())
    name, top = found.popitem()
    return tabs[name], top.place


def _from_text(text: str) -> tuple[Iterable[list[str]], int]:
    """The rows, split at the separator that gives the surest header."""
    found = {}
    for separator in ",;\t":
        with suppress(Problem):
            if top := _header_in(_rows(text, separator)):
                found[separator] = top
    if not found:
        raise Problem(NO_HEADER())
    separator = max(found, key=lambda each: found[each].sureness)
    return _rows(text, separator), found[separator].place


def _header_in(rows: Iterable[list[str]]) -> HeaderPlace | None:
    filled = ((index, row[:MOST_COLUMNS]) for index, row in enumerate(rows) if row)
    return find_header(islice(filled, MOST_ROWS_ABOVE))


def _trimmed(row: list[str]) -> list[str]:
    """A row without the spaces around its cells, or the empty cells at its end."""
    while row and not row[-1].strip():
        row.pop()
    return [cell.strip() for cell in row]


def _decoded(data: bytes) -> str:
    """The file's text, in whichever of the `ENCODINGS` chardet finds likeliest."""
    import chardet  # It is slow to load, and most pages read no file.

    # English headings would outweigh a lone Cyrillic name, and make it look Polish.
    sample = data if data.isascii() else _ASCII_WORD.sub(b"", data)
    encoding = chardet.detect(
        sample, include_encodings=ENCODINGS, no_match_encoding=None, max_bytes=MOST_SHEET_BYTES
    )["encoding"]
    with suppress(UnicodeDecodeError):
        if encoding:
            return data.decode(encoding)
    raise Problem(NOT_TEXT())


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    """The text's rows, without the empty cells at their ends."""
    lines, number = io.StringIO(f"{text}\n{_END}", newline=""), 1
    # The reader gives up on a cell that runs on for pages, as one with an open quote does.
    with suppress(csv.Error):
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            if row == [_END]:
                return
            if row and row[-1].endswith(_END):
                break
            yield _trimmed(row) if row else row
            number += 1
    raise Problem(RUNS_ON() if lines.read(1) else OPEN_QUOTE()).at(IN_ROW(row=number))
