"""The teacher's ways of moving the class on. Each gives a new focus."""

from __future__ import annotations

import time

from thousand.classroom.plan import Focus
from thousand.teaching.lesson_progress import END
from thousand.teaching.notebooks import Lesson


def step_ids(lesson: Lesson) -> list[str]:
    return [*(step.id for step in lesson.steps), END]


def step_index(lesson: Lesson, focus: Focus) -> int:
    """The index of the step that follow-me is on, or 0 if the lesson has no such step."""
    ids = step_ids(lesson)
    return ids.index(focus.step) if focus.step in ids else 0


def _changed(focus: Focus, **changes: object) -> Focus:
    """The focus with these changes. Under follow-me, it also calls the learners' pages back."""
    changed = focus.model_copy(update=changes)
    return changed.calling() if changed.follow else changed


def to_item(focus: Focus, item: str) -> Focus:
    """The focus on another item of the plan. Any question that is showing is taken down."""
    if item == focus.item:
        return focus
    return _changed(focus, item=item, since=time.time(), step="", question=None, shown_deal=None)


def to_step(focus: Focus, step: str) -> Focus:
    return _changed(focus, step=step)


def with_pace(focus: Focus, *, follow: bool, step: str) -> Focus:
    """The focus with follow-me on or off.

    `step` is where to start, unless the teacher has already led this lesson.
    """
    if follow == focus.follow:
        return focus
    return _changed(focus, follow=follow, step=focus.step or (step if follow else ""))
