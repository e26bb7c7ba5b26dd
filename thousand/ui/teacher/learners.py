"""The learners tab: personal codes, the results as a file, and deleting."""

from __future__ import annotations

from datetime import date

from markupsafe import Markup

from thousand.classroom import results
from thousand.classroom.addresses import join_address, qr_svg
from thousand.classroom.class_editor import ClassEditor
from thousand.classroom.class_session import spaced_code
from thousand.classroom.name_order import alphabetically
from thousand.ui.kit.component import Event
from thousand.ui.kit.file_transfer import Download
from thousand.ui.kit.markup import render
from thousand.ui.page.base import PageMoved, Visitor
from thousand.ui.teacher.tab import Tab

THE_CLASS = "class"


class LearnersTab(Tab):
    """The list of a class's members, and what can be done to them and to the class."""

    def __init__(self, class_editor: ClassEditor, visitor: Visitor, query: dict[str, str]) -> None:
        super().__init__(class_editor, visitor, query)
        self._members = class_editor.members()
        self._open = ""
        """The id of the member whose code is shown, or `THE_CLASS` before it is deleted."""
        self._confirming = False
        self._download: Download | None = None

    def pulse(self) -> bool:
        before, self._members = self._members, self.class_editor.members()
        return [each.id for each in before] != [each.id for each in self._members]

    def on_show(self, event: Event) -> None:
        self._open, self._confirming, self._download = event.value, False, None

    def on_admit(self, event: Event) -> None:
        self.class_editor.admit(newcomers=event.value == "on")

    def on_export(self, event: Event) -> None:
        text = results.as_csv(self.class_editor, self.course)
        self._download = Download(f"thousand-class-{date.today()}.csv", text, "text/csv")

    def on_doom(self, event: Event) -> None:
        self._confirming = True

    def on_delete(self, event: Event) -> None:
        classes, snapshot = self.class_editor.classes, self.class_editor.snapshot
        if self._open == THE_CLASS:
            classes.delete(snapshot.id)
            raise PageMoved({"page": "teach"})
        for member in self._members:
            if self._confirming and str(member.id) == self._open:
                classes.remove_member(snapshot.id, member.id)
        self._open, self._members = "", self.class_editor.members()

    def render(self) -> Markup:
        shown = next((each for each in self._members if str(each.id) == self._open), None)
        address = join_address(shown.code) if shown else ""
        return render(
            "teacher/learners",
            snapshot=self.class_editor.snapshot,
            members=sorted(self._members, key=alphabetically),
            shown=shown,
            code=spaced_code(shown.code) if shown else "",
            qr=qr_svg(address) if address else "",
            confirming=self._confirming,
            deleting=self._open == THE_CLASS,
            download=self._download,
        )


TAB = LearnersTab
