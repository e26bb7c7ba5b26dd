"""The home page: one tap to the next lesson, and one to the table."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.ui.markup import render
from thousand.ui.pages.listings import onward
from thousand.ui.pages.page import Page, Visitor


class HomePage(Page):
    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._latest = next(iter(visitor.games.all(1)), None)
        entrance = visitor.entrance
        is_newcomer = entrance.room is None and entrance.device.teacher() is None
        self._can_join = is_newcomer and entrance.device.is_any_class_open()

    def render(self) -> Markup:
        return render(
            "home", onward=onward(self.visitor), latest=self._latest, can_join=self._can_join
        )


def page_for(query: Mapping[str, str]) -> type[Page]:
    return HomePage
