"""Teachers, each known by the digest of a key."""

from __future__ import annotations

from sqlalchemy import delete, insert, select, update

from thousand.storage.database import Database
from thousand.storage.schema import classes, exercises, teachers


def all_teachers(database: Database) -> list[str]:
    with database.reading() as connection:
        return list(connection.scalars(select(teachers.c.id)))


def is_teacher(database: Database, teacher: str) -> bool:
    with database.reading() as connection:
        return connection.scalar(select(teachers.c.id).filter_by(id=teacher)) is not None


def replace_teachers(database: Database, old: list[str], new: str) -> None:
    """Their classes and exercises pass to `new`, and their browsers are signed out."""
    with database.transaction() as connection:
        connection.execute(insert(teachers).values(id=new))
        for table in (classes, exercises):
            connection.execute(update(table).where(table.c.teacher.in_(old)).values(teacher=new))
        connection.execute(delete(teachers).where(teachers.c.id.in_(old)))
