"""The rule templates that one learner has made, and the stars that they have given."""

from __future__ import annotations

import time
from typing import Any, NamedTuple

from sqlalchemy import delete, insert, select, update

from thousand.storage.database import Database
from thousand.storage.schema import switches, templates

_STAR = "star "


class StoredTemplate(NamedTuple):
    """A rule template's row."""

    id: int
    content: dict[str, Any]
    """The template, as its file would have it."""


class SavedTemplates:
    """One learner's rule templates and stars in the database."""

    def __init__(self, database: Database, learner: str) -> None:
        self._database, self._learner = database, learner

    def all(self) -> list[StoredTemplate]:
        own = select(templates).where(templates.c.learner == self._learner)
        with self._database.reading() as connection:
            rows = connection.execute(own.order_by(templates.c.id))
            return [StoredTemplate(row.id, row.content) for row in rows]

    def add(self, content: dict[str, Any]) -> int:
        row = insert(templates).values(learner=self._learner, content=content, updated=time.time())
        with self._database.transaction() as connection:
            return int(connection.execute(row.returning(templates.c.id)).scalar_one())

    def replace(self, number: int, content: dict[str, Any]) -> None:
        own = update(templates).where(
            templates.c.learner == self._learner, templates.c.id == number
        )
        with self._database.transaction() as connection:
            connection.execute(own.values(content=content, updated=time.time()))

    def remove(self, number: int) -> None:
        own = delete(templates).where(
            templates.c.learner == self._learner, templates.c.id == number
        )
        with self._database.transaction() as connection:
            connection.execute(own)

    def stars(self) -> set[str]:
        """The keys of the starred rule sets, built-ins included."""
        own = (switches.c.learner == self._learner, switches.c.name.startswith(_STAR))
        with self._database.reading() as connection:
            names = connection.scalars(select(switches.c.name).where(*own))
            return {name.removeprefix(_STAR) for name in names}

    def star(self, key: str, *, on: bool) -> None:
        own = (switches.c.learner == self._learner, switches.c.name == _STAR + key)
        row = {"learner": self._learner, "name": _STAR + key, "value": "on"}
        with self._database.transaction() as connection:
            connection.execute(delete(switches).where(*own))
            if on:
                connection.execute(insert(switches).values(row))
