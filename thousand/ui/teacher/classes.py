"""The teacher's first page: their classes, and a new one from a ready plan."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.classroom import plan_presets
from thousand.classroom.class_session import spaced_code
from thousand.classroom.class_snapshot import ClassSnapshot
from thousand.text.phrases import Phrase
from thousand.text.words import _
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import PageGone, PageMoved, Visitor
from thousand.ui.teacher.base_page import TeachersPage

SIGNED_OUT = Phrase(
    "teacher-signed-out",
    "This browser is no longer the teacher's. The private link opens it again.",
)


class ClassesPage(TeachersPage):
    """The list of a teacher's classes."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        snapshots = (ClassSnapshot(self.classes.database, row) for row in self.classes.all())
        """Each class, with its number of learners."""
        self.snapshots = [
            (snapshot, len(self.classes.members(snapshot.id))) for snapshot in snapshots
        ]
        """Each with its number of learners."""

    @property
    def title(self) -> str:
        return _("Your classes")

    def on_create(self, event: Event) -> None:
        if event.value in plan_presets.TITLES:
            added = self.classes.add(plan_presets.ready_plan(event.value).model_dump(mode="json"))
            raise PageMoved({"page": "teach", "class": str(added.id)})

    def on_sign_out(self, event: Event) -> None:
        self.visitor.class_session.device.sign_out()
        raise PageGone(SIGNED_OUT())

    def render(self) -> Markup:
        return render(
            "teacher/classes",
            snapshots=self.snapshots,
            ready=plan_presets.TITLES,
            spaced_code=spaced_code,
        )
