"""Teachers, each known by the digest of a key."""

from __future__ import annotations

from sqlalchemy import Connection, delete, insert, select, update

from thousand.storage.database import Database, learner_id
from thousand.storage.schema import classes, exercises, teachers


def all_teachers(database: Database) -> list[str]:
    with database.reading() as connection:
        return list(connection.scalars(select(teachers.c.id)))


def teacher_id(key: str) -> str:
    """The digest of a key, however it was typed."""
    return learner_id(key.strip().lower())


def is_known(connection: Connection, teacher: str) -> bool:
    return connection.scalar(select(teachers.c.id).filter_by(id=teacher)) is not None


def is_teacher(database: Database, teacher: str) -> bool:
    with database.reading() as connection:
        return is_known(connection, teacher)


def add_teacher(database: Database, teacher: str) -> None:
    with database.transaction() as connection:
        if not is_known(connection, teacher):
            connection.execute(insert(teachers).values(id=teacher))


def replace_teachers(database: Database, old: list[str], new: str) -> None:
    """Pass the `old` teachers' classes and exercises to `new`, and sign their browsers out."""
    with database.transaction() as connection:
        connection.execute(insert(teachers).values(id=new))
        for table in (classes, exercises):
            connection.execute(update(table).where(table.c.teacher.in_(old)).values(teacher=new))
        connection.execute(delete(teachers).where(teachers.c.id.in_(old)))
