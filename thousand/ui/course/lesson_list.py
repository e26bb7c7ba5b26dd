"""The list of lessons with a learner's progress in each, and the one that Continue leads to."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from thousand.storage.progress import Place
from thousand.teaching.lesson_progress import END, place_under
from thousand.teaching.notebooks import title_and_summary
from thousand.text.phrases import Problem
from thousand.ui.page.base import Visitor
from thousand.variants.rule_set import RuleSet


class LessonListing(NamedTuple):
    """One lesson in the list, with how far the learner has got."""

    id: str
    number: int
    title: str
    summary: str
    under_way: bool
    finished: bool


class LessonList(NamedTuple):
    """The lessons of a course, and where Continue leads."""

    lessons: list[LessonListing]
    upcoming: LessonListing | None
    """The lesson to open, or `None` once every lesson is finished."""
    begun: bool
    """Whether the learner has worked on any lesson."""


def places_under(rule_set: RuleSet, visitor: Visitor) -> dict[str, Place]:
    """The visitor's place in each lesson that they have begun, the latest last."""
    course, key, found = visitor.learning.course(rule_set.rules), rule_set.shared_key, {}
    for name, place in visitor.progress.places().items():
        if name in course.openings:
            found[name] = place
            with suppress(Problem):
                if place.rules != key:
                    found[name] = place_under(key, course.draft(name), place, visitor.progress)
    return found


def lesson_list(visitor: Visitor, rule_set: RuleSet) -> LessonList:
    """The lessons under some rules, and the one that Continue leads to.

    That is the one last worked on or, if it was left at its end, the next unfinished one. After a
    change of rules it is the first unfinished one.
    """
    places, openings = (
        places_under(rule_set, visitor),
        visitor.learning.course(rule_set.rules).openings,
    )
    lessons = [
        LessonListing(
            name,
            number,
            *title_and_summary(opening),
            under_way=name in places and places[name].step != END,
            finished=name in places and places[name].finished,
        )
        for number, (name, opening) in enumerate(openings.items(), 1)
    ]
    latest = next(reversed(places), "")
    has_changed = latest and visitor.progress.places()[latest].rules != rule_set.shared_key
    last = next((each for each in lessons if each.id == latest and not has_changed), None)
    if last and last.under_way:
        return LessonList(lessons, last, begun=True)
    done = last.number if last else 0
    ahead = (lesson for lesson in (*lessons[done:], *lessons[:done]) if not lesson.finished)
    return LessonList(lessons, next(ahead, None), begun=bool(places))
