"""Reading a file's bytes as rows of cells: its encoding, its separator and its header row."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice

from thousand.parsing.files import MEGABYTE, NOT_TEXT, TOO_LARGE
from thousand.parsing.names import tidy
from thousand.parsing.validation import DID_YOU_MEAN, UNKNOWN_NAME
from thousand.scorekeeping.csv_file.vocabulary import COLUMNS, PREAMBLE_LABELS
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
    "sheet-no-header", "no row is a header, with “Declarer”, “Contract” and the players' names"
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
    """Every row, and the index of the header. The header shows which separator is in use."""
    if len(data) > MOST_SHEET_BYTES:
        raise Problem(TOO_LARGE(megabytes=MOST_SHEET_BYTES // MEGABYTE))
    text = _decoded(data)
    separator, top = _find_header(text)
    table, count = [], 0
    for number, row in enumerate(_rows(text, separator), 1):
        count += bool(row)
        if count > MOST_FILLED_ROWS or len(row) > MOST_COLUMNS:
            cause = (
                TOO_MANY(n=MOST_ROWS) if count > MOST_FILLED_ROWS else TOO_WIDE(most=MOST_COLUMNS)
            )
            raise Problem(cause).at(IN_ROW(row=number))
        table.append([tidy(cell) if number > top else cell for cell in row])
    return table, top


def _decoded(data: bytes) -> str:
    """The file's text, in whichever of the `ENCODINGS` chardet finds likeliest."""
    import chardet  # It is slow to load, and most pages read no file.

    # English headings would outweigh a lone Cyrillic name, and make it look Polish.
    sample = _ASCII_WORD.sub(b"", data)
    encoding = chardet.detect(
        sample, include_encodings=ENCODINGS, no_match_encoding=None, max_bytes=MOST_SHEET_BYTES
    )["encoding"]
    with suppress(UnicodeDecodeError):
        if encoding:
            return data.decode(encoding)
    raise Problem(NOT_TEXT())


def _find_header(text: str) -> tuple[str, int]:
    """The separator with which some row is a header, and that row's index."""
    for separator in ",;\t":
        with suppress(Problem):
            filled = ((index, row) for index, row in enumerate(_rows(text, separator)) if row)
            for index, row in islice(filled, MOST_ROWS_ABOVE):
                if _is_header(row):
                    return separator, index
    raise Problem(NO_HEADER())


def _is_header(row: list[str]) -> bool:
    keys = {COLUMNS.meaning(tidy(cell[:80])) for cell in row[:MOST_COLUMNS]}
    return {"declarer", "contract"} <= keys and PREAMBLE_LABELS.meaning(row[0][:80]) != "players"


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
            while row and not row[-1].strip():
                row.pop()
            yield [cell.strip() for cell in row] if row else row
            number += 1
    raise Problem(RUNS_ON() if lines.read(1) else OPEN_QUOTE()).at(IN_ROW(row=number))
