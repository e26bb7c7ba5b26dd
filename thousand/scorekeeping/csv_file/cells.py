"""From a file's bytes to rows of cells, and text that a spreadsheet will not run."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections.abc import Iterator

from thousand.files import NOT_TEXT
from thousand.phrases import Phrase, Problem
from thousand.scorekeeping.csv_file.vocabulary import COLUMNS, HEAD

MOST_BYTES = 1_000_000
BOM = "\ufeff"
"""Without it, Excel does not read a file as UTF-8."""

TOO_LARGE = Phrase("upload-too-large", "the file is larger than {megabytes} MB")
NO_HEADER = Phrase(
    "sheet-no-header", "no row is a header, with “Declarer”, “Contract” and the players' names"
)
WHICH_ALPHABET = Phrase(
    "sheet-alphabet",
    "the file does not say how its letters are stored, so “{latin}” could also be “{cyrillic}”; "
    "save it as UTF-8",
)
OPEN_QUOTE = Phrase("sheet-open-quote", "a quotation mark is opened and never closed")
IN_ROW = Phrase("in-row", "row {row}")

Table = list[list[str]]

_END = "\0"
# Any of the separators could start a cell, since a spreadsheet may expect another one.
_FORMULA = re.compile(r"(^|[,;])(?=\s*[=+\-@'])")
_DEFUSED = re.compile(r"(^|[,;])'(?=\s*[=+\-@'])")


def defused(text: str) -> str:
    return _FORMULA.sub(r"\1'", text)


def restored(cell: str) -> str:
    return _DEFUSED.sub(r"\1", cell)


def table_of(data: bytes) -> tuple[Table, int]:
    """Every row, and the index of the header. The header shows which separator is in use."""
    if len(data) > MOST_BYTES:
        raise Problem(TOO_LARGE(megabytes=MOST_BYTES // 1_000_000))
    found = {text: table for text in _readings(data) if (table := _with_header(text))}
    if not found:
        raise Problem(NO_HEADER())
    return found[_latin_or_cyrillic(*found) if len(found) > 1 else next(iter(found))]


def _readings(data: bytes) -> Iterator[str]:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if b"\0" in data and not wide:
        raise Problem(NOT_TEXT())
    try:
        yield data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        if wide or data.startswith(codecs.BOM_UTF8):
            raise Problem(NOT_TEXT()) from None
        yield from (data.decode(page, errors="replace") for page in ("cp1250", "cp1251"))


def _latin_or_cyrillic(latin: str, cyrillic: str) -> str:
    """A Polish word has plain letters among its accented ones, and a Cyrillic word has none."""
    words = [w for w in re.finditer(r"[^\W\d_]+", cyrillic) if not w[0].isascii()]
    mixed = [word for word in words if re.search("[A-Za-z]", word[0])]
    whole = [word for word in words if word not in mixed and len(word[0]) > 2]
    if not words or (mixed and not whole):
        return latin
    if whole and not mixed:
        return cyrillic
    word = (whole or words)[0]
    raise Problem(WHICH_ALPHABET(latin=latin[word.start() : word.end()], cyrillic=word[0]))


def _with_header(text: str) -> tuple[Table, int] | None:
    for separator in ",;\t":
        lines = io.StringIO(f"{text}\n{_END}", newline="")
        try:
            rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            continue
        table = [[cell.strip() for cell in row] for row in rows]
        for index, row in enumerate(table):
            has_both = {"declarer", "contract"} <= set(map(COLUMNS.meaning, row))
            if has_both and HEAD.meaning(row[0]) != "players":
                if table[-1] != [_END]:
                    raise Problem(OPEN_QUOTE()).at(IN_ROW(row=len(table)))
                return table[:-1], index
    return None
