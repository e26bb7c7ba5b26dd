"""One learner's place in each lesson, every response they have made there, and their drills."""

from __future__ import annotations

import time
from typing import Any, NamedTuple

from sqlalchemy import delete, func, insert, select, update

from thousand.rules.templates import DEFAULT
from thousand.storage import progress_rows
from thousand.storage.classes import IN_CLASS
from thousand.storage.database import Database
from thousand.storage.drills import Checks, ReviewQueue, Rounds, time_after
from thousand.storage.progress_file import ProgressFile
from thousand.storage.schema import places, responses


class Place(NamedTuple):
    """The step that a learner is on in one lesson."""

    step: str
    finished: bool
    """Whether the learner has ever reached the end. Starting again does not undo it."""
    rules: str = DEFAULT
    """The shared key of the rules under which both of those hold."""


class Response(NamedTuple):
    """An answer, or a request for a hint."""

    step: str
    kind: str
    value: str
    solves: bool
    """Whether it solved the exercise as it then was."""


class Progress:
    """One learner's stored work in the lessons and the drills."""

    def __init__(self, database: Database, learner: str) -> None:
        self._database, self._learner = database, learner
        self.queue = ReviewQueue(database, learner)
        self.rounds = Rounds(database, learner)
        self.checks = Checks(database, learner)

    def places(self) -> dict[str, Place]:
        """The learner's place in each lesson. The one that was worked on last is last."""
        query = select(places).where(places.c.learner == self._learner).order_by(places.c.updated)
        with self._database.reading() as connection:
            rows = connection.execute(query)
            return {row.lesson: Place(row.step, row.finished, row.rules) for row in rows}

    def move_to(self, lesson: str, step: str, *, finished: bool = False) -> None:
        self._write_place(lesson, {"step": step, **({"finished": True} if finished else {})})

    def set_place(self, lesson: str, place: Place) -> None:
        """Replace the whole place, as when a lesson is taken up under other rules."""
        self._write_place(lesson, place._asdict())

    def _write_place(self, lesson: str, changes: dict[str, Any]) -> None:
        own = places.c.learner == self._learner
        with self._database.transaction() as connection:
            now = time_after(connection.scalar(select(func.max(places.c.updated)).where(own)))
            moved = connection.execute(
                update(places).where(own, places.c.lesson == lesson).values(updated=now, **changes)
            )
            if not moved.rowcount:
                first = {"lesson": lesson, "finished": False, "updated": now, **changes}
                connection.execute(insert(places).values(learner=self._learner, **first))

    def responses(self, lesson: str) -> list[Response]:
        """The responses in a lesson, oldest first."""
        query = (
            select(*responses.c[Response._fields])
            .where(responses.c.learner == self._learner, responses.c.lesson == lesson)
            .where(~responses.c.earlier)
            .order_by(responses.c.id)
        )
        with self._database.reading() as connection:
            return [Response(*row) for row in connection.execute(query)]

    def add_response(self, lesson: str, step: str, kind: str, value: str, *, solves: bool) -> None:
        self.move_to(lesson, step)
        row = {"lesson": lesson, "step": step, "kind": kind, "value": value, "solves": solves}
        made = round(time.time(), 3)
        with self._database.transaction() as connection:
            connection.execute(insert(responses).values(learner=self._learner, made=made, **row))

    def clear_responses(self, lesson: str) -> None:
        """Clear a lesson's responses, so that it can be taken again.

        A member's teacher keeps them: solved steps are set aside, and any others go on.
        """
        own = (responses.c.learner == self._learner, responses.c.lesson == lesson)
        with self._database.transaction() as connection:
            if not self._learner.startswith(IN_CLASS):
                connection.execute(delete(responses).where(*own))
                return
            solved = connection.scalars(select(responses.c.step).where(*own, responses.c.solves))
            aside = update(responses).where(*own, responses.c.step.in_(set(solved)))
            connection.execute(aside.values(earlier=True))

    def export(self) -> ProgressFile:
        with self._database.reading() as connection, self._database.decoding():
            return progress_rows.read(connection, self._learner)

    def merge(self, other: ProgressFile) -> bool:
        """Add what a file holds, all or nothing, and say whether any of it was new."""
        with self._database.transaction() as connection:
            with self._database.decoding():
                before = progress_rows.read(connection, self._learner)
            progress_rows.write(connection, self._learner, before.merged(other))
            return progress_rows.read(connection, self._learner) != before
