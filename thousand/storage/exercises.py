"""The exercises that one teacher has set up. They outlive the teacher's classes."""

from __future__ import annotations

import time
from typing import Any

from sqlalchemy import delete, insert, select, update

from thousand.storage.database import Database
from thousand.storage.schema import exercises


class SavedExercises:
    """One teacher's own exercises, as JSON."""

    def __init__(self, database: Database, teacher: str) -> None:
        self._database, self._teacher = database, teacher
        self._own = exercises.c.teacher == teacher

    def all(self) -> dict[int, dict[str, Any]]:
        """The exercises by id, oldest first. An id is never used twice."""
        query = select(exercises).where(self._own).order_by(exercises.c.id)
        with self._database.reading() as connection:
            return {row.id: row.content for row in connection.execute(query)}

    def keep(self, content: dict[str, Any], number: int | None = None) -> None:
        """Store an exercise in the place of `number`, or as a new one if there is no such row.

        Another window may have deleted it.
        """
        values = {"content": content, "updated": time.time()}
        replacing = update(exercises).where(self._own, exercises.c.id == number).values(values)
        with self._database.transaction() as connection:
            if not connection.execute(replacing).rowcount:
                connection.execute(insert(exercises).values(teacher=self._teacher, **values))

    def remove(self, number: int) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(exercises).where(self._own, exercises.c.id == number))
