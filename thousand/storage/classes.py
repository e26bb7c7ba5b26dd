"""One teacher's classes and their members."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, delete, insert, select, update

from thousand.storage.database import Database
from thousand.storage.schema import classes, members, metadata
from thousand.text.phrases import Phrase, Problem

CLASS_CODE_DIGITS, PERSONAL_CODE_DIGITS = 6, 8
"""The lengths of the codes. They are digits, which every keyboard has in any alphabet."""
IN_CLASS = "class-"
"""The prefix of a member's learner id. Work stored under it is deleted with the class."""

NO_SUCH_CLASS = Phrase("no-such-class", "There is no such class. It may have been deleted.")

Content = dict[str, Any]


class ClassRow(NamedTuple):
    """A class as it is stored, with its plan and its focus as JSON."""

    id: int
    teacher: str
    code: str
    admits: bool
    plan: Content
    focus: Content
    changes: int
    created: float


class Member(NamedTuple):
    """A learner in a class. `code` is their personal code."""

    id: int
    class_id: int
    learner: str
    name: str
    number: int
    """1 for the first of that name in the class, 2 for the second."""
    code: str
    seen: float

    @property
    def label(self) -> str:
        """The name to show, with a number if an earlier member has the same name."""
        return self.name if self.number == 1 else f"{self.name} ({self.number})"

    @property
    def player(self) -> str:
        """The learner id under which their same deals are saved.

        That keeps them out of the member's saved games, whose export would show the hidden cards.
        """
        return self.learner + _PLAYER


_PLAYER = "-deals"
CLASS_COLUMNS = [classes.c[name] for name in ClassRow._fields]
MEMBER_COLUMNS = [members.c[name] for name in Member._fields]


def unused_code(connection: Connection, column: Column[str], digits: int) -> str:
    while True:
        code = str(10 ** (digits - 1) + secrets.randbelow(9 * 10 ** (digits - 1)))
        if connection.scalar(select(column).where(column == code)) is None:
            return code


class Classes:
    """One teacher's stored classes. Nothing here reaches a class of another teacher."""

    def __init__(self, database: Database, teacher: str) -> None:
        self.database, self.teacher = database, teacher

    def add(self, plan: Content) -> ClassRow:
        row = {"teacher": self.teacher, "plan": plan, "focus": {}, "admits": True, "changes": 0}
        with self.database.transaction() as connection:
            code = unused_code(connection, classes.c.code, CLASS_CODE_DIGITS)
            added = insert(classes).values(code=code, created=time.time(), **row)
            return ClassRow(*connection.execute(added.returning(*CLASS_COLUMNS)).one())

    def all(self) -> list[ClassRow]:
        """The teacher's classes, the newest first."""
        own = select(*CLASS_COLUMNS).where(classes.c.teacher == self.teacher)
        with self.database.reading() as connection:
            return [ClassRow(*row) for row in connection.execute(own.order_by(classes.c.id.desc()))]

    def load(self, class_id: int) -> ClassRow:
        with self.database.reading() as connection:
            return self._row(connection, class_id)

    def change(self, class_id: int, changed: Callable[[ClassRow], Content]) -> ClassRow:
        """Change a class in one transaction, and return its new row.

        `changed` gets the row as it is stored, and gives new values for some columns. Even with
        none, every learner's page is drawn again.
        """
        with self.database.transaction() as connection:
            own = update(classes).where(self._own(class_id))
            connection.execute(own.values(changes=classes.c.changes + 1))
            if values := changed(self._row(connection, class_id)):
                connection.execute(own.values(values))
            return self._row(connection, class_id)

    def members(self, class_id: int) -> list[Member]:
        """A class's members, in the order that they joined."""
        query = select(*MEMBER_COLUMNS).join_from(members, classes).where(self._own(class_id))
        with self.database.reading() as connection:
            return [Member(*row) for row in connection.execute(query.order_by(members.c.id))]

    def remove_member(self, class_id: int, member_id: int) -> None:
        with self.database.transaction() as connection:
            self._row(connection, class_id)
            connection.execute(delete(members).filter_by(class_id=class_id, id=member_id))
            _delete_orphaned_work(connection)
        self.database.empty_log()

    def delete(self, class_id: int) -> None:
        with self.database.transaction() as connection:
            connection.execute(delete(classes).where(self._own(class_id)))
            _delete_orphaned_work(connection)
        self.database.empty_log()

    def _own(self, class_id: int) -> ColumnElement[bool]:
        return (classes.c.id == class_id) & (classes.c.teacher == self.teacher)

    def _row(self, connection: Connection, class_id: int) -> ClassRow:
        row = connection.execute(select(*CLASS_COLUMNS).where(self._own(class_id))).first()
        if row is None:
            raise Problem(NO_SUCH_CLASS())
        return ClassRow(*row)


def _delete_orphaned_work(connection: Connection) -> None:
    """Delete, from every table, the work of those who are no longer members."""
    remaining = select(members.c.learner).union(select(members.c.learner + _PLAYER))
    for table in metadata.sorted_tables:
        if "learner" in table.c and table is not members:
            learner = table.c.learner
            orphans = learner.startswith(IN_CLASS) & learner.not_in(remaining)
            connection.execute(delete(table).where(orphans))
