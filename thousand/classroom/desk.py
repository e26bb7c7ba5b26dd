"""One class in its teacher's hands."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from thousand.classroom.begun_deals import keeping_begun
from thousand.classroom.plan import Focus, Item, Plan
from thousand.classroom.ranking import Ranking
from thousand.classroom.room import Room
from thousand.classroom.same_deals import boards
from thousand.storage.classes import Classes, Content, Member


class Desk:
    """Each change starts from the class as it is stored, so two windows cannot undo each other."""

    def __init__(self, classes: Classes, class_id: int) -> None:
        self.classes, self.database = classes, classes.database
        self.room = Room(self.database, classes.load(class_id))

    def look(self) -> bool:
        """Read the class again, and say whether it has changed."""
        row = self.classes.load(self.room.id)
        if changed := row != self.room.row:
            self.room = Room(self.database, row)
        return changed

    def members(self) -> list[Member]:
        return self.classes.members(self.room.id)

    def replan(self, changed: Callable[[Plan], Plan]) -> None:
        def stored(room: Room) -> Content:
            plan = keeping_begun(room.plan, changed(room.plan), partial(self._last_begun, room))
            return {"plan": plan.model_dump(mode="json")}

        # Finding the cards takes a while, so it is done before the database is locked.
        for item in self.room.plan.rounds if self.members() else ():
            boards(self.room, item)
        self._change(stored)

    def _last_begun(self, room: Room, item: Item) -> int:
        members = self.members()
        entries = Ranking(self.database, boards(room, item)).entries(members) if members else []
        return max((entry.begun for entry in entries), default=0)

    def refocus(self, changed: Callable[[Focus], Focus]) -> None:
        self._change(lambda room: {"focus": changed(room.focus).model_dump(mode="json")})

    def admit(self, *, newcomers: bool) -> None:
        self._change(lambda room: {"admits": newcomers})

    def stir(self) -> None:
        """Have every learner's page look again, after a change that is stored elsewhere."""
        self._change(lambda room: {})

    def _change(self, changed: Callable[[Room], Content]) -> None:
        row = self.classes.change(self.room.id, lambda now: changed(Room(self.database, now)))
        self.room = Room(self.database, row)
