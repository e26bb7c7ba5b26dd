"""Reading the cells of an .xlsx or .ods file."""

from __future__ import annotations

import io
import re
import zipfile
import zlib

from thousand.parsing.files import MEGABYTE
from thousand.text.phrases import Phrase, Problem

MOST_UNPACKED = 10 * MEGABYTE
MOST_CELLS = 2_000_000
"""The limit on the rectangle around what is filled in. The library sets room aside for it all."""

NOT_A_WORKBOOK = Phrase("sheet-not-a-workbook", "this is not an .xlsx or .ods file, or is damaged")
OLD_OR_LOCKED = Phrase(
    "sheet-old-workbook", "this is an old .xls file, or has a password; save it as a plain .xlsx"
)
TOO_MUCH = Phrase(
    "sheet-large-workbook", "the workbook is too large; copy the score into a new one"
)

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_CELL = re.compile(rb"""\br=["']([A-Za-z]{1,3})(\d+)["'][^>]*(?<!/)>""")
_ODS_ROW = re.compile(rb"<table:table-row\b")
_ODS_CELL = re.compile(rb"<table:(?:covered-)?table-cell\b[^>]*>")
_REPEATED = re.compile(rb"""^[^>]*?-repeated=["'](\d{1,20})""")


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_tabs(data: bytes) -> dict[str, list[list[str]]]:
    """The rows of each visible tab that has any, by its name. Formulas give their saved values."""
    import python_calamine as calamine

    if data.startswith(_OLD_OFFICE):
        raise Problem(OLD_OR_LOCKED())
    try:
        _check_size(zipfile.ZipFile(io.BytesIO(data)))
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = calamine.SheetVisibleEnum.Visible
        tabs = (book.get_sheet_by_name(t.name) for t in book.sheets_metadata if t.visible == shown)
        return {
            tab.name: [[*map(_text, row)] for row in rows]
            for tab in tabs
            if (rows := tab.to_python(skip_empty_area=False, preserve_errors=True))
        }
    except (calamine.CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise Problem(NOT_A_WORKBOOK()) from None


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(getattr(value, "value", value))


def _check_size(archive: zipfile.ZipFile) -> None:
    """Refuse a small file that would fill the memory, such as one with a far-off cell."""
    if sum(each.file_size for each in archive.infolist()) > MOST_UNPACKED:
        raise Problem(TOO_MUCH())
    parts = (archive.read(name) for name in archive.namelist() if name.endswith(".xml"))
    if sum(_xlsx_area(part) + _ods_area(part) for part in parts) > MOST_CELLS:
        raise Problem(TOO_MUCH())


def _xlsx_area(part: bytes) -> int:
    cells = _CELL.findall(part)
    height = max((int(row[:9]) for _column, row in cells), default=0)
    return height * max((26 ** len(column) for column, _row in cells), default=0)


def _ods_area(part: bytes) -> int:
    def repeats(tag: bytes) -> int:
        found = _REPEATED.match(tag)
        return int(found[1]) if found else 1

    area = 0
    for tab in part.split(b"</table:table>"):
        height = width = rows = 0
        for row in _ODS_ROW.split(tab)[1:]:
            rows, columns = rows + repeats(row), 0
            for cell in _ODS_CELL.findall(row):
                columns += repeats(cell)
                if b"value" in cell:
                    height, width = rows, max(width, columns)
        area += height * width
    return area
