"""The rules editor's page: which of its views an address names, and moving between them."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.rules import Rules
from thousand.ui.kit.component import Event
from thousand.ui.page.base import Page, Visitor
from thousand.ui.rules.base_view import EditorView
from thousand.ui.rules.library_view import LibraryView
from thousand.ui.rules.questions_view import QuestionsView
from thousand.ui.rules.rule_set_view import RuleSetView


class RulesPage(Page):
    """The page that shows one view of the editor at a time."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._view = self._view_of(query)
        self.query = self._view.query

    def _view_of(self, query: Mapping[str, str]) -> EditorView:
        if "ask" in query:
            return QuestionsView(self.visitor, query)
        return (RuleSetView if "rules" in query else LibraryView)(self.visitor, query)

    def handle(self, event: Event) -> None:
        old = self._view
        old.handle(event)
        if old.next_query:
            self._view = self._view_of(old.next_query)
            self._view.notice = old.notice
        self.query = self._view.query

    @property
    def title(self) -> str:
        return self._view.title

    @property
    def rules_in_force(self) -> Rules:
        return self._view.rules_in_force

    @property
    def screen(self) -> str:
        return self._view.screen

    def render(self) -> Markup:
        return self._view.render()


def page_for(query: Mapping[str, str]) -> type[Page]:
    return RulesPage
