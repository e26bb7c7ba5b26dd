"""One learner's attempt at one exercise, response by response."""

from __future__ import annotations

from dataclasses import dataclass

from markupsafe import Markup

from thousand.classroom.progress_grid import GridCell
from thousand.teaching.attempt import Attempt
from thousand.teaching.typed_numbers import NumberTask
from thousand.ui.course.exercises.panel import ExercisePanel, read_only
from thousand.ui.kit.markup import render


def read_only_table(attempt: Attempt) -> Markup:
    """The exercise as its learner saw it, with nothing to press."""
    return read_only(ExercisePanel(attempt, hints=False).render_with(Markup()))


@dataclass
class AttemptReplay:
    """Which attempt the teacher has open, and how far through it they have stepped."""

    member: int
    lesson: str
    index: int
    at: int | None = None
    """How many of the responses have been made. With `None` it keeps up with the learner."""

    def render(self, cell: GridCell) -> Markup:
        count = len(cell.history) - 1
        at = count if self.at is None else min(self.at, count)
        attempt = cell.history[at]
        return render(
            "teacher/attempt_replay",
            at=at,
            count=count,
            typed=attempt.latest if isinstance(attempt.task, NumberTask) else None,
            table=read_only_table(attempt),
        )
