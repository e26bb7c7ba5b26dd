"""The scorekeeper, for real cards at a real table: the list of sheets, or with `sheet` one."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.rules import Rules
from thousand.ui.kit.component import Event
from thousand.ui.page.base import Page, Visitor
from thousand.ui.scorekeeper.follow_page import FollowPage
from thousand.ui.scorekeeper.sheet_list import SheetListPage
from thousand.ui.scorekeeper.sheet_page import SheetPage


class ScorekeeperPage(Page):
    """The page that shows the list, and goes to a sheet as soon as one is begun or imported."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        self._shown = (SheetPage if "sheet" in query else SheetListPage)(visitor, query)
        super().__init__(visitor, self._shown.query)

    @property
    def title(self) -> str:
        return self._shown.title

    @property
    def rules_in_force(self) -> Rules:
        return self._shown.rules_in_force

    @property
    def screen(self) -> str:
        return self._shown.screen

    def handle(self, event: Event) -> None:
        self._shown.handle(event)
        if isinstance(self._shown, SheetListPage) and (added := self._shown.added):
            query = {"page": "scorekeeper", "sheet": str(added.id)}
            self._shown = SheetPage(self.visitor, query, self._shown.import_warnings)
        self.query = self._shown.query

    def render(self) -> Markup:
        return self._shown.render()


def page_for(query: Mapping[str, str]) -> type[Page]:
    return FollowPage if "follow" in query else ScorekeeperPage
