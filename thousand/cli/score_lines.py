"""A score sheet as lines for the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from thousand.text import scores
from thousand.text.words import _


def deal_lines(result: scores.DealResult) -> Iterator[str]:
    yield f"{_('Deal {number}', number=result.number)}: {result.headline}"
    for entry in result.entries:
        yield f"  {entry.name}: {_('total {total}', total=entry.total)}"
        yield from (f"    {points:+5}  {reason}" for points, reason in entry.lines)
    yield ""


def totals_lines(
    names: Sequence[str], totals: Sequence[int], winners: Sequence[int]
) -> Iterator[str]:
    each = (f"{name} {total}" for name, total in zip(names, totals, strict=True))
    yield _("Totals: {totals}", totals=", ".join(each))
    if winners:
        yield scores.who_won(winners, names)
