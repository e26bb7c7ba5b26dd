"""Turning a browser's first message into a visitor, with everything that is theirs."""

from __future__ import annotations

import os
import re
from pathlib import Path

from thousand.classroom.course import members_course, teachers_course
from thousand.classroom.entrance import Entrance
from thousand.classroom.origins import USER_VARIABLE, origin_of
from thousand.phrases import Phrase, Problem
from thousand.storage.database import Database, learner_id
from thousand.storage.games import SavedGames
from thousand.storage.preferences import Preferences
from thousand.storage.progress import Progress
from thousand.storage.sheets import SavedSheets
from thousand.storage.templates import SavedTemplates
from thousand.teaching.notebooks import Course, served_course
from thousand.ui.component import Event
from thousand.ui.pages.page import Visitor
from thousand.ui.settings import Settings
from thousand.variants.shelf import Shelf

NO_TOKEN = Phrase("no-token", "This browser did not say who it is. Clear its cookies and reload.")


def admitted(folder: Path | None, hello: Event) -> Visitor:
    if not re.fullmatch(r"[0-9a-f]{32}", hello.learner):
        raise Problem(NO_TOKEN())
    database, device, origin = Database(folder), learner_id(hello.learner), origin_of(hello.origin)
    if user := os.environ.get(USER_VARIABLE):
        device = origin = learner_id(f"hub user {user}")
    entrance = Entrance(database, device, origin)
    return visitor_at(entrance, Settings(Preferences(database, device)))


def _course(entrance: Entrance) -> Course:
    if entrance.room:
        return members_course(entrance.database, entrance.room)
    teacher = entrance.device.teacher()
    return teachers_course(entrance.database, teacher) if teacher else served_course()


def visitor_at(entrance: Entrance, settings: Settings) -> Visitor:
    """In a class, lessons and games are the member's. The rest stays the browser's own."""
    database, device = entrance.database, entrance.device.id
    return Visitor(
        SavedGames(database, entrance.learner),
        Progress(database, entrance.learner),
        settings.preferences,
        _course(entrance),
        Shelf(SavedTemplates(database, device)),
        SavedSheets(database, device),
        settings,
        entrance,
    )
