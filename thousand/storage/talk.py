"""What has been said at one saved game's table, and which of its seats are silent."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import insert, select, update

from thousand.seating import Seating
from thousand.storage.database import Database
from thousand.storage.schema import games, talk

MOST_LINES = 200
"""How many of the latest lines are read."""


class Said(NamedTuple):
    """One line of talk, and the point in the game that it is about."""

    deal: int
    moves: int
    seat: int
    occasion: str
    """What it was said about. It is empty for a person's own words."""
    text: str = ""
    """A person's or a model's words. Without them, it is the character's written line."""
    was_asked: bool = False
    """Whether a model was asked for it, with or without success."""


class TalkLog:
    """The talk of one game, which is deleted with it. It is no part of the game's record."""

    def __init__(self, database: Database, game: int) -> None:
        self._database, self._game = database, game

    def latest(self) -> list[Said]:
        query = select(*(talk.c[name] for name in Said._fields)).where(talk.c.game == self._game)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(talk.c.id.desc()).limit(MOST_LINES)).all()
        return [Said(*row) for row in reversed(rows)]

    def add(self, said: Said) -> None:
        """Store a line, unless the game has been deleted."""
        with self._database.transaction() as connection:
            if connection.scalar(select(games.c.id).where(games.c.id == self._game)):
                connection.execute(insert(talk).values(game=self._game, **said._asdict()))

    def keep_silences(self, seating: Seating) -> None:
        """Store a seating that differs only in who is silent."""
        seats = seating.model_dump(mode="json")["seats"]
        with self._database.transaction() as connection:
            connection.execute(update(games).where(games.c.id == self._game).values(seating=seats))
