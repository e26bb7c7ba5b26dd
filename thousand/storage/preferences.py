"""What one learner has chosen: switches, and short texts such as a language."""

from __future__ import annotations

from sqlalchemy import delete, insert, select

from thousand.storage.database import Database
from thousand.storage.schema import switches


class Preferences:
    """One learner's stored choices, by name."""

    def __init__(self, database: Database, learner: str) -> None:
        self._database, self._learner = database, learner

    def all(self) -> dict[str, str]:
        own = select(switches).where(switches.c.learner == self._learner)
        with self._database.reading() as connection:
            return {row.name: row.value for row in connection.execute(own)}

    def chosen(self, name: str) -> str:
        """The value of a preference. Empty until the learner chooses."""
        own = (switches.c.learner == self._learner, switches.c.name == name)
        with self._database.reading() as connection:
            return connection.scalar(select(switches.c.value).where(*own)) or ""

    def choose(self, name: str, value: str) -> None:
        own = (switches.c.learner == self._learner, switches.c.name == name)
        row = {"learner": self._learner, "name": name, "value": value}
        with self._database.transaction() as connection:
            connection.execute(delete(switches).where(*own))
            connection.execute(insert(switches).values(row))

    def is_on(self, name: str) -> bool:
        """Whether a switch is on, as it is until the learner turns it off."""
        return self.chosen(name) != "off"

    def switch(self, name: str, *, on: bool) -> None:
        self.choose(name, "on" if on else "off")


class UnsavedPreferences(Preferences):
    """Choices that last as long as this object, for a table in a notebook."""

    def __init__(self) -> None:
        self._chosen: dict[str, str] = {}

    def all(self) -> dict[str, str]:
        return dict(self._chosen)

    def chosen(self, name: str) -> str:
        return self._chosen.get(name, "")

    def choose(self, name: str, value: str) -> None:
        self._chosen[name] = value
