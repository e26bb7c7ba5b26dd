"""Tries at class codes and personal codes, counted in the database, which every kernel shares."""

from __future__ import annotations

import time

from sqlalchemy import delete, func, insert, select

from thousand.storage.database import Database
from thousand.storage.schema import guesses


class LoginAttempts:
    """The recent tries from one origin."""

    def __init__(self, database: Database, origin: str) -> None:
        """`origin` is where the tries come from. A visitor cannot choose it."""
        self._database, self._origin = database, origin

    def begin(self, most: int, seconds: float) -> int | None:
        """Count a try and return its id, or `None` if the last `seconds` have had `most`.

        It is counted before it is judged, so that tries made at once cannot slip through.
        """
        now = time.time()
        counted = select(func.count()).where(guesses.c.origin == self._origin)
        with self._database.transaction() as connection:
            connection.execute(delete(guesses).where(guesses.c.made < now - seconds))
            if connection.execute(counted).scalar_one() >= most:
                return None
            added = insert(guesses).values(origin=self._origin, made=now)
            number: int = connection.execute(added.returning(guesses.c.id)).scalar_one()
            return number

    def uncount(self, number: int) -> None:
        """Stop counting a try, which has proved right."""
        with self._database.transaction() as connection:
            connection.execute(delete(guesses).filter_by(id=number))
