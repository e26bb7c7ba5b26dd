"""What a class is to do, and where in that the teacher has put the room. Both are stored."""

from __future__ import annotations

import secrets
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from thousand.rules.templates import DEFAULT
from thousand.seating import DEFAULT_LEVEL, Level

OWN_LESSON = "own-exercises"
"""The lesson that the teacher's own exercises make up."""


class StoredModel(BaseModel):
    model_config = ConfigDict(frozen=True)


class SameDeals(StoredModel):
    """Deals that every learner plays from the same seat against the same bots."""

    seed: int = Field(default_factory=lambda: secrets.randbits(48))
    count: int = 2
    level: Level = DEFAULT_LEVEL
    coached: bool = True
    """Whether there are hints, warnings and undo."""
    rules: str = ""
    """The key of the rules that they were begun under. If it is empty, they follow the class's."""


class PlanItem(StoredModel):
    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    kind: Literal["lesson", "question", "deals", "practice", "differences", "offline"]
    """`offline` is time away from the screens: a talk, a break, real cards."""
    minutes: int = 10
    evening: int = 1
    lesson: str = ""
    step: str = ""
    """With `lesson`, the exercise that a `question` puts to the room."""
    deals: SameDeals | None = None
    ready: str = ""
    """The key of a ready plan's title and notes, which are shown in the reader's language."""
    title: str = ""
    note: str = ""
    """These two are the teacher's own words."""


class Plan(StoredModel):
    format: int = 1
    title: str = ""
    rules: str = DEFAULT
    """A rule set's key that works in anyone's browser."""
    items: tuple[PlanItem, ...] = ()
    dropped_deals: tuple[PlanItem, ...] = ()
    """Rounds of same deals that have left the timetable, and are kept for their results."""

    @property
    def rounds(self) -> list[PlanItem]:
        """Every round of same deals, in the timetable or dropped from it."""
        return [item for item in (*self.dropped_deals, *self.items) if item.deals]

    def item(self, item_id: str) -> PlanItem | None:
        return next((each for each in self.items if each.id == item_id), None)


class Focus(StoredModel):
    item: str = ""
    """The item of the plan that the room is on."""
    since: float = 0
    follow: bool = False
    """Follow-me: learners stay on the teacher's item, and in a lesson on the teacher's `step`."""
    step: str = ""
    question: int | None = None
    """The question that is before the room. It covers everything else."""
    revealed: str = ""
    """The item of same deals whose results the projector shows."""
    calls: int = 0
    """Each time this grows, every learner's page comes back to the class."""

    def calling(self, **changes: object) -> Focus:
        return self.model_copy(update={**changes, "calls": self.calls + 1})
