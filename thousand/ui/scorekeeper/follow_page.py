"""Someone else's score sheet, followed by its link. It cannot be changed from here."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.rules import Rules
from thousand.text.phrases import Problem
from thousand.text.words import _
from thousand.ui.kit.component import Component
from thousand.ui.page.base import Page, PageGone, Visitor
from thousand.ui.scorekeeper.sheet_view import SheetView


class FollowPage(Page):
    """A shared sheet, drawn again whenever its keeper changes it or begins a rematch."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._code = query["follow"][:64]
        self._view = SheetView(visitor.sheets.followed(self._code))

    @property
    def title(self) -> str:
        return _("Score sheet")

    @property
    def rules_in_force(self) -> Rules:
        return self._view.tally.sheet.rules

    def inner(self) -> Component:
        return self._view

    def pulse(self) -> bool:
        try:
            stored = self.visitor.sheets.followed(self._code)
        except Problem as problem:
            if problem.reason.id != "sheet-not-shared":
                raise
            raise PageGone(problem.reason) from None
        is_new = stored != self._view.stored
        if is_new:
            self._view = SheetView(stored)
        return is_new

    def render(self) -> Markup:
        return self._view.render()
