"""How often the whole server has called its language model today, and what last went wrong."""

from __future__ import annotations

import time
from datetime import date
from typing import NamedTuple

from sqlalchemy import select, text, update

from thousand.storage.database import Database
from thousand.storage.schema import chat_days

_NEW_DAY = text(
    "INSERT INTO chat_days (day, calls, error, resting_until) VALUES (:day, 0, '', 0) "
    "ON CONFLICT DO NOTHING"
)


class Usage(NamedTuple):
    """One day's use."""

    calls: int = 0
    error: str = ""
    """The code of the day's last failure."""


class ChatUsage:
    """The count that every process of a server, or of a hub, shares."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def today(self) -> Usage:
        query = select(chat_days.c.calls, chat_days.c.error).where(chat_days.c.day == _today())
        with self._database.reading() as connection:
            return Usage(*connection.execute(query).first() or ())

    def claim_call(self, most: int) -> bool:
        """Count a call and return true, unless today has had `most` or the model is resting."""
        day = _today()
        is_open = (chat_days.c.calls < most, chat_days.c.resting_until <= time.time())
        counted = update(chat_days).where(chat_days.c.day == day, *is_open)
        with self._database.transaction() as connection:
            connection.execute(_NEW_DAY, {"day": day})
            return bool(connection.execute(counted.values(calls=chat_days.c.calls + 1)).rowcount)

    def note_failure(self, code: str, rest_seconds: float) -> None:
        """Keep a failure's code, and allow no call for a while."""
        failed = {"error": code, "resting_until": time.time() + rest_seconds}
        with self._database.transaction() as connection:
            connection.execute(update(chat_days).where(chat_days.c.day == _today()).values(failed))


def _today() -> str:
    return date.today().isoformat()
