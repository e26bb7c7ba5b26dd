"""The teacher's dashboard: one class, and a tab for each part of the work."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module

from markupsafe import Markup

from thousand.classroom.class_session import spaced_code
from thousand.text.phrases import N_, Problem
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, PageMaker, Visitor
from thousand.ui.page.link_checks import NO_SUCH_PAGE, similar_name
from thousand.ui.teacher.base_page import ClassEditorPage
from thousand.ui.teacher.classes import ClassesPage
from thousand.ui.teacher.tab import Tab

TABS = {
    "plan": N_("Plan"),
    "exercises": N_("Own exercises"),
    "printing": N_("Print"),
    "live": N_("Live"),
    "question": N_("Ask the room"),
    "deals": N_("Same deals"),
    "tables": N_("Tables"),
    "learners": N_("Learners"),
}
"""The title of each tab.

Each is a module of `ui.teacher` with a `TAB`, imported when it is first opened.
"""


class Dashboard(ClassEditorPage):
    """The page of one class, with the tab that its address names."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._name = query.get("tab", "plan")
        if self._name not in TABS:
            raise Problem(NO_SUCH_PAGE(name=self._name[:80], near=similar_name(self._name, TABS)))
        kind: type[Tab] = import_module(f"thousand.ui.teacher.{self._name}").TAB
        self._tab = kind(self.class_editor, visitor, self.query)

    @property
    def title(self) -> str:
        return self.class_editor.snapshot.title

    @property
    def screen(self) -> str:
        return f"teach {self._name} {self._tab.screen}"

    def inner(self) -> Tab:
        return self._tab

    def render(self) -> Markup:
        snapshot = self.class_editor.snapshot
        return render(
            "teacher/dashboard",
            snapshot=snapshot,
            code=spaced_code(snapshot.code),
            tabs=TABS,
            name=self._name,
            tab=self._tab,
        )


def _by_private_link(visitor: Visitor, query: Mapping[str, str]) -> Page:
    """The list of classes, or the dashboard if the teacher has only one class."""
    page = ClassesPage(visitor, query)
    if len(page.snapshots) != 1:
        return page
    _snapshot, learners = page.snapshots[0]
    return Dashboard(visitor, {"tab": "live" if learners else "plan", **page.query})


def page_for(query: Mapping[str, str]) -> PageMaker:
    if "class" in query:
        return Dashboard
    return _by_private_link if "key" in query else ClassesPage
