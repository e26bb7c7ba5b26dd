"""Score sheets as files, in the format of docs/playing/sheet-files.md."""

from thousand.scorekeeping.csv_file.cells import MOST_SHEET_BYTES
from thousand.scorekeeping.csv_file.layouts import Layout, WhichLayout
from thousand.scorekeeping.csv_file.reading import read_sheet
from thousand.scorekeeping.csv_file.writing import write_sheet

__all__ = ["MOST_SHEET_BYTES", "Layout", "WhichLayout", "read_sheet", "write_sheet"]
