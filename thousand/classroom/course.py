"""The lessons that a teacher, and the members of their class, can open."""

from __future__ import annotations

from thousand.classroom.room import Room
from thousand.storage.database import Database
from thousand.teaching.notebooks import Course, shipped_course


def teachers_course(database: Database, teacher: str) -> Course:
    return shipped_course()


def members_course(database: Database, room: Room) -> Course:
    return shipped_course()
