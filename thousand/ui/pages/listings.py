"""The lessons as a learner stands in them, and where Continue leads."""

from __future__ import annotations

from typing import NamedTuple

from thousand.classroom.leading import END
from thousand.teaching.notebooks import title_and_summary
from thousand.ui.pages.page import Visitor


class Listing(NamedTuple):
    id: str
    number: int
    title: str
    summary: str
    under_way: bool
    finished: bool


class Onward(NamedTuple):
    lesson: Listing | None
    """`None` once every lesson is finished."""
    begun: bool
    """Whether the learner has worked on any lesson."""


def listings(visitor: Visitor) -> list[Listing]:
    places = visitor.progress.places()
    return [
        Listing(
            name,
            number,
            *title_and_summary(opening),
            under_way=name in places and places[name].step != END,
            finished=name in places and places[name].finished,
        )
        for number, (name, opening) in enumerate(visitor.course.openings.items(), 1)
    ]


def onward(visitor: Visitor) -> Onward:
    """The lesson last worked on or, if that was left at its end, the next unfinished one."""
    lessons = listings(visitor)
    by_id = {lesson.id: lesson for lesson in lessons}
    last = next((by_id[n] for n in reversed(visitor.progress.places()) if n in by_id), None)
    if last and last.under_way:
        return Onward(last, begun=True)
    done = last.number if last else 0
    ahead = (lesson for lesson in (*lessons[done:], *lessons[:done]) if not lesson.finished)
    return Onward(next(ahead, None), begun=last is not None)
