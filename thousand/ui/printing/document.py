"""What every PDF is made of: A4 pages, the font and paragraphs. Lengths are in points.

It loads ReportLab and reads the font, so import it only to draw, and in a background job.
"""

from __future__ import annotations

import io
import threading
from collections.abc import Sequence
from functools import cache
from html import escape
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate, Paragraph, Table

WIDTH, HEIGHT = A4
MARGIN = 36.0
TEXT_WIDTH, TEXT_HEIGHT = WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN
INK, FAINT, RULE, TINT = map(HexColor, ("#000000", "#555555", "#aaaaaa", "#eeeeee"))
LEADING = 1.24
UNPRINTABLE = "?"


def _registered_font(name: str) -> TTFont:
    """One of the fonts that come with matplotlib, found without importing it."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    font = TTFont(name, Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / f"{name}.ttf")
    registerFont(font)
    return font


REGULAR, BOLD = "DejaVuSans", "DejaVuSans-Bold"
_LETTERS = {
    name: {chr(code) for code in _registered_font(name).face.charToGlyph if code <= 0xFFFF}
    for name in (REGULAR, BOLD)
}
"""What each font can print. Beyond U+FFFF, ReportLab writes text that cannot be read back."""

_build_lock = threading.Lock()
"""A ReportLab font cannot be written into two documents at once."""


class Pdf(NamedTuple):
    """A finished file, and its number of pages."""

    data: bytes
    pages: int


def printable(text: str, font: str) -> str:
    """The text with `UNPRINTABLE` in place of each letter that the font lacks."""
    letters = _LETTERS[font]
    return "".join(c if c in letters else " " if c.isspace() else UNPRINTABLE for c in text)


@cache
def _style(size: float, font: str, **settings: Any) -> ParagraphStyle:
    return ParagraphStyle(
        "",
        fontName=font,
        fontSize=size,
        bulletFontName=font,
        bulletFontSize=size,
        leading=size * LEADING,
        spaceShrinkage=0,
        allowWidows=0,
        **settings,
    )


def paragraph(text: str, size: float, font: str = REGULAR, **settings: Any) -> Paragraph:
    """A paragraph of plain text, in which nothing is markup. `settings` are a ParagraphStyle's."""
    return Paragraph(escape(printable(text, font)), _style(size, font, **settings))


def table(
    rows: Sequence[list[Any]], widths: Sequence[float], *style: Any, **settings: Any
) -> Table:
    """A table whose cells have no padding and start at the top, unless `style` says otherwise."""
    plain = [
        every_cell("FONTNAME", REGULAR),
        every_cell("VALIGN", "TOP"),
        *(every_cell(f"{side}PADDING", 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")),
    ]
    return Table(rows, widths, style=[*plain, *style], hAlign="LEFT", **settings)


def every_cell(command: str, *values: Any) -> tuple[Any, ...]:
    """A command of a table's style, applied to the whole table."""
    return command, (0, 0), (-1, -1), *values


def height_of(flowables: Sequence[Flowable]) -> float:
    """How tall they are across the page, with no space between them."""
    return sum(each.wrap(TEXT_WIDTH, HEIGHT)[1] for each in flowables)


def frame(left: float, width: float, height: float) -> Frame:
    """A column with no padding, which stands on the bottom margin."""
    return Frame(left, MARGIN, width, height, 0, 0, 0, 0)


def build_pdf(story: list[Flowable], page: PageTemplate, title: str) -> Pdf:
    """The story on as many such pages as it takes, with the font embedded."""
    file = io.BytesIO()
    document = BaseDocTemplate(
        file,
        pagesize=A4,
        pageTemplates=[page],
        initialFontName=REGULAR,
        title=title,
        author="",
        subject="",
        creator="Thousand",
    )
    with _build_lock:
        document.build(story)
    return Pdf(file.getvalue(), document.page)
