"""The base classes of the pages that only a teacher's browser gets."""

from __future__ import annotations

from collections.abc import Mapping

from thousand.classroom.class_editor import ClassEditor
from thousand.rules import Rules
from thousand.storage.classes import NO_SUCH_CLASS, Classes
from thousand.text.phrases import Phrase, Problem
from thousand.ui.kit.component import Event
from thousand.ui.page.base import Page, PageGone, Visitor

TEACHERS_ONLY = Phrase(
    "teachers-only",
    "This page is for the teacher. Open the private link that “thousand workshop” printed.",
)


class TeachersPage(Page):
    """A page that needs the teacher's key, or a browser that has signed in with it.

    The key is taken out of the address at once, since the screen may be on a projector.
    """

    is_teachers = True

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        if "key" in query:
            visitor.class_session.sign_in(self.query.pop("key"))
        teacher = visitor.class_session.device.teacher()
        if teacher is None:
            raise Problem(TEACHERS_ONLY())
        self.classes = Classes(visitor.class_session.database, teacher)

    def refresh(self) -> bool:
        """Check the sign-in before each event and pulse, and say whether anything has changed."""
        if self.visitor.class_session.device.teacher() != self.classes.teacher:
            raise PageGone(TEACHERS_ONLY())
        return False

    def handle(self, event: Event) -> None:
        self.refresh()
        super().handle(event)

    def pulse(self) -> bool:
        return self.refresh() | super().pulse()


class ClassEditorPage(TeachersPage):
    """A teacher's page about one class: that of the address, or else the newest."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        ids = [row.id for row in self.classes.all()]
        fitting = [each for each in ids if query.get("class", str(each)) == str(each)]
        if not fitting:
            raise Problem(NO_SUCH_CLASS())
        self.class_editor = ClassEditor(self.classes, fitting[0])
        self.query["class"] = str(fitting[0])

    @property
    def rules_in_force(self) -> Rules:
        return self.class_editor.snapshot.rule_set.rules

    def refresh(self) -> bool:
        super().refresh()
        try:
            return self.class_editor.refresh()
        except Problem as problem:
            gone = problem.reason.phrase is NO_SUCH_CLASS
            raise PageGone(problem.reason) if gone else problem from None
