"""One learner's review queue, the rounds of drills that they are in, and their final checks."""

from __future__ import annotations

import time
from typing import Any

from sqlalchemy import delete, insert, select

from thousand.storage.database import Database
from thousand.storage.schema import checks, review, rounds


def time_after(earlier: float | None) -> float:
    """The time now, or just after `earlier` if an imported time or a coarse clock needs that."""
    return round(max(time.time(), (earlier or 0) + 0.001), 3)


class ReviewQueue:
    """The skills to bring back. Whatever finds a mistake calls `add`."""

    def __init__(self, database: Database, learner: str) -> None:
        self._database, self._learner = database, learner

    def skills(self) -> list[str]:
        """The skills that are waiting, the longest-waiting first."""
        query = (
            select(review.c.skill)
            .where(review.c.learner == self._learner, review.c.missed > review.c.cleared)
            .order_by(review.c.missed, review.c.skill)
        )
        with self._database.reading() as connection:
            return list(connection.scalars(query))

    def add(self, skill: str) -> None:
        """Put a skill at the back of the queue, even if it is already waiting."""
        self._stamp(skill, "missed")

    def clear(self, skill: str) -> None:
        self._stamp(skill, "cleared")

    def _stamp(self, skill: str, column: str) -> None:
        own = review.c.learner == self._learner
        with self._database.transaction() as connection:
            rows = connection.execute(select(review).where(own)).all()
            now = time_after(max((max(row.missed, row.cleared) for row in rows), default=0))
            blank = {"learner": self._learner, "skill": skill, "missed": 0, "cleared": 0}
            before = next((row._asdict() for row in rows if row.skill == skill), blank)
            connection.execute(delete(review).where(own, review.c.skill == skill))
            connection.execute(insert(review).values({**before, column: now}))


class Rounds:
    """Each unfinished round, by name, as plain lists and dicts."""

    def __init__(self, database: Database, learner: str) -> None:
        self._database, self._learner = database, learner

    def load(self, name: str, shape: type[Any] = dict) -> Any:
        """A round's state, or `None` if there is no such round."""
        own = (rounds.c.learner == self._learner, rounds.c.name == name)
        with self._database.reading() as connection:
            row = connection.execute(select(rounds.c.state).where(*own)).first()
        return self._database.decoded(shape, row.state) if row else None

    def save(self, name: str, state: dict[str, Any] | None) -> None:
        """Store a round's state. `None` ends the round."""
        own = (rounds.c.learner == self._learner, rounds.c.name == name)
        with self._database.transaction() as connection:
            connection.execute(delete(rounds).where(*own))
            if state is not None:
                row = {"learner": self._learner, "name": name, "state": state}
                connection.execute(insert(rounds).values(row))


class Checks:
    """The results of one learner's final checks."""

    def __init__(self, database: Database, learner: str) -> None:
        self._database = database
        self._learner = learner
        self._latest = (
            select(checks).where(checks.c.learner == learner).order_by(checks.c.finished.desc())
        )

    def latest_misses(self) -> list[str] | None:
        """The skills missed in the latest finished check, or `None` before the first."""
        with self._database.reading() as connection:
            row = connection.execute(self._latest).first()
        return self._database.decoded(list[str], row.missed) if row else None

    def add(self, missed: list[str]) -> None:
        with self._database.transaction() as connection:
            row = connection.execute(self._latest).first()
            result = {"finished": time_after(row.finished if row else None), "missed": missed}
            connection.execute(insert(checks).values(learner=self._learner, **result))
