"""The page that stands in for a teacher's lesson while its notebook is run."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from markupsafe import Markup

from thousand.background import BackgroundJob
from thousand.teaching.course import Course
from thousand.text.phrases import Problem
from thousand.ui.course.lesson_page import LessonPage
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, PageMoved, Visitor


class LessonWaitingPage(Page):
    """Waits for a notebook's run, and then opens its address again."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str], course: Course) -> None:
        super().__init__(visitor, query)
        self._course = course
        self._job = BackgroundJob(partial(_make_run, course, query["lesson"]))

    @property
    def title(self) -> str:
        return self._course.title(self.query["lesson"])

    def catch_up(self) -> None:
        if self._job.result():
            raise PageMoved(self.query)

    def render(self) -> Markup:
        return render("course/lesson_running", title=self.title)


def _make_run(course: Course, name: str) -> bool:
    with suppress(Problem):  # The lesson's own page will show it.
        course.make_run(name)
    return True


def lesson_page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    """The lesson, or the page that waits for it."""
    course = visitor.learning.course(visitor.learning.rule_set(query.get("rules", "")).rules)
    if course.must_wait_for(query["lesson"]):
        return LessonWaitingPage(visitor, query, course)
    return LessonPage(visitor, query)
