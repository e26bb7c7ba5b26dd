"""What every page of the app is given, and what it must provide."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from thousand.classroom.class_session import ClassSession
from thousand.rules import Rules
from thousand.storage.games import SavedGames
from thousand.storage.preferences import Preferences
from thousand.storage.progress import Progress
from thousand.storage.sheets import SavedSheets
from thousand.teaching.course import Course
from thousand.text.phrases import Problem
from thousand.ui.kit.component import Component
from thousand.ui.page.course_choice import CourseChoice
from thousand.ui.page.user_settings import UserSettings
from thousand.variants.rule_set import RuleSet
from thousand.variants.rule_set_library import RuleSetLibrary

IN_A_GAME, IN_A_DRILL = ("", "game"), ("", "drill")
"""The `place` of a page that is no lesson."""


class Visitor(NamedTuple):
    """The person using the app: their stores, their course, their settings and their class."""

    games: SavedGames
    progress: Progress
    preferences: Preferences
    learning: CourseChoice
    library: RuleSetLibrary
    sheets: SavedSheets
    settings: UserSettings
    class_session: ClassSession

    @property
    def course(self) -> Course:
        """The lessons under the rules that the visitor is learning."""
        return self.learning.course()

    def rules_named(self, key: str | None) -> RuleSet:
        """The rules that an address names, or else those that the visitor is learning."""
        return self.library.find(key) if key else self.learning.rule_set()


class PageGone(Problem):
    """What an open page showed has been deleted, or is no longer this visitor's to see."""


class PageMoved(Exception):  # noqa: N818
    """Raised by a handler to open another address."""

    def __init__(self, query: Mapping[str, str]) -> None:
        self.query = query


class Page(Component):
    """One page of the app, built from the parameters of its address.

    A `Problem` raised while it is built is shown as the error page.
    """

    shows_class = False
    """Whether it is built anew when the teacher changes anything."""
    is_teachers = False
    """Whether it is a teacher's page, from which a teacher in the class is not called away."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        self.visitor = visitor
        self.query = dict(query)
        """The address that would bring the visitor back to what they now see."""

    def carry_on_from(self, earlier: Page) -> None:
        """Take over what was open on the page that a change in the class has replaced."""

    @property
    def title(self) -> str:
        return ""

    @property
    def rules_in_force(self) -> Rules:
        """The rules that the quick reference describes."""
        return self.visitor.learning.rule_set().rules

    @property
    def place(self) -> tuple[str, str]:
        """The lesson and the step that are open, which a member's teacher is told."""
        return "", ""

    @property
    def screen(self) -> str:
        """A key for what is shown. When it changes, the page scrolls up and the focus resets."""
        return type(self).__name__


PageMaker = Callable[[Visitor, Mapping[str, str]], Page]
