"""The tab on which the teacher seats the room, and sees and steers every table."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable

from markupsafe import Markup

from thousand.classroom import table_results, table_rounds
from thousand.classroom.class_editor import ClassEditor
from thousand.classroom.learner_status import LEFT_SECONDS
from thousand.classroom.progress_grid import ProgressGrid
from thousand.classroom.table_rounds import Place
from thousand.storage.classes import Member
from thousand.text.phrases import Problem
from thousand.ui.kit.component import Event
from thousand.ui.kit.forms import index_in
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.tables.table_view import NOT_YET, TableView
from thousand.ui.teacher.tab import Tab

_OPTIONS = {"cards": ("same", "own"), "deals": ("3", "1", "6", "game"), "hints": ("on", "off")}
"""The values of each option of a new round, with its default first."""
SLOW_SECONDS = 20
"""How long a table must have waited for someone before the time is shown."""


class TablesTab(Tab):
    """The round that is under way, or the options of the next one above the results of the last."""

    def __init__(self, class_editor: ClassEditor, visitor: Visitor, query: dict[str, str]) -> None:
        super().__init__(class_editor, visitor, query)
        self._options = {name: values[0] for name, values in _OPTIONS.items()}
        self._round = next(reversed(table_rounds.all_rounds(class_editor)), None)
        self._watched: TableView | None = None
        self._moving: Member | None = None

    @property
    def screen(self) -> str:
        return "watching" if self._watched else ""

    @property
    def _is_running(self) -> bool:
        return bool(self._round and self._round.id == self.class_editor.snapshot.focus.tables)

    def inner(self) -> TableView | None:
        return self._watched

    def pulse(self) -> bool:
        """Always draw again, since the waits grow. HTML that has not changed is not sent."""
        self.catch_up()
        super().pulse()
        return True

    def catch_up(self) -> None:
        if not self._is_running:
            self._round = table_rounds.current_round(self.class_editor) or self._round
        if self._round:
            self._round.refresh()

    def on_set(self, event: Event) -> None:
        name, _space, value = event.value.partition(" ")
        if value in _OPTIONS.get(name, ()):
            self._options[name] = value

    def on_seat_all(self, event: Event) -> None:
        """Seat whoever is in the room: at random, or beside those who have got as far."""
        if self.class_editor.snapshot.focus.tables:
            return
        members = self.class_editor.members()
        present = [each for each in members if time.time() - each.seen <= LEFT_SECONDS] or members
        secrets.SystemRandom().shuffle(present)
        if event.value == "progress":
            present.sort(key=self._progress_of(), reverse=True)
        deals = self._options["deals"]
        table_rounds.seat_class(
            self.class_editor,
            present,
            same_deals=self._options["cards"] == "same",
            deals=int(deals) if deals.isdecimal() else None,
            hints=self._options["hints"] == "on",
        )

    def _progress_of(self) -> Callable[[Member], int]:
        grid = ProgressGrid(self.class_editor.database, self.class_editor.snapshot.id, self.course)
        lessons = list(grid.lessons_begun())
        return lambda member: sum(
            cell.state == "done" for lesson in lessons for cell in grid.cells(member, lesson)
        )

    def on_steer(self, event: Event) -> None:
        if not (self._round and self._is_running):
            return
        if event.value == "end":
            table_rounds.end_round(self.class_editor)
        elif event.value == "deal":
            self._round.steer(deal=True)
            self.class_editor.change_focus(lambda focus: focus.calling())
        elif event.value in ("pause", "go-on"):
            self._round.steer(paused=event.value == "pause")

    def _place(self, text: str) -> Place | None:
        """A table and a number, from the table's index and that number."""
        first, _space, second = text.partition(" ")
        tables = self._round.tables if self._round else []
        at, number = index_in(first, len(tables)), index_in(second or "0", 10_000)
        return None if at is None or number is None else (tables[at], number)

    def on_pick(self, event: Event) -> None:
        """Pick the person in a seat to move, or else the seat to move the picked person to."""
        place, moving, self._moving = self._place(event.value), self._moving, None
        if (
            not (place and self._round and self._is_running)
            or place[1] not in place[0].snapshot.all_seats
        ):
            return
        if moving:
            self._round.move(moving, place)
            self.class_editor.notify_learners()
        elif person := place[0].snapshot.seats.get(place[1]):
            members = self.class_editor.members()
            self._moving = next((each for each in members if each.learner == person.learner), None)

    def on_seat_late(self, event: Event) -> None:
        for member in self.class_editor.members():
            if str(member.id) == event.value and self._round and self._is_running:
                self._round.seat_late(member)
                self.class_editor.notify_learners()

    def on_bot_for(self, event: Event) -> None:
        if place := self._place(event.value):
            place[0].let_bot_stand_in(place[1], None)

    def on_watch(self, event: Event) -> None:
        place = self._place(event.value)
        has_begun = place and place[0].snapshot.has_begun
        self._watched = (
            TableView(place[0], None, self.visitor.settings) if place and has_begun else None
        )

    def on_project(self, event: Event) -> None:
        """Put a table's finished deal on the projector, or with no value take it down."""
        shown = None
        if (place := self._place(event.value)) and self._round:
            if not 0 < place[1] <= self._round.open_deals(place[0]):
                raise Problem(NOT_YET())
            shown = self._round.id, self._round.tables.index(place[0]) + 1, place[1]
        self.class_editor.change_focus(lambda focus: focus.model_copy(update={"shown_deal": shown}))

    def render(self) -> Markup:
        if self._watched:
            return render("teacher/table_watched", table=self._watched.render())
        found, members = self._round, self.class_editor.members()
        groups = table_results.hand_results(found) if found else []
        sums = table_results.by_learner(groups)
        ranked = sorted(
            ((member, sums[member.learner]) for member in members if member.learner in sums),
            key=lambda pair: (pair[1].gain or 0, pair[1].points),
            reverse=True,
        )
        return render(
            "teacher/tables",
            round=found,
            running=self._is_running,
            options=self._options,
            moving=self._moving,
            unseated=[each for each in members if found and not found.place_of(each.learner)],
            shown=self.class_editor.snapshot.focus.shown_deal,
            clock=time.time(),
            slow=SLOW_SECONDS,
            compared=[group for group in groups if len(group) > 1],
            ranked=ranked,
        )


TAB = TablesTab
