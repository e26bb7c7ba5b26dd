"""A course: the lessons of some folders, as they are for a learner of one set of rules."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from thousand.parsing.files import shipped
from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.teaching import saved_runs
from thousand.teaching.course_rules import has_whole_course
from thousand.teaching.notebook_cells import cells_in, is_untouched_copy
from thousand.teaching.notebooks import (
    Lesson,
    LessonStep,
    must_be_run_first,
    read_lesson,
    read_opening,
    title_and_summary,
)
from thousand.text.phrases import AT, Phrase, Problem, Reason

LESSONS_VARIABLE = "THOUSAND_LESSONS"

NO_LESSONS = Phrase("no-lessons", "this is not a folder with lessons (.ipynb files) in it")


class BrokenLesson(Problem):
    """A lesson's notebook has a mistake, which its author may mend at any moment."""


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
        self._tried: set[str] = set()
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

    def version_of(self, name: str) -> int | None:
        """A number that changes whenever the lesson's notebook is saved."""
        with suppress(KeyError, OSError):
            return self._paths[name].stat().st_mtime_ns
        return None

    def must_wait_for(self, name: str) -> bool:
        """Whether the lesson's notebook has yet to be run in another process."""
        with suppress(Problem):
            if name in self._paths and name not in self._tried:
                return must_be_run_first(self._paths[name], self.rules)
        return False

    def make_run(self, name: str) -> None:
        """Wait for the run that `must_wait_for` spoke of. Any thread may call this."""
        try:
            saved_runs.load(self._paths[name], cells_in(self._paths[name]), self.rules)
        finally:
            self._tried.add(name)

    def draft(self, name: str) -> Lesson:
        """The lesson with every step that the engine allows. The coach is not asked."""
        if name not in self._drafts:
            self._tried.add(name)
            try:
                self._drafts[name] = read_lesson(self._paths[name], self.rules)
            except Problem as problem:
                raise BrokenLesson(problem.at(self._paths[name].name).reason) from None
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
    return _course(rules or built_in(DEFAULT), (shipped("lessons"),))


def served_course(rules: Rules | None = None) -> Course:
    """The shipped lessons, then those that are now in the folder that `THOUSAND_LESSONS` names.

    It is the same object until one of that folder's notebooks is saved, added or removed.
    """
    if name := os.environ.get(LESSONS_VARIABLE):
        folders = (shipped("lessons"), Path(name))
        return _course(rules or built_in(DEFAULT), folders, tuple(_versions_in(Path(name))))
    return shipped_course(rules)


def _versions_in(folder: Path) -> Iterator[tuple[str, int, int]]:
    for path in _notebooks_in(folder):
        with suppress(OSError):
            found = path.stat()
            yield path.name, found.st_mtime_ns, found.st_size


@lru_cache(maxsize=16)
def _course(rules: Rules, folders: tuple[Path, ...], _versions: object = None) -> Course:
    return Course(rules, folders)


def check_folder(folder: Path) -> list[Reason]:
    """Run each of a folder's lessons, and raise the first mistake with its file and cell.

    It returns what the app cannot show of them.
    """
    paths, omissions = _notebooks_in(folder), []
    if not paths:
        raise Problem(NO_LESSONS()).at(folder)
    for path in paths:
        try:
            omissions += [AT(place=path, cause=each) for each in read_lesson(path).omissions]
        except Problem as problem:
            raise problem.at(path) from None
    return omissions
