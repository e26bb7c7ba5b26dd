"""The teacher's dashboard: one class, and a tab for each part of the work."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module

from markupsafe import Markup

from thousand.classroom.entrance import spaced
from thousand.phrases import N_, Problem
from thousand.ui.links import NO_SUCH_PAGE, alike
from thousand.ui.markup import render
from thousand.ui.pages.page import Page, PageMaker, Visitor
from thousand.ui.teacher.classes import ClassesPage
from thousand.ui.teacher.guard import DeskPage
from thousand.ui.teacher.tab import Tab

TABS = {
    "plan": N_("Plan"),
    "exercises": N_("Own exercises"),
    "printing": N_("Print"),
    "live": N_("Live"),
    "question": N_("Ask the room"),
    "deals": N_("Same deals"),
    "learners": N_("Learners"),
}
"""Each is a module of `ui.teacher` with a `TAB`, imported when it is first opened."""


class Dashboard(DeskPage):
    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._name = query.get("tab", "plan")
        if self._name not in TABS:
            raise Problem(NO_SUCH_PAGE(name=self._name[:80], near=alike(self._name, TABS)))
        kind: type[Tab] = import_module(f"thousand.ui.teacher.{self._name}").TAB
        self._tab = kind(self.desk, visitor, self.query)

    @property
    def title(self) -> str:
        return self.desk.room.title

    @property
    def screen(self) -> str:
        return f"teach {self._name} {self._tab.screen}"

    def inner(self) -> Tab:
        return self._tab

    def render(self) -> Markup:
        room = self.desk.room
        return render(
            "teach", room=room, code=spaced(room.code), tabs=TABS, name=self._name, tab=self._tab
        )


def _by_private_link(visitor: Visitor, query: Mapping[str, str]) -> Page:
    """A teacher with one class has nothing to choose."""
    page = ClassesPage(visitor, query)
    if len(page.rooms) != 1:
        return page
    _room, learners = page.rooms[0]
    return Dashboard(visitor, {"tab": "live" if learners else "plan", **page.query})


def page_for(query: Mapping[str, str]) -> PageMaker:
    if "class" in query:
        return Dashboard
    return _by_private_link if "key" in query else ClassesPage
