"""Who a browser is in a workshop: a teacher, a member of a class, or neither."""

from __future__ import annotations

import secrets
import time

from sqlalchemy import Connection, delete, func, insert, select, update

from thousand.storage.classes import (
    CLASS_COLUMNS,
    IN_CLASS,
    MEMBER_COLUMNS,
    PERSONAL_CODE_DIGITS,
    ClassRow,
    Member,
    unused_code,
)
from thousand.storage.database import Database
from thousand.storage.schema import classes, members, teacher_devices
from thousand.storage.teachers import is_known


class Device:
    """One browser's stored ties to a teacher and to a member of a class."""

    def __init__(self, database: Database, device: str) -> None:
        """`device` is the learner id that the browser has outside any class."""
        self.database, self.id = database, device

    def teacher(self) -> str | None:
        """The id of the teacher whom this browser is signed in as, if any."""
        query = select(teacher_devices.c.teacher).filter_by(device=self.id)
        with self.database.reading() as connection:
            found: str | None = connection.scalar(query)
        return found

    def sign_in(self, teacher: str) -> bool:
        """Sign this browser in as a teacher. False if there is no such teacher."""
        with self.database.transaction() as connection:
            if known := is_known(connection, teacher):
                connection.execute(delete(teacher_devices).filter_by(device=self.id))
                connection.execute(insert(teacher_devices).values(device=self.id, teacher=teacher))
            return known

    def sign_out(self) -> None:
        with self.database.transaction() as connection:
            connection.execute(delete(teacher_devices).filter_by(device=self.id))

    def membership(self) -> tuple[Member, ClassRow] | None:
        with self.database.reading() as connection:
            row = connection.execute(_MEMBERSHIP.where(members.c.device == self.id)).first()
        split = len(MEMBER_COLUMNS)
        return (Member(*row[:split]), ClassRow(*row[split:])) if row else None

    def is_any_class_open(self) -> bool:
        with self.database.reading() as connection:
            return (
                connection.scalar(select(classes.c.id).filter_by(admits=True).limit(1)) is not None
            )

    def class_with(self, code: str) -> ClassRow | None:
        with self.database.reading() as connection:
            row = connection.execute(select(*CLASS_COLUMNS).filter_by(code=code)).first()
        return ClassRow(*row) if row else None

    def has_namesake(self, class_id: int, folded: str) -> bool:
        query = select(members.c.id).filter_by(class_id=class_id, folded=folded).limit(1)
        with self.database.reading() as connection:
            return connection.scalar(query) is not None

    def join(self, class_id: int, name: str, folded: str, most: int) -> bool:
        """Join a class as a new member. False if it has `most` members already.

        Names with the same `folded` form are numbered.
        """
        with self.database.transaction() as connection:
            # On PostgreSQL this makes two who join at once take turns.
            connection.execute(select(classes.c.id).filter_by(id=class_id).with_for_update())
            in_class = members.c.class_id == class_id
            if connection.execute(select(func.count()).where(in_class)).scalar_one() >= most:
                return False
            namesakes = select(func.max(members.c.number)).where(in_class).filter_by(folded=folded)
            self._release_member(connection)
            connection.execute(
                insert(members).values(
                    class_id=class_id,
                    learner=IN_CLASS + secrets.token_hex(16),
                    device=self.id,
                    name=name,
                    folded=folded,
                    number=(connection.scalar(namesakes) or 0) + 1,
                    code=unused_code(connection, members.c.code, PERSONAL_CODE_DIGITS),
                    seen=time.time(),
                )
            )
        return True

    def take_over(self, personal_code: str) -> bool:
        """Take the member with that code from their other device. False if there is none."""
        with self.database.transaction() as connection:
            found = connection.scalar(select(members.c.id).filter_by(code=personal_code))
            if found is not None:
                self._release_member(connection)
                moved = {"displaced": members.c.device, "device": self.id, "seen": time.time()}
                connection.execute(update(members).filter_by(id=found).values(moved))
            return found is not None

    def was_displaced(self) -> bool:
        """Whether its member has moved to another device, and it has not been told so yet."""
        query = select(members.c.id).filter_by(displaced=self.id).limit(1)
        with self.database.reading() as connection:
            return connection.scalar(query) is not None

    def clear_displaced(self) -> None:
        with self.database.transaction() as connection:
            connection.execute(update(members).filter_by(displaced=self.id).values(displaced=None))

    def leave(self) -> None:
        """Part this browser from its member. The member and their work stay in the class."""
        with self.database.transaction() as connection:
            self._release_member(connection)

    def mark_seen(self) -> None:
        with self.database.transaction() as connection:
            connection.execute(update(members).filter_by(device=self.id).values(seen=time.time()))

    def move_to(self, lesson: str, step: str) -> None:
        """Tell the teacher which step this member has open. Both are empty outside a lesson."""
        moved = update(members).filter_by(device=self.id)
        with self.database.transaction() as connection:
            connection.execute(moved.values(lesson=lesson, step=step, moved=time.time()))

    def _release_member(self, connection: Connection) -> None:
        connection.execute(update(members).filter_by(device=self.id).values(device=None))


_MEMBERSHIP = select(*MEMBER_COLUMNS, *CLASS_COLUMNS).join_from(members, classes)
