"""The SVG picture of a deal's review, for notebooks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import NamedTuple

from thousand.drawing.grade_marks import GRADE_MARKS
from thousand.drawing.pictures import Row, rows_picture
from thousand.engine.view import View
from thousand.text import words
from thousand.text.phrases import Reason
from thousand.text.words import _

_LETTERS = 80
"""The length at which a reason goes on to a new line."""


class ReviewRow(NamedTuple):
    """One decision, in terms that need no coach to draw."""

    view: View
    move: Reason
    grade: str
    cost: float
    fault: Reason | None
    """Why another move was better, if this one was a fault."""


def balance_line(costs: Sequence[float], start: float, result: float) -> str:
    """How choices and luck led from the first worth to the result, in figures that add up."""
    first, last, choices = round(start), round(result), -sum(map(round, costs))
    parts = (
        (_("At first"), first),
        (_("Choices"), choices),
        (_("Luck"), last - first - choices),
        (_("Result"), last),
    )
    return " · ".join(f"{name} {words.signed(points)}" for name, points in parts)


def review_picture(decisions: Sequence[ReviewRow], start: float, result: float) -> str:
    """The sum of luck and choices, then each grade. A fault has its hand and its reason too."""
    rows = [Row(balance_line([decision.cost for decision in decisions], start, result))]
    for number, decision in enumerate(decisions, 1):
        rows += _decision_rows(number, decision)
    return rows_picture(rows)


def _decision_rows(number: int, decision: ReviewRow) -> Iterator[Row]:
    view, (symbol, grade) = decision.view, GRADE_MARKS[decision.grade]
    parts = [f"{number}. {words.say(decision.move)}", f"{symbol} {words.translate(grade)}"]
    if cost := round(decision.cost):
        parts.append(_("choice {points}", points=words.signed(-cost)))
    yield Row(" · ".join(parts), view.hand if decision.fault else ())
    if decision.fault:
        if view.trick and view.trick.cards:
            yield Row(_("Trick so far"), view.trick.cards, view.trick.best)
        yield from map(Row, wrap(words.say(decision.fault), _LETTERS))
        yield Row("\u00a0")
