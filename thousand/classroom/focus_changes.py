"""The teacher's ways of moving the room on. Each gives a new focus."""

from __future__ import annotations

import time

from thousand.classroom.plan import Focus
from thousand.teaching.notebooks import Lesson

END = "(end)"
"""The step after a lesson's last exercise."""


def step_ids(lesson: Lesson) -> list[str]:
    return [*(step.id for step in lesson.steps), END]


def step_index(lesson: Lesson, focus: Focus) -> int:
    """Where follow-me is in the room's lesson: at its start, if the step is not one of its own."""
    ids = step_ids(lesson)
    return ids.index(focus.step) if focus.step in ids else 0


def _changed(focus: Focus, **changes: object) -> Focus:
    changed = focus.model_copy(update=changes)
    return changed.calling() if changed.follow else changed


def to_item(focus: Focus, item: str) -> Focus:
    """A question that is still before the room is taken down."""
    if item == focus.item:
        return focus
    return _changed(focus, item=item, since=time.time(), step="", question=None)


def to_step(focus: Focus, step: str) -> Focus:
    return _changed(focus, step=step)


def paced(focus: Focus, *, follow: bool, step: str) -> Focus:
    """`step` is where to start, unless the teacher has already led this lesson."""
    if follow == focus.follow:
        return focus
    return _changed(focus, follow=follow, step=focus.step or (step if follow else ""))
