"""A class's plan, and its focus: where in the plan the teacher has put it. Both are stored."""

from __future__ import annotations

import secrets
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from thousand.rules.templates import DEFAULT
from thousand.seating import DEFAULT_LEVEL, Level

OWN_LESSON = "own-exercises"
"""The lesson that the teacher's own exercises make up."""


class StoredModel(BaseModel):
    """The base of the frozen models that are stored as JSON. Field names are stored keys."""

    model_config = ConfigDict(frozen=True)


class KeptDeal(StoredModel):
    """The cards of a deal that has saved games, but that its round's seed does not give."""

    filed_as: str
    dealer: int
    hands: tuple[str, ...]
    talon: str


class SameDeals(StoredModel):
    """Deals that every learner plays from the same seat against the same bots."""

    seed: int = Field(default_factory=lambda: secrets.randbits(48))
    count: int = 2
    level: Level = DEFAULT_LEVEL
    coached: bool = True
    """Whether there are hints, warnings and undo."""
    rules: str = ""
    """The key of the rules that they were begun under. If it is empty, they follow the class's."""
    kept: tuple[KeptDeal, ...] = ()
    """Deals that take the place of the seed's. Database revision 0004 writes them."""


class PlanItem(StoredModel):
    """One part of a plan's timetable."""

    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    kind: Literal["lesson", "question", "deals", "practice", "tables", "differences", "offline"]
    """What the class does. `offline` is time away from the screens: a talk, a break, real cards."""
    minutes: int = 10
    evening: int = 1
    lesson: str = ""
    step: str = ""
    """With `lesson`, the exercise that a `question` puts to the class."""
    deals: SameDeals | None = None
    ready: str = ""
    """The key of a ready plan's title and notes, which are shown in the reader's language."""
    title: str = ""
    """The teacher's own title, which replaces the ready one."""
    note: str = ""
    """The teacher's own note, which follows the ready one."""


class Plan(StoredModel):
    """What a class is to do: its title, its rules and its timetable."""

    format: int = 1
    title: str = ""
    rules: str = DEFAULT
    """A rule set's key that works in anyone's browser."""
    items: tuple[PlanItem, ...] = ()
    dropped_deals: tuple[PlanItem, ...] = ()
    """Rounds of same deals that have left the timetable, and are kept for their results."""
    generated_talk: bool = False
    """Whether members' practice games may use the server's language model."""

    @property
    def rounds(self) -> list[PlanItem]:
        """Every round of same deals, in the timetable or dropped from it."""
        return [item for item in (*self.dropped_deals, *self.items) if item.deals]

    def item(self, item_id: str) -> PlanItem | None:
        return next((each for each in self.items if each.id == item_id), None)


class Focus(StoredModel):
    """What the class is doing now, as the teacher has set it."""

    item: str = ""
    """The id of the plan's item that the class is on."""
    since: float = 0
    """When the class came to that item."""
    follow: bool = False
    """Follow-me: learners stay on the teacher's item, and in a lesson on the teacher's `step`."""
    step: str = ""
    question: int | None = None
    """The id of the question that is showing. It covers everything else."""
    revealed: str = ""
    """The item of same deals whose results the projector shows."""
    tables: str = ""
    """The id of the round at the tables, while one is under way."""
    shown_deal: tuple[str, int, int] | None = None
    """The round, the table's number and the deal that the projector shows."""
    calls: int = 0
    """A count of calls. Each time it grows, every learner's page comes back to the class."""

    def calling(self, **changes: object) -> Focus:
        """A copy with these changes, which calls every learner's page back to the class."""
        return self.model_copy(update={**changes, "calls": self.calls + 1})
