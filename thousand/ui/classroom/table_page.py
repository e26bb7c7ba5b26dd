"""A member's page during a round at the tables."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.classroom.table_rounds import TableRound
from thousand.rules import Rules
from thousand.storage.shared_tables import SharedTables
from thousand.ui.classroom.member_page import MembersPage
from thousand.ui.kit.markup import render
from thousand.ui.page.base import IN_A_GAME, Visitor
from thousand.ui.tables.table_view import TableView


class ClassTablePage(MembersPage):
    """The member's own table, or the wait for a seat or the first deal. No other can be seen.

    Whenever the teacher seats, moves or deals, the class changes, and so this is built anew.
    """

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        store = SharedTables(visitor.class_session.database)
        found = TableRound(store, self.snapshot.id, self.snapshot.focus.tables)
        place = found.place_of(self.member.learner)
        self._table = place[0] if place else None
        self._number = found.tables.index(place[0]) + 1 if place else 0
        self._view: TableView | None = None
        if self._table and self._table.snapshot.has_begun:
            self._view = TableView(self._table, self.member.learner, visitor.settings)

    @property
    def rules_in_force(self) -> Rules:
        return self._table.snapshot.game.rules if self._table else super().rules_in_force

    @property
    def place(self) -> tuple[str, str]:
        return IN_A_GAME

    @property
    def screen(self) -> str:
        return self._view.screen if self._view else "waiting for a table"

    def inner(self) -> TableView | None:
        return self._view

    def pulse(self) -> bool:
        if self._table and not self._view:
            self._table.refresh()
            self._table.check_in(self.member.learner)
        return super().pulse()

    def render(self) -> Markup:
        if self._view:
            return self._view.render()
        names = self._table.snapshot.names() if self._table else []
        return render("classroom/table_wait", number=self._number, names=names)
