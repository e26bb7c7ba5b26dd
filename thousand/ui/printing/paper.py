"""Laying text out on A4 pages, and writing them as a PDF. Lengths are in points.

It loads matplotlib, which takes a while, so import it only to draw, and in a worker thread.
"""

from __future__ import annotations

import io
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.ft2font import FT2Font, LoadFlags
from matplotlib.patches import Rectangle

WIDTH, HEIGHT, MARGIN = 595.0, 842.0, 36.0
FULL = WIDTH - 2 * MARGIN
"""The width between the margins."""
INK, FAINT, RULE, TINT = "#000000", "#555555", "#aaaaaa", "#eeeeee"
LEADING = 1.24
UNPRINTABLE = "?"

_FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
_FILES = {False: _FONTS / "DejaVuSans.ttf", True: _FONTS / "DejaVuSans-Bold.ttf"}
_SETTINGS: Any = {
    "pdf.fonttype": 42,
    "pdf.use14corefonts": False,
    "text.usetex": False,
    "savefig.bbox": None,
}

_one_at_a_time = threading.RLock()
"""matplotlib's settings and fonts belong to the whole process."""


class Style(NamedTuple):
    size: float
    bold: bool = False
    colour: str = INK


@cache
def _font(bold: bool) -> FT2Font:
    return FT2Font(str(_FILES[bold]))


@cache
def _advance(letter: str, bold: bool) -> float | None:
    """As a share of the type's size, or `None` if the font has no such letter."""
    with _one_at_a_time:
        font = _font(bold)
        if not font.get_char_index(ord(letter)):
            return None
        return font.load_char(ord(letter), LoadFlags.NO_SCALE).horiAdvance / font.units_per_EM


def width_of(text: str, style: Style) -> float:
    return style.size * sum(_advance(letter, style.bold) or 0 for letter in text)


def wrapped(text: str, style: Style, width: float) -> Iterator[str]:
    """Lines break at ordinary spaces, and inside a word only if it is wider than a line."""
    plain = "".join(" " if letter.isspace() and letter != "\xa0" else letter for letter in text)
    plain = "".join(UNPRINTABLE if _advance(c, style.bold) is None else c for c in plain)
    line = ""
    for word in filter(None, plain.split(" ")):
        if line and width_of(f"{line} {word}", style) > width:
            yield line
            line = ""
        line = f"{line} {word}" if line else word
        while width_of(line, style) > width and len(line) > 1:
            cut = max(n for n in range(len(line)) if n < 2 or width_of(line[:n], style) <= width)
            yield line[:cut]
            line = line[cut:]
    if line:
        yield line


@dataclass
class Paper:
    """What is to be drawn, measured from the top left. Filling one in is cheap."""

    texts: list[tuple[float, float, str, Style]] = field(default_factory=list)
    shapes: list[tuple[tuple[float, float, float, float], str, str]] = field(default_factory=list)

    def write(self, text: str, x: float, y: float, width: float, style: Style) -> float:
        """A paragraph with its top at `y`. Gives its bottom."""
        for line in wrapped(text, style, width):
            self.texts.append((x, y + style.size * 0.95, line, style))
            y += style.size * LEADING
        return y

    def centre(self, text: str, middle: float, y: float, style: Style) -> None:
        self.write(text, middle - width_of(text, style) / 2, y, WIDTH, style)

    def box(self, x: float, y: float, side: float) -> None:
        self.frame(x, y, side, side, INK)

    def frame(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self.shapes.append(((x, y, width, height), "none", colour))

    def fill(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self.shapes.append(((x, y, width, height), colour, "none"))

    def rule(self, x: float, y: float, width: float, colour: str = RULE) -> None:
        self.fill(x, y, width, 0.5, colour)

    def paste(self, other: Paper, left: float, top: float) -> None:
        self.texts += [(x + left, y + top, line, style) for x, y, line, style in other.texts]
        for (x, y, width, height), face, edge in other.shapes:
            self.shapes.append(((x + left, y + top, width, height), face, edge))


def _figure(paper: Paper) -> Figure:
    figure = Figure(figsize=(WIDTH / 72, HEIGHT / 72), facecolor="white")
    for (x, y, width, height), face, edge in paper.shapes:
        corner, size = (x / WIDTH, 1 - (y + height) / HEIGHT), (width / WIDTH, height / HEIGHT)
        figure.add_artist(Rectangle(corner, *size, fc=face, ec=edge, linewidth=0.7))
    for x, y, line, style in paper.texts:
        font = FontProperties(fname=_FILES[style.bold], size=style.size)
        at = (x / WIDTH, 1 - y / HEIGHT)
        figure.text(*at, line, fontproperties=font, color=style.colour, parse_math=False)
    return figure


def pdf_of(pages: Sequence[Paper], title: str) -> bytes:
    """The font is embedded, and the text can be selected. A `$` is only a dollar sign."""
    out, about = io.BytesIO(), {"Title": title, "Creator": "Thousand"}
    with _one_at_a_time, matplotlib.rc_context(_SETTINGS), PdfPages(out, metadata=about) as file:
        for paper in pages:
            file.savefig(_figure(paper))
    return out.getvalue()
