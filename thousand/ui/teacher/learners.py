"""The learners tab: personal codes, the results as a file, and deleting."""

from __future__ import annotations

from datetime import date

from markupsafe import Markup

from thousand.classroom import results
from thousand.classroom.addresses import join_address, qr_svg
from thousand.classroom.desk import Desk
from thousand.classroom.entrance import spaced
from thousand.classroom.roll import alphabetically
from thousand.ui.component import Event
from thousand.ui.markup import render
from thousand.ui.pages.page import PageMoved, Visitor
from thousand.ui.teacher.tab import Tab
from thousand.ui.transfer import Download

THE_CLASS = "class"


class LearnersTab(Tab):
    def __init__(self, desk: Desk, visitor: Visitor, query: dict[str, str]) -> None:
        super().__init__(desk, visitor, query)
        self._members = desk.members()
        self._open = ""
        """The id of the member whose code is shown, or `THE_CLASS` before it is deleted."""
        self._doomed = False
        self._download: Download | None = None

    def pulse(self) -> bool:
        before, self._members = self._members, self.desk.members()
        return [each.id for each in before] != [each.id for each in self._members]

    def on_show(self, event: Event) -> None:
        self._open, self._doomed, self._download = event.value, False, None

    def on_admit(self, event: Event) -> None:
        self.desk.admit(newcomers=event.value == "on")

    def on_export(self, event: Event) -> None:
        text = results.as_csv(self.desk, self.course)
        self._download = Download(f"thousand-class-{date.today()}.csv", text, "text/csv")

    def on_doom(self, event: Event) -> None:
        self._doomed = True

    def on_delete(self, event: Event) -> None:
        classes, room = self.desk.classes, self.desk.room
        if self._open == THE_CLASS:
            classes.delete(room.id)
            raise PageMoved({"page": "teach"})
        for member in self._members:
            if self._doomed and str(member.id) == self._open:
                classes.remove_member(room.id, member.id)
        self._open, self._members = "", self.desk.members()

    def render(self) -> Markup:
        shown = next((each for each in self._members if str(each.id) == self._open), None)
        address = join_address(shown.code) if shown else ""
        return render(
            "teach_learners",
            room=self.desk.room,
            members=sorted(self._members, key=alphabetically),
            shown=shown,
            code=spaced(shown.code) if shown else "",
            qr=qr_svg(address) if address else "",
            doomed=self._doomed,
            deleting=self._open == THE_CLASS,
            download=self._download,
        )


TAB = LearnersTab
