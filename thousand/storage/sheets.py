"""The score sheets that one learner keeps for real tables."""

from __future__ import annotations

import secrets
import time
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, delete, insert, select, update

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
NOT_SHARED = Phrase("sheet-not-shared", "This sheet is no longer shared, or the link is not whole.")


class StoredSheet(NamedTuple):
    """A score sheet's row. `saves` counts its writes, to detect those of another tab."""

    id: int
    saves: int
    content: dict[str, Any]
    updated: float
    follow_code: str | None = None


class SavedSheets:
    """One learner's score sheets in the database."""

    def __init__(self, database: Database, learner: str) -> None:
        self._database, self._learner = database, learner
        self._own = sheets.c.learner == learner
        self._any = select(*(sheets.c[name] for name in StoredSheet._fields))
        self._query = self._any.where(self._own)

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

    def followed(self, code: str) -> StoredSheet:
        """Anyone's sheet that is shared under this code."""
        with self._database.reading() as connection:
            row = connection.execute(self._any.where(sheets.c.follow_code == code)).first()
        if row is None:
            raise Problem(NOT_SHARED())
        return StoredSheet(*row)

    def add(self, content: dict[str, Any], after: int | None = None) -> StoredSheet:
        """Store a new sheet. Those who follow the sheet that it comes `after` now follow it."""
        now, earlier = time.time(), (self._own, sheets.c.id == after)
        row = insert(sheets).values(learner=self._learner, content=content, saves=0, updated=now)
        with self._database.transaction() as connection:
            if code := connection.scalar(select(sheets.c.follow_code).where(*earlier)):
                connection.execute(update(sheets).where(*earlier).values(follow_code=None))
            added = row.values(follow_code=code).returning(sheets.c.id)
            sheet_id = connection.execute(added).scalar_one()
        return StoredSheet(sheet_id, 0, content, now, code)

    def share(self, sheet_id: int) -> None:
        """Give a sheet a code that cannot be guessed, unless it has one."""
        self._set_code(
            secrets.token_hex(16), sheets.c.id == sheet_id, sheets.c.follow_code.is_(None)
        )

    def stop_sharing(self, sheet_id: int) -> None:
        self._set_code(None, sheets.c.id == sheet_id)

    def _set_code(self, code: str | None, *where: ColumnElement[bool]) -> None:
        with self._database.transaction() as connection:
            connection.execute(update(sheets).where(self._own, *where).values(follow_code=code))

    def save(self, old: StoredSheet, content: dict[str, Any]) -> StoredSheet:
        """Store a sheet's new content. It is refused unless `old` is what is stored."""
        new = old._replace(saves=old.saves + 1, content=content, updated=time.time())
        claim = update(sheets).where(self._own, sheets.c.id == old.id, sheets.c.saves == old.saves)
        with self._database.transaction() as connection:
            values = claim.values(content=content, saves=new.saves, updated=new.updated)
            if not connection.execute(values).rowcount:
                raise ChangedElsewhere(CHANGED_ELSEWHERE())
        return new

    def delete(self, sheet_id: int) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(sheets).where(self._own, sheets.c.id == sheet_id))
