"""The top of the live tab: what the class is on, and moving it on."""

from __future__ import annotations

import time

from markupsafe import Markup

from thousand.classroom import focus_changes, item_text
from thousand.classroom.progress_grid import ProgressGrid
from thousand.teaching.attempt import Attempt
from thousand.teaching.notebooks import Lesson
from thousand.ui.course.exercises.board import texts_in_words
from thousand.ui.course.exercises.figures import render_piece
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.teacher.attempt_replay import read_only_table
from thousand.ui.teacher.tab import Tab


class PaceControls(Component):
    """The buttons that move the class between items and steps, and that switch follow-me.

    A button names where it leads, so that a double tap moves the class once.
    """

    def __init__(self, tab: Tab, grid: ProgressGrid) -> None:
        self._tab, self._class_editor, self._grid = tab, tab.class_editor, grid
        self.showing = False
        """Whether the step that the learners see is unfolded."""

    @property
    def lesson(self) -> Lesson | None:
        """The lesson that the class is on."""
        item = self._class_editor.snapshot.item
        return self._grid.lesson(item.lesson) if item and item.kind == "lesson" else None

    @property
    def led_index(self) -> int | None:
        """The index of the step that everyone is held on, under follow-me."""
        lesson, focus = self.lesson, self._class_editor.snapshot.focus
        return focus_changes.step_index(lesson, focus) if lesson and focus.follow else None

    @property
    def minutes(self) -> int:
        """The whole minutes that the class has spent on its item."""
        snapshot = self._class_editor.snapshot
        return max(int(time.time() - snapshot.focus.since) // 60, 0) if snapshot.item else 0

    def on_item(self, event: Event) -> None:
        if self._class_editor.snapshot.plan.item(event.value):
            self._class_editor.change_focus(lambda focus: focus_changes.to_item(focus, event.value))
            self._tab.query.pop("lesson", None)

    def on_pace(self, event: Event) -> None:
        """Switch follow-me on or off.

        It starts at the first step that no more than half of the class has finished.
        """
        lesson, grid, step = self.lesson, self._grid, ""
        if lesson:
            half = len(grid.members) / 2
            ahead = (s.id for s in lesson.steps if grid.finished(lesson.id, s) <= half)
            step = next(ahead, "")
        follow = event.value == "follow"
        self._class_editor.change_focus(
            lambda focus: focus_changes.with_pace(focus, follow=follow, step=step)
        )

    def on_step(self, event: Event) -> None:
        lesson = self.lesson
        if lesson and self.led_index is not None and event.value in focus_changes.step_ids(lesson):
            self._class_editor.change_focus(lambda focus: focus_changes.to_step(focus, event.value))

    def on_show_step(self, event: Event) -> None:
        self.showing = event.value == "on"

    def _item_address(self) -> str:
        """The address of the tab where the class's item is run. Empty if it needs none."""
        snapshot, address = self._class_editor.snapshot, self._tab.address
        item = snapshot.item
        if snapshot.focus.question is not None:
            return address("question")
        if item and item.kind == "tables":
            return address("tables")
        if item and item.kind == "question":
            return address("question", lesson=item.lesson, step=item.step)
        return address("deals", deals=item.id) if item and item.kind == "deals" else ""

    def _step(self) -> Markup:
        lesson, at = self.lesson, self.led_index
        if lesson is None or at is None:
            return Markup()
        step = lesson.steps[at] if at < len(lesson.steps) else None
        return render(
            "teacher/step_preview",
            ids=focus_changes.step_ids(lesson),
            at=at,
            ask=" ".join(texts_in_words(step.task, step.task.ask)) if step else "",
            finished=self._grid.finished(lesson.id, step) if step else None,
            learners=len(self._grid.members),
            showing=self.showing,
            prose=map(render_piece, step.prose if step else lesson.closing),
            table=read_only_table(Attempt(step.task)) if step and self.showing else "",
        )

    def render(self) -> Markup:
        snapshot = self._class_editor.snapshot
        item, parts = snapshot.item, snapshot.plan.items
        at = parts.index(item) if item else -1
        return render(
            "teacher/pace_controls",
            item=item,
            focus=snapshot.focus,
            title_of=lambda each: item_text.title_of(each, self._grid.course),
            note=item_text.note_of(item) if item else "",
            minutes=self.minutes,
            previous=parts[at - 1] if at > 0 else None,
            following=parts[at + 1] if at + 1 < len(parts) else None,
            item_address=self._item_address(),
            step=self._step(),
        )
