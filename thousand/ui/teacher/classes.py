"""The teacher's first page: their classes, and a new one from a ready plan."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.classroom import ready
from thousand.classroom.entrance import spaced
from thousand.classroom.room import Room
from thousand.phrases import Phrase
from thousand.ui.component import Event
from thousand.ui.markup import render
from thousand.ui.pages.page import PageGone, PageMoved, Visitor
from thousand.ui.teacher.guard import TeachersPage
from thousand.words import _

SIGNED_OUT = Phrase(
    "teacher-signed-out",
    "This browser is no longer the teacher's. The private link opens it again.",
)


class ClassesPage(TeachersPage):
    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        rooms = (Room(self.classes.database, row) for row in self.classes.all())
        self.rooms = [(room, len(self.classes.members(room.id))) for room in rooms]
        """Each with its number of learners."""

    @property
    def title(self) -> str:
        return _("Your classes")

    def on_create(self, event: Event) -> None:
        if event.value in ready.TITLES:
            added = self.classes.add(ready.ready_plan(event.value).model_dump(mode="json"))
            raise PageMoved({"page": "teach", "class": str(added.id)})

    def on_sign_out(self, event: Event) -> None:
        self.visitor.entrance.device.sign_out()
        raise PageGone(SIGNED_OUT())

    def render(self) -> Markup:
        return render("teach_classes", rooms=self.rooms, ready=ready.TITLES, spaced=spaced)
