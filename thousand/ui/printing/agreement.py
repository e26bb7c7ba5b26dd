"""The agreement on one page: as large as fits, and then with the minor differences left out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from thousand.ui.printing.agreement_text import STAR, Wording
from thousand.ui.printing.paper import FAINT, FULL, HEIGHT, INK, MARGIN, TINT, Paper, Style, pdf_of

SIZES = (11, 10, 9.5, 9, 8.5, 8, 7.5, 7)
GUTTER, SIGNING = 14.0, 26.0
LABELS = "①②"


class Printed(NamedTuple):
    pdf: bytes
    left_out: int


class _Layout:
    """Two languages have a column each. With one, the two rule sets have."""

    def __init__(self, languages: Sequence[Wording], size: float) -> None:
        self.paper, self.y = Paper(), MARGIN
        self._languages, self._size = languages, size
        self._ticks = len(languages[0].sets) > 1

    def _columns(self, count: int) -> list[tuple[float, float]]:
        width = (FULL - GUTTER * (count - 1)) / count
        return [(MARGIN + n * (width + GUTTER), width) for n in range(count)]

    def row(self, texts: Sequence[str], style: Style, *, after: float = 0.0) -> None:
        cells = zip(texts, self._columns(len(texts)), strict=True)
        self.y = max(self.paper.write(text, x, self.y, w, style) for text, (x, w) in cells) + after

    def options(self, texts: Sequence[Sequence[str]], *, boxes: bool) -> None:
        """`texts` has, for each language, something for each rule set."""
        size, paper = self._size, self.paper
        rows = [list(enumerate(texts[0]))]
        if len(texts) > 1:
            rows = [[(n, each[n]) for each in texts] for n in range(len(texts[0]))]
        indent = size * (3.0 if boxes else 1.5) * self._ticks
        for row in rows:
            bottoms = []
            for at, (x, width) in enumerate(self._columns(len(row))):
                n, text = row[at]
                # One rule has one box, however many languages it is in.
                if self._ticks and boxes and (not at or len(texts) == 1):
                    paper.box(x + 2, self.y + size * 0.1, size)
                if self._ticks:
                    paper.write(LABELS[n], x + indent - size * 1.3, self.y, 20, Style(size))
                bottoms.append(paper.write(text, x + indent, self.y, width - indent, Style(size)))
            self.y = max(bottoms) + size * 0.2

    def clause(self, index: int) -> None:
        clauses, top = [each.clauses[index] for each in self._languages], self.y
        self.row([clause.title for clause in clauses], Style(self._size, True))
        self.paper.fill(MARGIN - 3, top - 0.5, FULL + 6, self.y - top + 0.5, TINT)
        self.y += self._size * 0.2
        self.options([clause.options for clause in clauses], boxes=True)
        self.y += self._size * 0.15

    def whole(self, shown: int, seats: int) -> None:
        languages, size = self._languages, self._size
        first, small = languages[0], Style(max(size - 1, SIZES[-1]), colour=FAINT)
        self.row([each.title for each in languages], Style(12 if languages[1:] else 18, True))
        self.paper.rule(MARGIN - 3, self.y + 2, FULL + 6, INK)
        self.y += 7
        self.row([each.lead for each in languages], Style(size), after=size * 0.4)
        if self._ticks and first.clauses:
            self.options([each.sets for each in languages], boxes=False)
        self.y += size * 0.4
        for index in range(shown):
            self.clause(index)
        self.paper.rule(MARGIN - 3, self.y, FULL + 6)
        self.y += size * 0.4
        if any(STAR in text for each in first.clauses[:shown] for text in each.options):
            self.row([f"{STAR} {each.footnote}" for each in languages], small, after=size * 0.3)
        left_out = [each.left_out[len(first.clauses) - shown] for each in languages]
        self.row(left_out, Style(size), after=size * 0.3)
        self.row([each.same for each in languages], Style(size), after=size * 0.7)
        self.row([" / ".join(each.players for each in languages)], Style(size, True), after=SIGNING)
        for x, width in self._columns(seats):
            self.paper.rule(x, self.y, width, INK)


def laid_out(languages: Sequence[Wording], seats: int) -> tuple[Paper, int]:
    """The page, and how many clauses were left out."""
    count = len(languages[0].clauses)
    tries = [(size, count) for size in SIZES] + [(SIZES[-1], n) for n in reversed(range(count))]
    for size, shown in tries:
        layout = _Layout(languages, size)
        layout.whole(shown, seats)
        if layout.y <= HEIGHT - MARGIN:
            break
    return layout.paper, count - shown


def printed(languages: Sequence[Wording], seats: int) -> Printed:
    paper, left_out = laid_out(languages, seats)
    return Printed(pdf_of([paper], languages[0].title), left_out)
