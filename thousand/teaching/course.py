"""A course: the lessons of some folders, as they are for a learner of one set of rules."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from thousand.parsing.files import shipped
from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.teaching.course_rules import has_whole_course
from thousand.teaching.notebooks import (
    Lesson,
    LessonStep,
    is_untouched_copy,
    read_lesson,
    read_opening,
    title_and_summary,
)
from thousand.text.phrases import Phrase, Problem

LESSONS_VARIABLE = "THOUSAND_LESSONS"

NO_LESSONS = Phrase("no-lessons", "this is not a folder with lessons (.ipynb files) in it")


def _notebooks_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.ipynb"))


def _opening_or_file_name(path: Path, rules: Rules) -> str | None:
    """A lesson's opening, or its file's name as a title if it cannot be read.

    So a notebook that breaks while it is being served spoils only its own page.
    """
    try:
        return read_opening(path, rules)
    except Problem:
        return f"# {path.stem}"


def _coach_agrees(step: LessonStep) -> bool:
    try:
        step.task.check_key()
    except Problem:
        return False
    return True


class Course:
    """The lessons of each folder in turn, in the order of their file names.

    One with the name of an earlier one takes its place, unless it is an untouched copy, which has
    only one language and one set of rules. Each is run when first opened.
    """

    def __init__(self, rules: Rules, folders: Iterable[Path] = ()) -> None:
        self.rules = rules
        self._paths: dict[str, Path] = {}
        for path in (path for folder in folders for path in _notebooks_in(folder)):
            if path.stem not in self._paths or not is_untouched_copy(path):
                self._paths[path.stem] = path
        self._drafts: dict[str, Lesson] = {}
        self._lessons: dict[str, Lesson] = {}

    @cached_property
    def openings(self) -> dict[str, str]:
        """The title and summary of each lesson that holds under the rules."""
        found = {n: _opening_or_file_name(path, self.rules) for n, path in self._paths.items()}
        return {name: opening for name, opening in found.items() if opening}

    def leaves_out(self, name: str) -> bool:
        """Whether there is such a lesson, but not under these rules."""
        return name in self._paths and name not in self.openings

    def draft(self, name: str) -> Lesson:
        """The lesson with every step that the engine allows. The coach is not asked."""
        if name not in self._drafts:
            try:
                self._drafts[name] = read_lesson(self._paths[name], self.rules)
            except Problem as problem:
                raise problem.at(self._paths[name].name) from None
        return self._drafts[name]

    def lesson(self, name: str) -> Lesson:
        """The lesson as it is taught.

        Written answers are known to hold only in the four courses. Under other rules the coach is
        asked again, and a step is left out unless it gives the very same answers.
        """
        if name not in self._lessons:
            lesson = self.draft(name)
            if lesson.follows_rules and not has_whole_course(self.rules):
                lesson = replace(lesson, steps=tuple(filter(_coach_agrees, lesson.steps)))
            self._lessons[name] = lesson
        return self._lessons[name]

    def title(self, name: str) -> str:
        """A lesson's title in the reader's language. Empty if there is no such lesson."""
        return title_and_summary(self.openings[name])[0] if name in self.openings else ""

    def after(self, name: str) -> str | None:
        """The name of the next lesson, if there is one."""
        names = list(self._paths)
        later = names[names.index(name) + 1 :]
        return next((each for each in later if each in self.openings), None)


def shipped_lessons() -> list[Path]:
    return _notebooks_in(shipped("lessons"))


def shipped_course(rules: Rules | None = None) -> Course:
    return _course(rules or built_in(DEFAULT), shipped("lessons"))


def served_course(rules: Rules | None = None) -> Course:
    """The shipped lessons, then those in the folder that `THOUSAND_LESSONS` names."""
    if folder := os.environ.get(LESSONS_VARIABLE):
        return _course(rules or built_in(DEFAULT), shipped("lessons"), Path(folder))
    return shipped_course(rules)


@lru_cache(maxsize=16)
def _course(rules: Rules, *folders: Path) -> Course:
    return Course(rules, folders)


def check_folder(folder: Path) -> None:
    """Run each of a folder's lessons, and raise the first mistake with its file and cell."""
    paths = _notebooks_in(folder)
    if not paths:
        raise Problem(NO_LESSONS()).at(folder)
    for path in paths:
        try:
            read_lesson(path)
        except Problem as problem:
            raise problem.at(path) from None
