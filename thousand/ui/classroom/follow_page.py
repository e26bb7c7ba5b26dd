"""Follow-me: the class's lesson, at the teacher's step."""

from __future__ import annotations

from collections.abc import Mapping

from thousand.classroom.focus_changes import step_index
from thousand.teaching.lesson_progress import END
from thousand.ui.course.lesson_page import LessonPage
from thousand.ui.kit.component import Event
from thousand.ui.page.base import Visitor


class FollowingPage(LessonPage):
    """A lesson's page on which the teacher chooses the step."""

    shows_class = True
    led = True

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        snapshot = visitor.class_session.snapshot
        assert snapshot is not None
        assert snapshot.item is not None
        super().__init__(visitor, {"lesson": snapshot.item.lesson})
        self.query = dict(query)
        self._at = step_index(self._lesson, snapshot.focus)

    @property
    def moment(self) -> str:
        """The lesson and the step, since the teacher may change either under a tap."""
        return f"{self._lesson.id[:90]} {self._at}"

    def handle(self, event: Event) -> None:
        was_solved = self._all_solved()
        super().handle(event)
        if self._all_solved() and not was_solved:
            self._progress_to_write().move_to(self._lesson.id, END, finished=True)

    def _all_solved(self) -> bool:
        return all(panel.attempt.solved for panel in self._panels)

    def _move(self, index: int) -> None:
        """Do nothing, since only the teacher moves."""

    def on_restart(self, event: Event) -> None:
        """Do nothing, since a learner cannot start again alone."""
