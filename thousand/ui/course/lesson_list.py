"""The lessons as a learner stands in them, and where Continue leads."""

from __future__ import annotations

from typing import NamedTuple

from thousand.classroom.focus_changes import END
from thousand.teaching.notebooks import title_and_summary
from thousand.ui.page.base import Visitor


class LessonListing(NamedTuple):
    id: str
    number: int
    title: str
    summary: str
    under_way: bool
    finished: bool


class NextLesson(NamedTuple):
    lesson: LessonListing | None
    """`None` once every lesson is finished."""
    begun: bool
    """Whether the learner has worked on any lesson."""


def listings(visitor: Visitor) -> list[LessonListing]:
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


def onward(visitor: Visitor) -> NextLesson:
    """The lesson last worked on or, if that was left at its end, the next unfinished one."""
    lessons = listings(visitor)
    by_id = {lesson.id: lesson for lesson in lessons}
    last = next((by_id[n] for n in reversed(visitor.progress.places()) if n in by_id), None)
    if last and last.under_way:
        return NextLesson(last, begun=True)
    done = last.number if last else 0
    ahead = (lesson for lesson in (*lessons[done:], *lessons[:done]) if not lesson.finished)
    return NextLesson(next(ahead, None), begun=last is not None)
