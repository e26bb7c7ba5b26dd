"""The score sheets that one learner keeps for real tables."""

from __future__ import annotations

import time
from typing import Any, NamedTuple

from sqlalchemy import delete, insert, select, update

from thousand.storage.database import Database
from thousand.storage.games import ChangedElsewhere
from thousand.storage.schema import sheets
from thousand.text.phrases import Phrase, Problem

CHANGED_ELSEWHERE = Phrase(
    "sheet-changed-elsewhere",
    "This sheet was changed in another tab, so nothing was saved. It is up to date now: "
    "check it, and try again.",
)
NO_SUCH_SHEET = Phrase("no-such-sheet", "This sheet was deleted, or belongs to another browser.")


class StoredSheet(NamedTuple):
    """A score sheet's row. `saves` counts its writes, to detect those of another tab."""

    id: int
    saves: int
    content: dict[str, Any]
    updated: float


class SavedSheets:
    """One learner's score sheets in the database."""

    def __init__(self, database: Database, learner: str) -> None:
        self._database, self._learner = database, learner
        self._own = sheets.c.learner == learner
        self._query = select(*(sheets.c[name] for name in StoredSheet._fields)).where(self._own)

    def all(self) -> list[StoredSheet]:
        """The learner's sheets, the most recently changed first."""
        query = self._query.order_by(sheets.c.updated.desc(), sheets.c.id.desc())
        with self._database.reading() as connection:
            return [StoredSheet(*row) for row in connection.execute(query)]

    def load(self, sheet_id: int) -> StoredSheet:
        with self._database.reading() as connection:
            row = connection.execute(self._query.where(sheets.c.id == sheet_id)).first()
        if row is None:
            raise Problem(NO_SUCH_SHEET())
        return StoredSheet(*row)

    def add(self, content: dict[str, Any]) -> StoredSheet:
        now = time.time()
        row = insert(sheets).values(learner=self._learner, content=content, saves=0, updated=now)
        with self._database.transaction() as connection:
            sheet_id = connection.execute(row.returning(sheets.c.id)).scalar_one()
        return StoredSheet(sheet_id, 0, content, now)

    def save(self, old: StoredSheet, content: dict[str, Any]) -> StoredSheet:
        """Store a sheet's new content. It is refused unless `old` is what is stored."""
        new = StoredSheet(old.id, old.saves + 1, content, time.time())
        claim = update(sheets).where(self._own, sheets.c.id == old.id, sheets.c.saves == old.saves)
        with self._database.transaction() as connection:
            values = claim.values(content=content, saves=new.saves, updated=new.updated)
            if not connection.execute(values).rowcount:
                raise ChangedElsewhere(CHANGED_ELSEWHERE())
        return new

    def delete(self, sheet_id: int) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(sheets).where(self._own, sheets.c.id == sheet_id))
