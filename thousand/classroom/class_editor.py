"""Reading and changing one class, as its teacher."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from thousand.classroom.begun_deals import keep_begun_rounds
from thousand.classroom.class_snapshot import ClassSnapshot
from thousand.classroom.plan import Focus, Plan, PlanItem
from thousand.classroom.ranking import Ranking
from thousand.classroom.same_deals import shared_deals
from thousand.storage.classes import Classes, Content, Member


class ClassEditor:
    """A teacher's changes to one class, and its latest `snapshot`.

    Each change starts from the class as it is stored, so two windows cannot undo each other.
    """

    def __init__(self, classes: Classes, class_id: int) -> None:
        self.classes, self.database = classes, classes.database
        self.snapshot = ClassSnapshot(self.database, classes.load(class_id))

    def refresh(self) -> bool:
        """Read the class again, and say whether it has changed."""
        row = self.classes.load(self.snapshot.id)
        if changed := row != self.snapshot.row:
            self.snapshot = ClassSnapshot(self.database, row)
        return changed

    def members(self) -> list[Member]:
        return self.classes.members(self.snapshot.id)

    def change_plan(self, changed: Callable[[Plan], Plan]) -> None:
        """Store the plan that `changed` makes of the current one. Begun rounds are kept."""

        def stored(snapshot: ClassSnapshot) -> Content:
            plan = keep_begun_rounds(
                snapshot.plan, changed(snapshot.plan), partial(self._last_begun, snapshot)
            )
            return {"plan": plan.model_dump(mode="json")}

        self._change(stored)

    def _last_begun(self, snapshot: ClassSnapshot, item: PlanItem) -> int:
        """The number of the last deal of a round that any member has begun, or 0."""
        members = self.members()
        entries = (
            Ranking(self.database, shared_deals(snapshot, item)).entries(members) if members else []
        )
        return max((entry.begun for entry in entries), default=0)

    def change_focus(self, changed: Callable[[Focus], Focus]) -> None:
        """Store the focus that `changed` makes of the current one."""
        self._change(lambda snapshot: {"focus": changed(snapshot.focus).model_dump(mode="json")})

    def admit(self, *, newcomers: bool) -> None:
        """Open the class to newcomers, or close it."""
        self._change(lambda snapshot: {"admits": newcomers})

    def notify_learners(self) -> None:
        """Have every learner's page refresh, after a change that is stored elsewhere."""
        self._change(lambda snapshot: {})

    def _change(self, changed: Callable[[ClassSnapshot], Content]) -> None:
        row = self.classes.change(
            self.snapshot.id, lambda now: changed(ClassSnapshot(self.database, now))
        )
        self.snapshot = ClassSnapshot(self.database, row)
