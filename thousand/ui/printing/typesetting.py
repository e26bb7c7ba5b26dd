"""A handout as a PDF, in columns on A4 pages. It loads ReportLab: see `document`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    KeepTogether,
    PageTemplate,
    Paragraph,
    Table,
)

from thousand.ui.printing.document import (
    BOLD,
    FAINT,
    HEIGHT,
    INK,
    MARGIN,
    REGULAR,
    RULE,
    TEXT_HEIGHT,
    TEXT_WIDTH,
    TINT,
    WIDTH,
    Pdf,
    build_pdf,
    every_cell,
    frame,
    height_of,
    paragraph,
    table,
)
from thousand.ui.printing.flowables import CardPicture
from thousand.ui.printing.handout import Block, CardRow, Checklist, Handout, RuledTable, Text

GUTTER, CARD_GAP, CELL_PADDING = 20.0, 2.5, 2.0
SMALLEST_IN_A_CELL = 5.5
BOX = "☐"

_BEFORE_A_SUIT = re.compile(r"(?<=\w) (?=[♥♦♣♠])")
"""A space where a line must not break, as in “Marriage ♥”."""


def handout_pdf(handout: Handout) -> bytes:
    """The handout in the first of its sizes of type that takes the fewest pages."""
    pdfs = []
    for size in handout.sizes:
        pdfs.append(_in_size(handout, size))
        if pdfs[-1].pages == 1:
            break
    return min(pdfs, key=lambda pdf: pdf.pages).data


def _in_size(handout: Handout, size: float) -> Pdf:
    width = (TEXT_WIDTH - GUTTER * (handout.columns - 1)) / handout.columns
    story: list[Flowable] = []
    for block in handout.blocks:
        if flowables := list(_flowables(block, width, size)):
            # Unlike a spacer, this is dropped at the top of a column.
            flowables[0].spaceBefore = max(flowables[0].getSpaceBefore(), size * handout.spacing)
            story.append(KeepTogether(flowables))
    return build_pdf(story, _page_template(handout, width), handout.title)


def _page_template(handout: Handout, column_width: float) -> PageTemplate:
    """A page with the title above its columns, and after the first a number below them."""
    lines = [paragraph(handout.title, 16, BOLD), paragraph(handout.subtitle, 9, textColor=FAINT)]
    underlined = every_cell("BOTTOMPADDING", 4), every_cell("LINEBELOW", 0.5, INK)
    header = table([[lines]], [TEXT_WIDTH], *underlined)
    header_height = height_of([header])

    def draw_header_and_number(canvas: Canvas, document: BaseDocTemplate) -> None:
        header.drawOn(canvas, MARGIN, HEIGHT - MARGIN - header_height)
        if document.page > 1:
            canvas.saveState()
            canvas.setFont(REGULAR, 8)
            canvas.setFillColor(FAINT)
            canvas.drawCentredString(WIDTH / 2, MARGIN - 15, str(document.page))
            canvas.restoreState()

    lefts = [MARGIN + n * (column_width + GUTTER) for n in range(handout.columns)]
    columns = [frame(left, column_width, TEXT_HEIGHT - header_height - 8) for left in lefts]
    return PageTemplate(frames=columns, onPage=draw_header_and_number)


def _flowables(block: Block, width: float, size: float) -> Iterator[Flowable]:
    for part in block:
        if isinstance(part, Text):
            yield from _text(part, width, size)
        elif isinstance(part, CardRow):
            yield from _text(Text(part.caption, "faint"), width, size)
            yield _cards(part, width)
        elif isinstance(part, Checklist):
            yield from _checklist(part.labels, width, size)
        else:
            yield _ruled_table(part, width, size - 1)


def _text(part: Text, width: float, size: float) -> Iterator[Flowable]:
    if part.tone == "heading":
        padding = [every_cell(f"{side}PADDING", 3) for side in ("LEFT", "RIGHT", "BOTTOM")]
        style = *padding, every_cell("TOPPADDING", 1.5), every_cell("BACKGROUND", TINT)
        heading = paragraph(part.text, size + 1, BOLD)
        yield table([[heading]], [width], *style, spaceBefore=size, spaceAfter=4)
    elif part.text:
        font = BOLD if part.tone == "strong" else REGULAR
        colour = FAINT if part.tone == "faint" else INK
        text = _BEFORE_A_SUIT.sub("\xa0", part.text)
        yield paragraph(text, size, font, textColor=colour, spaceAfter=size * 0.25)


def _cards(row: CardRow, width: float) -> Table:
    pictures = [CardPicture(face) for face in row.faces]
    step = max(picture.width for picture in pictures) + CARD_GAP
    across = min(max(int((width + CARD_GAP) // step), 1), len(pictures))
    lines = [pictures[start : start + across] for start in range(0, len(pictures), across)]
    padding = every_cell("RIGHTPADDING", CARD_GAP), every_cell("TOPPADDING", 1.5)
    return table(lines, [step] * across, every_cell("ALIGN", "CENTER"), *padding, spaceAfter=3)


def _checklist(labels: Sequence[str], width: float, size: float) -> Iterator[Paragraph]:
    """Short labels side by side, or else each on a line of its own."""
    if all(stringWidth(label, REGULAR, size) < width / 3 for label in labels):
        unbroken = (f"{BOX} {label}  ".replace(" ", "\xa0") for label in labels)
        yield paragraph(" ".join(unbroken), size, spaceAfter=size * 0.25)
    else:
        for label in labels:
            yield paragraph(label, size, bulletText=BOX, leftIndent=size * 1.5, spaceAfter=2)


def _ruled_table(ruled: RuledTable, width: float, size: float) -> Table:
    widths = [width * share / sum(ruled.shares) for share in ruled.shares]
    rows = [
        _cells(row, widths, size, BOLD if ruled.headed and not number else REGULAR)
        for number, row in enumerate(ruled.rows)
    ]
    return table(
        rows,
        widths,
        *(every_cell(f"{side}PADDING", CELL_PADDING) for side in ("LEFT", "TOP", "BOTTOM")),
        every_cell("VALIGN", "MIDDLE"),
        every_cell("INNERGRID", 0.5, RULE),
        every_cell("BOX", 0.5, INK),
        ("LINEBELOW", (0, 0), (-1, 0), 0.5, INK if ruled.headed else RULE),
        minRowHeights=[ruled.row_height] * len(rows),
        splitInRow=1,
        spaceAfter=5,
    )


def _cells(row: Sequence[str], widths: Sequence[float], size: float, font: str) -> list[Paragraph]:
    """A row in type that is small enough for no word to be broken, if that stays legible."""
    fitting = [
        (width - 2 * CELL_PADDING) / word_width
        for text, width in zip(row, widths, strict=True)
        for word in text.split(" ")
        if (word_width := stringWidth(word, font, 1))
    ]
    size = max(min([size, *fitting]), SMALLEST_IN_A_CELL)
    return [paragraph(text, size, font) for text in row]
