"""The live tab: who is stuck, and the grid of learners by exercise."""

from __future__ import annotations

import time
from collections import Counter
from typing import NamedTuple

from markupsafe import Markup

from thousand.classroom import item_text, learner_status
from thousand.classroom.addresses import join_address, public_address, qr_svg
from thousand.classroom.class_editor import ClassEditor
from thousand.classroom.class_session import spaced_code
from thousand.classroom.name_order import alphabetically
from thousand.classroom.progress_grid import GridCell, ProgressGrid
from thousand.storage.classes import Member
from thousand.teaching.notebooks import Lesson
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.teacher.attempt_replay import AttemptReplay
from thousand.ui.teacher.pace_controls import PaceControls
from thousand.ui.teacher.tab import Tab


class GridMark(NamedTuple):
    """One cell of the grid, with the state that is shown in it."""

    step: str
    state: str
    cell: GridCell


class LearnerRow(NamedTuple):
    """One member's row of the grid."""

    member: Member
    status: learner_status.LearnerStatus
    marks: list[GridMark]

    @property
    def index_to_show(self) -> int:
        """The exercise to show for a tap on the name: the open one, or else the last begun."""
        begun = [n for n, mark in enumerate(self.marks) if mark.state != "not-begun"]
        here = [n for n in begun if self.marks[n].step == self.status.step]
        return (here or begun or [0])[-1]


class LiveTab(Tab):
    """The class's progress in one lesson as it happens, under the pace controls."""

    def __init__(self, class_editor: ClassEditor, visitor: Visitor, query: dict[str, str]) -> None:
        super().__init__(class_editor, visitor, query)
        self._snapshot = class_editor.snapshot
        self._grid = ProgressGrid(class_editor.database, class_editor.snapshot.id, self.course)
        self._pace_controls = PaceControls(self, self._grid)
        self._replay: AttemptReplay | None = None
        self._choosing = False
        self._statuses = learner_status.statuses(self._grid, time.time())
        self._minutes = self._pace_controls.minutes

    def inner(self) -> PaceControls:
        return self._pace_controls

    def pulse(self) -> bool:
        if self._snapshot is not self.class_editor.snapshot:
            self._snapshot, self._grid.course = self.class_editor.snapshot, self.course
        before, changed = (self._statuses, self._minutes), self._grid.refresh()
        self._statuses = learner_status.statuses(self._grid, time.time())
        self._minutes = self._pace_controls.minutes
        return changed or before != (self._statuses, self._minutes)

    def catch_up(self) -> None:
        self.pulse()

    def on_choosing(self, event: Event) -> None:
        self._choosing = event.value != "close"

    def on_lesson(self, event: Event) -> None:
        self._choosing = False
        if self._grid.lesson(event.value):
            self.query["lesson"] = event.value

    def on_cell(self, event: Event) -> None:
        """Open the replay of an attempt, or close it.

        The moment is the member's id and the lesson, and the value is the exercise's index.
        """
        member, _, lesson = event.moment.partition(" ")
        shown, index = self._lesson(), _number(event.value)
        # A card that was on two tables would glide from one to the other.
        self._pace_controls.showing = False
        self._replay = (
            AttemptReplay(_number(member), lesson or shown.id, index) if index >= 0 else None
        )

    def on_response(self, event: Event) -> None:
        if self._replay:
            at = _number(event.value)
            self._replay.at = at if at >= 0 else None

    def _lesson(self) -> Lesson:
        """The lesson to show: the one asked for, or else the class's latest, or else its first."""
        snapshot, grid = self.class_editor.snapshot, self._grid
        parts = snapshot.plan.items
        at = parts.index(snapshot.item) + 1 if snapshot.item else 0
        planned = (e.lesson for e in (*reversed(parts[:at]), *parts[at:]) if e.kind == "lesson")
        names = (self.query.get("lesson", ""), *planned, *grid.course.openings)
        return next(filter(None, map(grid.lesson, names)))

    def _row(
        self, member: Member, status: learner_status.LearnerStatus, lesson: Lesson
    ) -> LearnerRow:
        cells = zip(lesson.steps, self._grid.cells(member, lesson), strict=True)
        marks = [GridMark(s.id, status.state_of(cell, lesson.id, s.id), cell) for s, cell in cells]
        return LearnerRow(member, status, marks)

    def _replayed(self) -> dict[str, object] | None:
        """What the open replay shows. `None` if none is open, or its learner or step has gone."""
        replay = self._replay
        lesson = self._grid.lesson(replay.lesson) if replay else None
        for member, status in zip(self._grid.members, self._statuses, strict=True):
            if replay and member.id == replay.member and lesson and lesson.steps[replay.index :]:
                row = self._row(member, status, lesson)
                table = replay.render(row.marks[replay.index].cell)
                return {"row": row, "lesson": lesson.id, "index": replay.index, "table": table}
        return None

    def render(self) -> Markup:
        grid, lesson, code = self._grid, self._lesson(), self.class_editor.snapshot.code
        pairs = zip(grid.members, self._statuses, strict=True)
        rows = [self._row(member, status, lesson) for member, status in pairs]
        rows.sort(key=lambda row: alphabetically(row.member))
        current, address = self._pace_controls.lesson, join_address(code)
        return render(
            "teacher/live",
            pace_controls=self._pace_controls.render(),
            led_index=self._pace_controls.led_index
            if current and current.id == lesson.id
            else None,
            lesson=lesson,
            current=current.id if current else "",
            lessons=list(grid.course.openings),
            title_of=lambda name: item_text.lesson_title(grid.course, name),
            there=Counter(each.lesson for each in self._statuses if not each.offline),
            choosing=self._choosing,
            rows=rows,
            finished=[grid.finished(lesson.id, step) for step in lesson.steps],
            seconds=learner_status.STUCK_SECONDS,
            replay=self._replayed(),
            code=spaced_code(code),
            address=public_address(),
            qr=qr_svg(address) if address and not rows else "",
        )


def _number(text: str) -> int:
    """A small whole number from its text, or -1 for anything else."""
    return int(text) if text.isdecimal() and len(text) < 10 else -1


TAB = LiveTab
