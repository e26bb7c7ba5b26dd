"""The agreement as a PDF of one page. It loads ReportLab: see `document`."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from reportlab.platypus import Flowable, KeepInFrame, PageTemplate, Spacer, Table

from thousand.ui.printing.agreement_text import STAR, AgreementText
from thousand.ui.printing.document import (
    BOLD,
    FAINT,
    INK,
    MARGIN,
    REGULAR,
    RULE,
    TEXT_HEIGHT,
    TEXT_WIDTH,
    TINT,
    build_pdf,
    every_cell,
    frame,
    height_of,
    paragraph,
    table,
)
from thousand.ui.printing.flowables import TickBox

SIZES: tuple[float, ...] = (11, 10, 9.5, 9, 8.5, 8, 7.5, 7)
INSET, GUTTER, SIGNATURE_HEIGHT = 3.0, 12.0, 26.0
LABELS = "①②"


class AgreementPdf(NamedTuple):
    """The file, and how many clauses did not fit in it."""

    data: bytes
    left_out: int


def agreement_pdf(languages: Sequence[AgreementText], seats: int) -> AgreementPdf:
    """The page in the largest type that fits. In the smallest, the last clauses are left out."""

    def story(size: float, left_out: int) -> list[Flowable]:
        return list(_Layout(languages, size).page(left_out, seats))

    def fits(size: float, left_out: int) -> bool:
        return height_of(story(size, left_out)) <= TEXT_HEIGHT

    size, left_out = SIZES[-1], 0
    if fits(size, 0):
        size = SIZES[bisect_left(SIZES, True, key=lambda each: fits(each, 0))]
    else:
        counts = range(len(languages[0].clauses))
        left_out = bisect_left(counts, True, key=lambda count: fits(size, count))
    whole = KeepInFrame(TEXT_WIDTH, TEXT_HEIGHT, story(size, left_out))
    page = PageTemplate(frames=[frame(MARGIN, TEXT_WIDTH, TEXT_HEIGHT)])
    return AgreementPdf(build_pdf([whole], page, languages[0].title).data, left_out)


def _column_width(count: int) -> float:
    return (TEXT_WIDTH - 2 * INSET - GUTTER * (count - 1)) / count


def _side_by_side(cells: Sequence[Any], *style: Any, below: float = 0) -> Table:
    """The cells in equal columns across the page, with gutters between. An empty cell is `[]`."""
    gap: list[Flowable] = []
    row = [each for cell in cells for each in (gap, cell)]
    widths = [GUTTER, _column_width(len(cells))] * len(cells)
    padding = every_cell("BOTTOMPADDING", below)
    return table([[*row, gap]], [INSET, *widths[1:], INSET], padding, *style)


class _Layout:
    """The parts of the page in one size of type.

    Two languages have a column each. With one language, the two rule sets have.
    """

    def __init__(self, languages: Sequence[AgreementText], size: float) -> None:
        self._languages, self._size = languages, size
        self._offers_both = len(languages[0].sets) > 1

    def page(self, left_out: int, seats: int) -> Iterator[Flowable]:
        languages, size = self._languages, self._size
        shown = languages[0].clauses[: len(languages[0].clauses) - left_out]
        titles = [paragraph(each.title, 12 if languages[1:] else 18, BOLD) for each in languages]
        yield _side_by_side(titles, every_cell("LINEBELOW", 0.5, INK), below=4)
        yield Spacer(0, 5)
        yield self._row([each.lead for each in languages])
        if self._offers_both and languages[0].clauses:
            yield from self._options([each.sets for each in languages], boxes=False)
        yield Spacer(0, size * 0.3)
        for index in range(len(shown)):
            yield from self._clause(index)
        if shown:
            yield _side_by_side([[]], every_cell("LINEABOVE", 0.5, RULE), below=size * 0.4)
        if any(STAR in option for clause in shown for option in clause.options):
            notes = [f"{STAR} {each.footnote}" for each in languages]
            small = [paragraph(note, max(size - 1, SIZES[-1]), textColor=FAINT) for note in notes]
            yield _side_by_side(small, below=size * 0.4)
        if left_out:
            yield self._row([each.left_out[left_out] for each in languages])
        yield self._row([each.same for each in languages])
        yield Spacer(0, size * 0.3)
        yield self._row([" / ".join(each.players for each in languages)], BOLD)
        lines = [("LINEBELOW", (n, 0), (n, 0), 0.5, INK) for n in range(1, 2 * seats, 2)]
        yield _side_by_side([[]] * seats, *lines, below=SIGNATURE_HEIGHT - size * 0.4)

    def _row(self, texts: Sequence[str], font: str = REGULAR) -> Table:
        cells = [paragraph(text, self._size, font) for text in texts]
        return _side_by_side(cells, below=self._size * 0.4)

    def _clause(self, index: int) -> Iterator[Flowable]:
        clauses, size = [each.clauses[index] for each in self._languages], self._size
        titles = [paragraph(clause.title, size, BOLD) for clause in clauses]
        yield _side_by_side(titles, every_cell("BACKGROUND", TINT), below=size * 0.12)
        yield Spacer(0, size * 0.12)
        yield from self._options([clause.options for clause in clauses], boxes=True)
        yield Spacer(0, size * 0.25)

    def _options(self, texts: Sequence[Sequence[str]], *, boxes: bool) -> Iterator[Table]:
        """The rows of one choice. `texts` has, for each language, a text for each rule set."""
        width = _column_width(len(texts) if texts[1:] else len(texts[0]))
        # One rule has one box, however many languages it is in.
        cells = [
            [self._option(text, n, width, box=boxes and not column) for n, text in enumerate(each)]
            for column, each in enumerate(texts)
        ]
        for row in zip(*cells, strict=True) if texts[1:] else cells:
            yield _side_by_side(row, below=self._size * 0.25)

    def _option(self, text: str, number: int, width: float, *, box: bool) -> Any:
        """A cell with one rule set's text, after its box and label where there is a choice."""
        size = self._size
        rule, *dependents = text.split("\n")
        lines = [paragraph(rule, size)]
        bullet = {"bulletText": "•", "leftIndent": size * 1.25}
        lines += [paragraph(each, size, REGULAR, **bullet) for each in dependents]
        if not self._offers_both:
            return lines
        marks = [*([TickBox(size)] if box else []), paragraph(LABELS[number], size)]
        widths = [size * 1.4] * len(marks)
        return table([[*marks, lines]], [*widths, width - sum(widths)])
