"""Writing CSV that a spreadsheet opens in columns, and in which text stays text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

from babel.numbers import get_decimal_symbol

BOM = "\ufeff"
"""The byte order mark. Without it, Excel does not read a file as UTF-8."""

# Any of the separators could start a cell, since a spreadsheet may expect another one.
_FORMULA = re.compile(r"(^|[,;])(?=\s*[=+\-@'])")
_ESCAPED = re.compile(r"(^|[,;])'(?=\s*[=+\-@'])")
# Such as 007, 1-2, 1e5 and TRUE. A plain whole number is shown as it was written.
_CONVERTED = re.compile(r"(?![1-9]\d{0,10}$|0$|\s*[=+\-@'])((?=.*\d)[\W\de]+|true|false)", re.I)


def as_csv(rows: Iterable[Iterable[object]], language: str) -> str:
    """The rows as CSV for a reader of this language.

    Where the decimal mark is a comma, a spreadsheet expects semicolons between the cells.
    """
    text, separator = io.StringIO(), ";" if get_decimal_symbol(language) == "," else ","
    csv.writer(text, delimiter=separator).writerows(rows)
    return BOM + text.getvalue()


def escape_cell(text: str) -> str:
    """Text with an apostrophe before what a spreadsheet would run, or make a number or a date."""
    safe = _FORMULA.sub(r"\1'", text)
    return f"'{safe}" if _CONVERTED.fullmatch(text) else safe


def unescape_cell(cell: str) -> str:
    """The text that `escape_cell` was given."""
    if cell.startswith("'") and _CONVERTED.fullmatch(cell[1:]):
        cell = cell[1:]
    return _ESCAPED.sub(r"\1", cell)
