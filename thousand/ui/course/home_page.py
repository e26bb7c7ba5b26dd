"""The home page: one tap to the next lesson, and one to the table."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from markupsafe import Markup

from thousand.ui.course.addresses import course_address
from thousand.ui.course.lesson_list import lesson_list
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, Visitor
from thousand.ui.page.hosting import has_server


class HomePage(Page):
    """The first page, with links to the next lesson, the latest game and any open class."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        visitor.learning.rule_set(query.get("rules", ""))  # Unknown rules are refused here.
        self._latest = next(iter(visitor.games.all(1, coached=False)), None)
        class_session = visitor.class_session
        is_newcomer = class_session.snapshot is None and class_session.device.teacher() is None
        self._can_join = is_newcomer and class_session.device.is_any_class_open()

    def render(self) -> Markup:
        rule_set = self.visitor.learning.rule_set(self.query.get("rules", ""))
        return render(
            "course/home",
            has_server=has_server(),
            listed=lesson_list(self.visitor, rule_set),
            rule_set=rule_set,
            address=partial(course_address, self.query),
            latest=self._latest,
            can_join=self._can_join,
        )


def page_for(query: Mapping[str, str]) -> type[Page]:
    return HomePage
