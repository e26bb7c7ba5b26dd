"""Where the members of a class are in the lessons, and their responses, for their teacher."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import bindparam, func, or_, select

from thousand.storage.classes import MEMBER_COLUMNS, Member
from thousand.storage.database import Database
from thousand.storage.schema import members, responses


class Presence(NamedTuple):
    """Where a member is in the lessons, and how many responses they have made."""

    member: Member
    lesson: str
    """The lesson that their page has open, if any."""
    step: str
    moved: float
    """When they came to that step."""
    responses: int
    latest: int | None
    """The id of their latest response."""


class MemberResponse(NamedTuple):
    """An answer, or a request for a hint, as it is stored."""

    id: int
    learner: str
    lesson: str
    step: str
    kind: str
    value: str
    made: float
    solves: bool


_OWN = responses.c.learner == members.c.learner
_PRESENCES = (
    select(
        *MEMBER_COLUMNS,
        *members.c["lesson", "step", "moved"],
        select(func.count(responses.c.id)).where(_OWN).scalar_subquery(),
        select(func.max(responses.c.id)).where(_OWN).scalar_subquery(),
    )
    .where(members.c.class_id == bindparam("class_id"))
    .order_by(members.c.id)
)


def presences(database: Database, class_id: int) -> list[Presence]:
    """Each member's presence, in the order that they joined.

    The responses are only counted, in their index.
    """
    split = len(MEMBER_COLUMNS)
    with database.reading() as connection:
        rows = connection.execute(_PRESENCES, {"class_id": class_id})
        return [Presence(Member(*row[:split]), *row[split:]) for row in rows]


def responses_from(database: Database, first_ids: Mapping[str, int]) -> list[MemberResponse]:
    """Each learner's responses from an id on, oldest first, with those of earlier takes."""
    if not first_ids:
        return []
    wanted = ((responses.c.learner == who) & (responses.c.id >= n) for who, n in first_ids.items())
    query = (
        select(*responses.c[MemberResponse._fields]).where(or_(*wanted)).order_by(responses.c.id)
    )
    with database.reading() as connection:
        return [MemberResponse(*row) for row in connection.execute(query)]
