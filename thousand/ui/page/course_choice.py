"""Which rules a visitor is learning, and the course under them."""

from __future__ import annotations

from contextlib import suppress

from thousand.classroom.class_session import ClassSession
from thousand.classroom.course import class_course, teachers_course
from thousand.rules import Rules
from thousand.storage.preferences import Preferences
from thousand.storage.progress import Progress
from thousand.teaching.course import Course, served_course
from thousand.teaching.course_rules import suggested_course
from thousand.text import words
from thousand.text.phrases import Problem
from thousand.variants.rule_set import RuleSet
from thousand.variants.rule_set_library import RuleSetLibrary, club_rules

COURSE_RULES = "course-rules"


class CourseChoice:
    """A visitor's choice of course. It is read afresh each time, as the language may change."""

    def __init__(
        self,
        class_session: ClassSession,
        preferences: Preferences,
        progress: Progress,
        library: RuleSetLibrary,
    ) -> None:
        self._class_session, self._preferences = class_session, preferences
        self._progress, self._library = progress, library

    @property
    def is_the_teachers(self) -> bool:
        """Whether the visitor is in a class, whose rules choose the course."""
        return self._class_session.snapshot is not None

    def rule_set(self, key: str = "") -> RuleSet:
        """The rules that the visitor is learning.

        They are the first that exist of: the class's, those that a link names as `key`, those
        chosen, those of the latest lesson, a club's, and those that the language suggests.
        """
        if snapshot := self._class_session.snapshot:
            return snapshot.rule_set
        if key:
            return self._library.find(key)
        with suppress(Problem):
            if chosen := self._preferences.chosen(COURSE_RULES):
                return self._library.find(chosen)
        for place in reversed(self._progress.places().values()):
            with suppress(Problem):
                return RuleSet.shared(place.rules)
        return club_rules() or RuleSet.built_in(suggested_course(words.language()))

    def choose(self, rule_set: RuleSet) -> None:
        if not self.is_the_teachers:
            self._preferences.choose(COURSE_RULES, rule_set.key)

    def course(self, rules: Rules | None = None) -> Course:
        """The lessons under some rules, or under those that the visitor is learning."""
        class_session = self._class_session
        if class_session.snapshot:
            return class_course(class_session.database, class_session.snapshot)
        rules, teacher = rules or self.rule_set().rules, class_session.device.teacher()
        if teacher:
            return teachers_course(class_session.database, teacher, rules)
        return served_course(rules)
