"""Reading back what a PDF really shows, and where."""

import io
from typing import NamedTuple

from pypdf import PdfReader, mult

MARGIN, ROUNDING = 36, 0.05


class Run(NamedTuple):
    """Some text in one font, in points from the bottom left of the page."""

    left: float
    right: float
    baseline: float
    size: float


class Page(NamedTuple):
    text: str
    runs: list[Run]


def _read(page):
    fonts, runs, state = page["/Resources"]["/Font"], [], {}

    def visit(operator, operands, transform, text_matrix):
        if operator == b"Tf":
            state.update(widths=fonts[operands[0]]["/Widths"], size=float(operands[1]))
        elif operator == b"Tj":
            scale, _, _, _, x, y = mult(text_matrix, transform)
            size, (shown,) = state["size"] * scale, operands
            codes = shown if isinstance(shown, bytes) else shown.original_bytes
            # A line that changes font goes on from where it was.
            left = runs[-1].right if state.get("start") == (x, y) else x
            width = sum(state["widths"][code] for code in codes) * size / 1000
            state["start"] = x, y
            runs.append(Run(left, left + width, y, size))

    return Page(page.extract_text(visitor_operand_before=visit), runs)


def checked_pages(pdf, smallest):
    """The pages, checked to be A4, with embedded fonts and legible text inside the margins."""
    pages = []
    for number, page in enumerate(PdfReader(io.BytesIO(pdf)).pages, 1):
        width, height = page.mediabox.width, page.mediabox.height
        assert (round(width), round(height)) == (595, 842)
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/FontDescriptor"]
        pages.append(_read(page))
        runs = pages[-1].runs
        for run in runs:
            assert MARGIN - ROUNDING <= run.left <= run.right <= width - MARGIN + ROUNDING, run
            assert 15 < run.baseline <= height - MARGIN and run.size >= smallest, run
        page_numbers = [run for run in runs if run.baseline < MARGIN]
        assert runs and len(page_numbers) == (number > 1)
    return pages
