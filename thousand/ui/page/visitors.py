"""Building the `Visitor` from a browser's first message."""

from __future__ import annotations

import os
import re
from pathlib import Path

from thousand.classroom.class_session import ClassSession
from thousand.classroom.visitor_origin import USER_VARIABLE, origin_of
from thousand.storage.database import Database, learner_id
from thousand.storage.games import SavedGames
from thousand.storage.preferences import Preferences
from thousand.storage.progress import Progress
from thousand.storage.sheets import SavedSheets
from thousand.storage.templates import SavedTemplates
from thousand.text.phrases import Phrase, Problem
from thousand.ui.kit.component import Event
from thousand.ui.page.base import Visitor
from thousand.ui.page.course_choice import CourseChoice
from thousand.ui.page.own_decks import OwnDecks
from thousand.ui.page.user_settings import UserSettings
from thousand.variants.rule_set_library import RuleSetLibrary

NO_TOKEN = Phrase("no-token", "This browser did not say who it is. Clear its cookies and reload.")


def identify_visitor(folder: Path | None, hello: Event) -> Visitor:
    """The visitor whom a `hello` event names, with their data in the database for `folder`."""
    if not re.fullmatch(r"[0-9a-f]{32}", hello.learner):
        raise Problem(NO_TOKEN())
    database, device, origin = Database(folder), learner_id(hello.learner), origin_of(hello.origin)
    if user := os.environ.get(USER_VARIABLE):
        device = origin = learner_id(f"hub user {user}")
    class_session = ClassSession(database, device, origin)
    settings = UserSettings(Preferences(database, device), OwnDecks(database, device))
    return current_visitor(class_session, settings)


def current_visitor(class_session: ClassSession, settings: UserSettings) -> Visitor:
    """The visitor as their class membership now stands.

    In a class, lessons and games are the member's. The rest stays the browser's own.
    """
    database, device = class_session.database, class_session.device.id
    progress = Progress(database, class_session.learner)
    library = RuleSetLibrary(SavedTemplates(database, device))
    return Visitor(
        SavedGames(database, class_session.learner),
        progress,
        settings.preferences,
        CourseChoice(class_session, settings.preferences, progress, library),
        library,
        SavedSheets(database, device),
        settings,
        class_session,
    )
