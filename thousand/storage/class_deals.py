"""The deals that a class has played, across its members."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import func, select

from thousand.storage.database import Database
from thousand.storage.grades import Grades, grades_in
from thousand.storage.schema import deals, games, responses


class MemberDeal(NamedTuple):
    """One member's saved game of one of the same deals, with how often they had help."""

    game: int
    learner: str
    filed_as: str
    actions: tuple[str, ...]
    grades: Grades | None
    helps: int


def member_deals(
    database: Database, learners: Collection[str], filed: Collection[str]
) -> list[MemberDeal]:
    """The deals that these learners have saved under any of the names in `filed`.

    Each is a saved game of one deal. Help is stored as responses, under the same name.
    """
    helped = (responses.c.learner == games.c.learner) & (responses.c.lesson == games.c.rules)
    helps = select(func.count()).where(helped).scalar_subquery()
    query = (
        select(games.c.id, games.c.learner, games.c.rules, deals.c.deal, deals.c.grades, helps)
        .join_from(games, deals)
        .where(games.c.learner.in_(learners), games.c.rules.in_(filed), deals.c.number == 1)
        .order_by(games.c.id)
    )
    with database.reading() as connection, database.decoding():
        return [
            MemberDeal(
                game,
                learner,
                name,
                tuple(deal["actions"]),
                grades_in(database, grades) if grades else None,
                count,
            )
            for game, learner, name, deal, grades, count in connection.execute(query)
        ]
