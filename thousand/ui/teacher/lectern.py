"""The top of the live tab: what the room is on, and moving it on."""

from __future__ import annotations

import time

from markupsafe import Markup

from thousand.classroom import items, leading
from thousand.classroom.grid import Grid
from thousand.teaching.attempt import Attempt
from thousand.teaching.notebooks import Lesson
from thousand.ui.component import Component, Event
from thousand.ui.lessons.board import said
from thousand.ui.lessons.figures import drawn
from thousand.ui.markup import render
from thousand.ui.teacher.attempt import still_table
from thousand.ui.teacher.tab import Tab


class Lectern(Component):
    """A button names where it leads, so that a double tap moves the room once."""

    def __init__(self, tab: Tab, grid: Grid) -> None:
        self._tab, self._desk, self._grid = tab, tab.desk, grid
        self.showing = False
        """Whether the step that the learners see is unfolded."""

    @property
    def lesson(self) -> Lesson | None:
        """The lesson that the room is on."""
        item = self._desk.room.item
        return self._grid.lesson(item.lesson) if item and item.kind == "lesson" else None

    @property
    def led(self) -> int | None:
        """The step that everyone is held on."""
        lesson, focus = self.lesson, self._desk.room.focus
        return leading.step_index(lesson, focus) if lesson and focus.follow else None

    @property
    def minutes(self) -> int:
        room = self._desk.room
        return max(int(time.time() - room.focus.since) // 60, 0) if room.item else 0

    def on_item(self, event: Event) -> None:
        if self._desk.room.plan.item(event.value):
            self._desk.refocus(lambda focus: leading.to_item(focus, event.value))
            self._tab.query.pop("lesson", None)

    def on_pace(self, event: Event) -> None:
        """Follow-me starts at the first step that no more than half of the room has finished."""
        lesson, grid, step = self.lesson, self._grid, ""
        if lesson:
            half = len(grid.members) / 2
            ahead = (s.id for s in lesson.steps if grid.finished(lesson.id, s) <= half)
            step = next(ahead, "")
        follow = event.value == "follow"
        self._desk.refocus(lambda focus: leading.paced(focus, follow=follow, step=step))

    def on_step(self, event: Event) -> None:
        lesson = self.lesson
        if lesson and self.led is not None and event.value in leading.step_ids(lesson):
            self._desk.refocus(lambda focus: leading.to_step(focus, event.value))

    def on_show_step(self, event: Event) -> None:
        self.showing = event.value == "on"

    def _way_in(self) -> str:
        """The tab where the room's item is run."""
        room, address = self._desk.room, self._tab.address
        item = room.item
        if room.focus.question is not None:
            return address("question")
        if item and item.kind == "question":
            return address("question", lesson=item.lesson, step=item.step)
        return address("deals", deals=item.id) if item and item.kind == "deals" else ""

    def _step(self) -> Markup:
        lesson, at = self.lesson, self.led
        if lesson is None or at is None:
            return Markup()
        step = lesson.steps[at] if at < len(lesson.steps) else None
        return render(
            "teach_step",
            ids=leading.step_ids(lesson),
            at=at,
            ask=" ".join(said(step.task, step.task.ask)) if step else "",
            finished=self._grid.finished(lesson.id, step) if step else None,
            learners=len(self._grid.members),
            showing=self.showing,
            prose=map(drawn, step.prose if step else lesson.closing),
            table=still_table(Attempt(step.task)) if step and self.showing else "",
        )

    def render(self) -> Markup:
        room = self._desk.room
        item, parts = room.item, room.plan.items
        at = parts.index(item) if item else -1
        return render(
            "teach_lectern",
            item=item,
            focus=room.focus,
            title_of=lambda each: items.title_of(each, self._grid.course),
            note=items.note_of(item) if item else "",
            minutes=self.minutes,
            previous=parts[at - 1] if at > 0 else None,
            following=parts[at + 1] if at + 1 < len(parts) else None,
            way_in=self._way_in(),
            step=self._step(),
        )
