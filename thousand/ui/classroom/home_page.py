"""A learner's view of the plan, with their personal code and their progress to take away."""

from __future__ import annotations

from urllib.parse import urlencode

from markupsafe import Markup

from thousand.classroom import item_text, plan_changes
from thousand.classroom.class_session import spaced_code
from thousand.classroom.plan import PlanItem
from thousand.ui.classroom.member_page import MembersPage
from thousand.ui.course.addresses import differences_address
from thousand.ui.course.lesson_list import places_under
from thousand.ui.kit.component import Event
from thousand.ui.kit.file_transfer import Download, progress_download
from thousand.ui.kit.markup import render


class ClassHome(MembersPage):
    """A member's home page in their class."""

    _download: Download | None = None
    _leaving = False

    def on_export(self, event: Event) -> None:
        self._download = progress_download(self.visitor.progress)

    def on_leaving(self, event: Event) -> None:
        self._leaving = event.value != "close"

    def on_leave(self, event: Event) -> None:
        if self._leaving:
            self.visitor.class_session.leave()

    def _address(self, item: PlanItem) -> str:
        """The link that starts an item. Empty for what a learner cannot start alone."""
        if item.kind == "differences":
            return differences_address(self.snapshot.rule_set)
        rules, course = self.snapshot.plan.rules, self.visitor.course
        query = {
            "lesson": {"page": "course", "lesson": item.lesson},
            "deals": {"page": "class", "deals": item.id},
            "practice": {"page": "practice", "rules": rules},
        }.get(item.kind)
        missing = item.kind == "lesson" and item.lesson not in course.openings
        return "?" + urlencode(query) if query and not missing else ""

    def render(self) -> Markup:
        snapshot, places = self.snapshot, places_under(self.snapshot.rule_set, self.visitor)
        finished = {name for name, place in places.items() if place.finished}
        done = {e.id for e in snapshot.plan.items if e.kind == "lesson" and e.lesson in finished}
        ahead = snapshot.plan.items[
            snapshot.plan.items.index(snapshot.item) if snapshot.item else 0 :
        ]
        led = snapshot.item if snapshot.focus.follow else None
        following = led and led.kind in ("lesson", "deals") and self._address(led)
        return render(
            "classroom/home",
            snapshot=snapshot,
            name=self.member.label,
            code=spaced_code(self.member.code),
            called=following or snapshot.focus.question is not None or snapshot.focus.tables,
            onward=next((e for e in ahead if self._address(e) and e.id not in done), None),
            timetable=plan_changes.timetable(snapshot.plan),
            done=done,
            title_of=lambda item: item_text.title_of(item, self.visitor.course),
            address=self._address,
            download=self._download,
            leaving=self._leaving,
        )
