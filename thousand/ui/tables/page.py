"""The pages of `?page=table`: a visitor's tables, and one table from its lobby to its end."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from urllib.parse import urlencode

from markupsafe import Markup

from thousand.classroom.addresses import address_to_share, is_loopback, qr_svg
from thousand.parsing.names import LONG_NAME, LONGEST_NAME, folded, tidy
from thousand.rules import Rules
from thousand.seating import LEVELS
from thousand.storage.shared_tables import SharedTables
from thousand.tables.table import HOST, SharedTable
from thousand.text import words
from thousand.text.phrases import Phrase, Problem
from thousand.text.words import _
from thousand.ui.course.exercises.figures import render_comparison
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.forms import index_in
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, PageMoved, Visitor
from thousand.ui.tables.table_view import TableView, refresh_or_leave
from thousand.variants.rule_set import RuleSet

NAME = "name"
"""The preference that holds the name under which a visitor last sat down."""
MOST_LISTED = 20

NO_NAME = Phrase("guest-needs-a-name", "Type your name, so that the others know you.")
NAME_TAKEN = Phrase("name-taken", "Someone at this table has that name. Add a letter to yours.")


def _query_of(table: SharedTable) -> dict[str, str]:
    return {"page": "table", "code": table.snapshot.row.code}


class TablesPage(Page):
    """Where a table is opened, above those at which the visitor sits."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._store = SharedTables(visitor.class_session.database)
        self._device = visitor.class_session.device.id
        self._chosen, self._has_picked = visitor.rules_named(query.get("rules")), False
        ids = self._store.of_learner(self._device)[:MOST_LISTED]
        self._tables = [SharedTable(self._store, each) for each in ids]

    @property
    def title(self) -> str:
        return _("Play with friends")

    @property
    def rules_in_force(self) -> Rules:
        return self._chosen.rules

    def on_rules(self, event: Event) -> None:
        self._chosen, self._has_picked = self.visitor.library.find(event.value), True

    def on_host(self, event: Event) -> None:
        name = self.visitor.preferences.chosen(NAME)
        raise PageMoved(_query_of(SharedTable.open(self._store, self._chosen, self._device, name)))

    def render(self) -> Markup:
        return render(
            "tables/tables",
            sets=self.visitor.library.all(),
            chosen=self._chosen,
            picked=self._has_picked,
            tables=[(each.snapshot, "?" + urlencode(_query_of(each))) for each in self._tables],
            device=self._device,
            title_of=words.rules_title,
        )


class TablePage(Page):
    """One table, for whoever has its invitation. They sit if there is room, and else look on."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        store, self._device = (
            SharedTables(visitor.class_session.database),
            visitor.class_session.device.id,
        )
        self._table = SharedTable(store, store.invited_to(query["code"]))
        if "key" in query:
            self._table.recover(query["key"], self._device)
        self.query = _query_of(self._table)
        self._view: TableView | None = None
        self._refusal, self._is_leaving = "", False
        self._drawn: object = None
        self.catch_up()

    @property
    def title(self) -> str:
        return _("Play with friends")

    @property
    def rules_in_force(self) -> Rules:
        return self._table.snapshot.game.rules

    @property
    def screen(self) -> str:
        return f"{self._table.id} {self._view.screen if self._view else 'lobby'}"

    def inner(self) -> Component | None:
        return self._view

    def catch_up(self) -> None:
        if self._view:
            return
        refresh_or_leave(self._table)
        self._table.check_in(self._device)
        if self._table.snapshot.has_begun:
            self._view = TableView(self._table, self._device, self.visitor.settings)
            self._view.menu_extras = lambda: self._render("tables/menu_extras")

    def _look(self) -> object:
        now = self._table.snapshot
        return now.row.changes, [*map(now.is_away, now.seats)]

    def pulse(self) -> bool:
        if self._view:
            return self._view.pulse()
        self.catch_up()
        return self._look() != self._drawn

    def probe(self) -> Callable[[], bool]:
        table, known = self._table, self._table.snapshot.row.changes
        return self._view.probe() if self._view else lambda: table.has_changed_since(known)

    def on_sit(self, event: Event) -> None:
        now, name = self._table.snapshot, tidy(event.value)
        others = (each.name for each in now.seats.values() if each.learner != self._device)
        self._refusal = ""
        try:
            if not name or len(name) > LONGEST_NAME:
                raise Problem(LONG_NAME(most=LONGEST_NAME) if name else NO_NAME())
            if folded(name) in map(folded, others):
                raise Problem(NAME_TAKEN())
            self._table.sit(self._device, name)
        except Problem as problem:
            self._refusal = words.say(problem.reason)
        else:
            self.visitor.preferences.choose(NAME, name)

    def on_choose(self, event: Event) -> None:
        name, _space, value = event.value.partition(" ")
        if name == "hints":
            self._table.choose(self._device, hints=value == "on")
        elif name == "level" and value in LEVELS:
            self._table.choose(self._device, level=value)

    def on_send_away(self, event: Event) -> None:
        if (seat := index_in(event.value, len(self._table.snapshot.all_seats))) is not None:
            self._table.send_away(self._device, seat)

    def on_start(self, event: Event) -> None:
        if not self._table.snapshot.has_begun:
            self._table.start(self._device)

    def on_leave(self, event: Event) -> None:
        """Leave. Once the game has begun, that takes a second press."""
        if self._view and event.value != "sure":
            self._is_leaving = True
            return
        self._table.leave(self._device)
        raise PageMoved({"page": "table"})

    def on_act(self, event: Event) -> None:
        if event.value == "continue" and self._table.snapshot.game.winners:
            if code := self._table.rematch(self._device):
                raise PageMoved({"page": "table", "code": code})
        elif self._view:
            self._view.handle(event)

    @cached_property
    def _invitation(self) -> str:
        return f"{address_to_share()}?{urlencode(self.query)}"

    @cached_property
    def _qr(self) -> Markup:
        return qr_svg(self._invitation) if address_to_share() else Markup()

    @cached_property
    def _rule_set(self) -> RuleSet:
        return RuleSet.shared(self._table.snapshot.state.rules)

    def _render(self, template: str, **more: object) -> Markup:
        now = self._table.snapshot
        seat = now.seat_of(self._device)
        return render(
            template,
            now=now,
            seat=seat,
            invitation=self._invitation,
            own_link="" if seat is None else f"{self._invitation}&key={now.seats[seat].key}",
            is_leaving=self._is_leaving,
            **more,
        )

    def render(self) -> Markup:
        if self._view:
            return self._view.render()
        self._drawn, learnt = self._look(), self.visitor.learning.rule_set()
        is_new = learnt.rules.settings() != self._rule_set.rules.settings()
        return self._render(
            "tables/lobby",
            is_host=self._table.snapshot.seat_of(self._device) == HOST,
            names=self._table.snapshot.names(),
            known_name=self.visitor.preferences.chosen(NAME),
            refusal=self._refusal,
            longest=LONGEST_NAME,
            qr=self._qr,
            is_loopback=is_loopback(self._invitation),
            rule_set=self._rule_set,
            learnt=learnt,
            differences=render_comparison([learnt, self._rule_set]) if is_new else "",
        )


def page_for(query: Mapping[str, str]) -> type[Page]:
    return TablePage if "code" in query else TablesPage
