"""A learner's view of the plan, with their personal code and their progress to take away."""

from __future__ import annotations

from urllib.parse import urlencode

from markupsafe import Markup

from thousand.classroom import items, planning
from thousand.classroom.entrance import spaced
from thousand.classroom.plan import Item
from thousand.rules.templates import DEFAULT
from thousand.ui.classroom.member import MembersPage
from thousand.ui.component import Event
from thousand.ui.markup import render
from thousand.ui.transfer import Download, progress_download


class ClassHome(MembersPage):
    _download: Download | None = None
    _leaving = False

    def on_export(self, event: Event) -> None:
        self._download = progress_download(self.visitor.progress)

    def on_leaving(self, event: Event) -> None:
        self._leaving = event.value != "close"

    def on_leave(self, event: Event) -> None:
        if self._leaving:
            self.visitor.entrance.leave()

    def _address(self, item: Item) -> str:
        """Empty for what a learner cannot start alone."""
        rules, course = self.room.plan.rules, self.visitor.course
        query = {
            "lesson": {"page": "course", "lesson": item.lesson},
            "deals": {"page": "class", "deals": item.id},
            "practice": {"page": "practice", "rules": rules},
            "differences": {"page": "compare", "rules": f"{DEFAULT},{rules}", "view": "lesson"},
        }.get(item.kind)
        missing = item.kind == "lesson" and item.lesson not in course.openings
        return "?" + urlencode(query) if query and not missing else ""

    def render(self) -> Markup:
        room, places = self.room, self.visitor.progress.places()
        finished = {name for name, place in places.items() if place.finished}
        done = {e.id for e in room.plan.items if e.kind == "lesson" and e.lesson in finished}
        ahead = room.plan.items[room.plan.items.index(room.item) if room.item else 0 :]
        led = room.item if room.focus.follow else None
        following = led and led.kind in ("lesson", "deals") and self._address(led)
        return render(
            "class_home",
            room=room,
            name=self.member.label,
            code=spaced(self.member.code),
            called=following or room.focus.question is not None,
            onward=next((e for e in ahead if self._address(e) and e.id not in done), None),
            timetable=planning.timetable(room.plan),
            done=done,
            title_of=lambda item: items.title_of(item, self.visitor.course),
            address=self._address,
            download=self._download,
            leaving=self._leaving,
        )
