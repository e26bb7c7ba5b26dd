"""The list of lessons with a learner's progress in each, and the one that Continue leads to."""

from __future__ import annotations

from typing import NamedTuple

from thousand.classroom.focus_changes import END
from thousand.teaching.notebooks import title_and_summary
from thousand.ui.page.base import Visitor


class LessonListing(NamedTuple):
    """One lesson in the list, with how far the learner has got."""

    id: str
    number: int
    title: str
    summary: str
    under_way: bool
    finished: bool


class NextLesson(NamedTuple):
    """Where Continue leads."""

    lesson: LessonListing | None
    """The lesson to open, or `None` once every lesson is finished."""
    begun: bool
    """Whether the learner has worked on any lesson."""


def lesson_listings(visitor: Visitor) -> list[LessonListing]:
    places = visitor.progress.places()
    return [
        LessonListing(
            name,
            number,
            *title_and_summary(opening),
            under_way=name in places and places[name].step != END,
            finished=name in places and places[name].finished,
        )
        for number, (name, opening) in enumerate(visitor.course.openings.items(), 1)
    ]


def next_lesson(visitor: Visitor) -> NextLesson:
    """The lesson last worked on or, if that was left at its end, the next unfinished one."""
    lessons = lesson_listings(visitor)
    by_id = {lesson.id: lesson for lesson in lessons}
    last = next((by_id[n] for n in reversed(visitor.progress.places()) if n in by_id), None)
    if last and last.under_way:
        return NextLesson(last, begun=True)
    done = last.number if last else 0
    ahead = (lesson for lesson in (*lessons[done:], *lessons[:done]) if not lesson.finished)
    return NextLesson(next(ahead, None), begun=last is not None)
