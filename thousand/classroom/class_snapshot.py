"""A class as it stood when it was last read."""

from __future__ import annotations

from datetime import date
from functools import cached_property

from thousand.classroom.plan import Focus, Plan, PlanItem
from thousand.storage.classes import ClassRow
from thousand.storage.database import Database
from thousand.text.words import _
from thousand.variants.rule_set import RuleSet


class ClassSnapshot:
    """A class's row, with its plan and its focus decoded."""

    def __init__(self, database: Database, row: ClassRow) -> None:
        self.row = row
        self.id, self.code, self.admits = row.id, row.code, row.admits
        self.plan, self.focus = database.decoded(Plan, row.plan), database.decoded(Focus, row.focus)

    @property
    def title(self) -> str:
        day = date.fromtimestamp(self.row.created).isoformat()
        return self.plan.title or _("Class of {date}", date=day)

    @property
    def item(self) -> PlanItem | None:
        """The item of the plan that the class is on."""
        return self.plan.item(self.focus.item)

    @cached_property
    def rule_set(self) -> RuleSet:
        return RuleSet.shared(self.plan.rules)
