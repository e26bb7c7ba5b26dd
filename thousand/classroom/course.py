"""The lessons that a teacher, and the members of their class, can open."""

from __future__ import annotations

from functools import cached_property

from thousand.classroom.class_snapshot import ClassSnapshot
from thousand.classroom.exercises import OwnExercise, exercises_of, step_of
from thousand.classroom.plan import OWN_LESSON
from thousand.rules import Rules
from thousand.storage.database import Database
from thousand.teaching.course import Course, served_course
from thousand.teaching.notebooks import Lesson
from thousand.text.phrases import N_, Problem

_OPENING = N_("# The teacher's exercises\n\nPositions that your teacher has set up.")
_CLOSING = N_("Those are all of your teacher's exercises.")


class _WithOwn(Course):
    """Another course, and after it the lesson that a teacher's exercises make up."""

    def __init__(self, course: Course, exercises: dict[int, OwnExercise]) -> None:
        super().__init__(course.rules)
        self._course, self._exercises = course, exercises
        self.openings = {**course.openings, OWN_LESSON: _OPENING}

    @cached_property
    def _own(self) -> Lesson:
        steps = tuple(step_of(number, each) for number, each in self._exercises.items())
        return Lesson(OWN_LESSON, _OPENING, steps, (_CLOSING,))

    def leaves_out(self, name: str) -> bool:
        return self._course.leaves_out(name)

    def must_wait_for(self, name: str) -> bool:
        return self._course.must_wait_for(name)

    def make_run(self, name: str) -> None:
        self._course.make_run(name)

    def draft(self, name: str) -> Lesson:
        return self._own if name == OWN_LESSON else self._course.draft(name)

    def lesson(self, name: str) -> Lesson:
        return self._own if name == OWN_LESSON else self._course.lesson(name)

    def after(self, name: str) -> str | None:
        return None if name == OWN_LESSON else self._course.after(name) or OWN_LESSON


def teachers_course(database: Database, teacher: str, rules: Rules | None = None) -> Course:
    """The served course, followed by a lesson of the teacher's own exercises if there are any."""
    course, exercises = served_course(rules), exercises_of(database, teacher)
    return _WithOwn(course, exercises) if exercises else course


def class_course(database: Database, snapshot: ClassSnapshot) -> Course:
    """The teacher's course under the class's rules."""
    return teachers_course(database, snapshot.row.teacher, snapshot.rule_set.rules)


def lesson_in(course: Course, name: str) -> Lesson | None:
    """The named lesson, or `None` if it has left the course or its notebook no longer runs."""
    try:
        return course.lesson(name) if name in course.openings else None
    except Problem:
        return None
