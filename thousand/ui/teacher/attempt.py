"""One learner's attempt at one exercise, response by response."""

from __future__ import annotations

from dataclasses import dataclass

from markupsafe import Markup

from thousand.classroom.grid import Cell
from thousand.teaching.attempt import Attempt
from thousand.teaching.typed_numbers import Typed
from thousand.ui.lessons.panel import ExercisePanel, stilled
from thousand.ui.markup import render


def still_table(attempt: Attempt) -> Markup:
    """The exercise as its learner saw it, with nothing to press."""
    return stilled(ExercisePanel(attempt, hints=False).render_with(Markup()))


@dataclass
class Replay:
    member: int
    lesson: str
    index: int
    at: int | None = None
    """How many of the responses have been made. With `None` it keeps up with the learner."""

    def render(self, cell: Cell) -> Markup:
        count = len(cell.history) - 1
        at = count if self.at is None else min(self.at, count)
        attempt = cell.history[at]
        return render(
            "teach_attempt",
            at=at,
            count=count,
            typed=attempt.latest if isinstance(attempt.task, Typed) else None,
            table=still_table(attempt),
        )
