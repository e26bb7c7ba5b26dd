"""Setting a handout in columns on A4 pages. It loads matplotlib: see `paper`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate

from thousand.ui.printing.handout import Block, CardRow, Handout, RuledTable, Text
from thousand.ui.printing.paper import (
    FAINT,
    FULL,
    HEIGHT,
    INK,
    MARGIN,
    RULE,
    TINT,
    WIDTH,
    Paper,
    Style,
    pdf_of,
    width_of,
)

GUTTER, BOTTOM = 20.0, HEIGHT - MARGIN
CARD_WIDTH, CARD_HEIGHT, CARD_GAP = 21.5, 30.0, 2.5
SMALLEST = 5.5
RED = "#c01822"


class _Piece:
    """A block, laid out from the top left of a paper of its own."""

    def __init__(self, block: Block, width: float, size: float) -> None:
        self.paper, self.height = Paper(), 0.0
        self._width, self._size = width, size
        for part in block:
            if isinstance(part, Text):
                self._text(part)
            elif isinstance(part, CardRow):
                self._cards(part)
            else:
                self._grid(part)

    def _text(self, part: Text) -> None:
        size, top = self._size, self.height
        if part.tone == "heading":
            bottom = self.paper.write(part.text, 3, top + 2, self._width - 6, Style(size + 1, True))
            self.paper.fill(0, top, self._width, bottom - top + 2, TINT)
            self.height = bottom + 5
        elif part.text:
            style = Style(size, part.tone == "strong", FAINT if part.tone == "faint" else INK)
            self.height = self.paper.write(part.text, 0, top, self._width, style) + size * 0.25

    def _cards(self, row: CardRow) -> None:
        self._text(Text(row.caption, "faint"))
        paper, small = self.paper, Style(7.5, colour=FAINT)
        captioned = any(face.caption for face in row.faces)
        step = (
            max(CARD_WIDTH, *(width_of(each.caption, small) + 2 for each in row.faces)) + CARD_GAP
        )
        in_a_line = max(int((self._width + CARD_GAP) // step), 1)
        for start in range(0, len(row.faces), in_a_line):
            for at, face in enumerate(row.faces[start : start + in_a_line]):
                middle, top = at * step + (step - CARD_GAP) / 2, self.height
                ink = RED if face.symbol in ("♥", "♦") else INK
                edge = INK if face.rank else RULE
                paper.frame(middle - CARD_WIDTH / 2, top, CARD_WIDTH, CARD_HEIGHT, edge)
                paper.centre(face.rank, middle, top + 2, Style(11.5, True, ink))
                paper.centre(face.symbol, middle, top + 13, Style(14, False, ink))
                paper.centre(face.caption, middle, top + CARD_HEIGHT + 1.5, small)
            self.height += CARD_HEIGHT + 4 + 9 * captioned

    def _grid(self, grid: RuledTable) -> None:
        paper, top = self.paper, self.height
        edges = [self._width * x / sum(grid.shares) for x in accumulate(grid.shares, initial=0.0)]
        for number, row in enumerate(grid.rows):
            y, style = self.height, Style(self._size - 1, grid.headed and not number)
            cells = [(t, x, end - x - 4) for t, x, end in zip(row, edges, edges[1:], strict=False)]
            style = min(_unbroken(text, style, width) for text, _x, width in cells)
            bottom = max(
                paper.write(text, x + 2.5, y + 2, width, style) for text, x, width in cells
            )
            self.height = max(bottom + 2, y + grid.row_height)
            paper.rule(0, y, self._width, RULE if number > grid.headed else INK)
        paper.rule(0, self.height, self._width, INK)
        for x in edges:
            paper.fill(x, top, 0.5, self.height - top, RULE)
        self.height += 5


def _unbroken(text: str, style: Style, width: float) -> Style:
    """The type made small enough for the longest word to fit on a line, if it stays legible."""
    widest = max((width_of(word, style) for word in text.split(" ")), default=0)
    if widest <= width:
        return style
    return style._replace(size=max(style.size * (width - 0.1) / widest, SMALLEST))


def _pieces(handout: Handout, width: float, size: float) -> Iterator[_Piece]:
    """A block that is taller than a column comes apart."""
    for block in handout.blocks:
        piece = _Piece(block, width, size)
        fits = piece.height < BOTTOM - MARGIN - 60
        yield from [piece] if fits else (_Piece([part], width, size) for part in block)


def _new_page(handout: Handout, number: int) -> tuple[Paper, float]:
    paper = Paper()
    y = paper.write(handout.title, MARGIN, MARGIN - 8, FULL, Style(16, True))
    y = paper.write(handout.subtitle, MARGIN, y, FULL, Style(9, colour=FAINT))
    paper.rule(MARGIN, y + 3, FULL, INK)
    if number > 1:
        paper.centre(str(number), WIDTH / 2, BOTTOM + 8, Style(8, colour=FAINT))
    return paper, y + 10


def laid_out(handout: Handout, size: float) -> list[Paper]:
    width = (FULL - GUTTER * (handout.columns - 1)) / handout.columns
    paper, top = _new_page(handout, 1)
    pages, column, y = [paper], 0, top
    for piece in _pieces(handout, width, size):
        if y + piece.height > BOTTOM and y > top:
            column, y = (column + 1) % handout.columns, top
            if not column:
                pages.append(_new_page(handout, len(pages) + 1)[0])
        pages[-1].paste(piece.paper, MARGIN + column * (width + GUTTER), y)
        y += piece.height + size * 0.35
    return pages


def printed(handout: Handout) -> bytes:
    return pdf_of(min((laid_out(handout, size) for size in handout.sizes), key=len), handout.title)
