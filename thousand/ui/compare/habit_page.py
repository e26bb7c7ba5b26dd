"""What the lesson and the drills on the differences have in common."""

from __future__ import annotations

from collections.abc import Mapping

from thousand.teaching.drills.habits import Trap
from thousand.ui.compare.habit_panel import HabitPanel
from thousand.ui.compare.visit_page import VisitPage
from thousand.ui.course.round_page import BaseRoundPage
from thousand.ui.page.base import Visitor


class HabitPage(BaseRoundPage[Trap], VisitPage):
    """A round of exercises on the differences between two rule sets.

    Its round lists settings, so their order holds although measuring may change it.
    """

    endless = True
    kind: str

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self.resume(f"{self.kind} {self.known.identity} {self.theirs.identity}")

    def panel_for(self, found: Trap) -> HabitPanel:
        return HabitPanel(found, self.theirs.rules, self._store)

    @property
    def screen(self) -> str:
        return f"{self._name} {self.moment}"
