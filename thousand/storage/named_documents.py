"""One learner's own characters, or their own decks: JSON documents that each have a name."""

from __future__ import annotations

from typing import Any

from sqlalchemy import Table, delete, func, insert, select, update

from thousand.storage.database import Database
from thousand.text.phrases import Phrase, Problem

NO_ROOM = Phrase("no-room-for-more", "You can keep at most {most} of these. Delete one first.")


class NamedDocuments:
    """A learner's rows in one table, of which they may have `most`."""

    def __init__(self, database: Database, table: Table, learner: str, most: int) -> None:
        self._database, self._table, self._learner, self._most = database, table, learner, most
        self._own = table.c.learner == learner

    def names(self) -> dict[int, str]:
        """Each document's name by its id, the oldest first. No content is read."""
        columns = self._table.c
        query = select(columns.id, columns.name).where(self._own).order_by(columns.id)
        with self._database.reading() as connection:
            return {row.id: row.name for row in connection.execute(query)}

    def all(self) -> dict[int, dict[str, Any]]:
        """Each document's content by its id, the oldest first."""
        columns = self._table.c
        query = select(columns.id, columns.content).where(self._own).order_by(columns.id)
        with self._database.reading() as connection:
            return {row.id: row.content for row in connection.execute(query)}

    def load(self, number: int) -> dict[str, Any] | None:
        query = select(self._table.c.content).where(self._own, self._table.c.id == number)
        with self._database.reading() as connection:
            content: dict[str, Any] | None = connection.scalar(query)
        return content

    def add(self, name: str, content: dict[str, Any]) -> int:
        row = insert(self._table).values(learner=self._learner, name=name, content=content)
        with self._database.transaction() as connection:
            if connection.execute(select(func.count()).where(self._own)).scalar_one() >= self._most:
                raise Problem(NO_ROOM(most=self._most))
            return int(connection.execute(row.returning(self._table.c.id)).scalar_one())

    def replace(self, number: int, name: str, content: dict[str, Any]) -> None:
        own = update(self._table).where(self._own, self._table.c.id == number)
        with self._database.transaction() as connection:
            connection.execute(own.values(name=name, content=content))

    def remove(self, number: int) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(self._table).where(self._own, self._table.c.id == number))
