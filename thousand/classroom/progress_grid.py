"""Each member's work on each exercise, judged by replaying their responses."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from typing import Literal, NamedTuple

from thousand.classroom.course import lesson_in
from thousand.storage import classwork
from thousand.storage.classes import Member
from thousand.storage.classwork import MemberResponse, Presence
from thousand.storage.database import Database
from thousand.teaching.attempt import HINT, Attempt
from thousand.teaching.course import Course
from thousand.teaching.notebooks import Lesson, LessonStep
from thousand.teaching.task import Task
from thousand.text.phrases import Problem

STUCK_WRONG, STUCK_HINT = 2, 3
"""A member is stuck after so many wrong answers, or that hint, with no right answer since."""

State = Literal["not-begun", "working", "stuck", "done"]


class GridCell(NamedTuple):
    """One member's work on one exercise. No clock affects it.

    It holds the attempt that first solved the exercise, or else the one under way.
    """

    history: tuple[Attempt, ...]
    """The attempt before any response, and after each."""
    wrong_in_a_row: int = 0
    on_last_hints: bool = False
    progressed: float = 0
    """The time of the latest right answer."""

    @property
    def attempt(self) -> Attempt:
        return self.history[-1]

    @property
    def wrong_answers(self) -> int:
        return self.attempt.wrong_answers

    @property
    def hints(self) -> int:
        return self.attempt.hints_used

    @property
    def state(self) -> State:
        if self.attempt.solved:
            return "done"
        if self.wrong_in_a_row >= STUCK_WRONG or self.on_last_hints:
            return "stuck"
        return "working" if self.attempt.responses else "not-begun"

    def after(self, response: MemberResponse) -> GridCell:
        """The cell after one more response."""
        attempt = self.attempt.after(response.kind, response.value)
        if attempt is self.attempt:
            return self
        history = (*self.history, attempt)
        if response.kind == HINT:
            return self._replace(history=history, on_last_hints=attempt.hints_used >= STUCK_HINT)
        if attempt.wrong_answers > self.wrong_answers:
            return self._replace(history=history, wrong_in_a_row=self.wrong_in_a_row + 1)
        return GridCell(history, progressed=response.made)


class _StepResponses:
    """The responses to one exercise. Each is judged once, when its cell is first wanted."""

    def __init__(self) -> None:
        self.responses: list[MemberResponse] = []
        self._cell: GridCell | None = None
        self._judged = 0

    def cell(self, task: Task) -> GridCell:
        if self._cell is None or self._cell.attempt.task is not task:
            self._cell, self._judged = GridCell((Attempt(task),)), 0
        for response in self.responses[self._judged :]:
            # The exercise may have been edited since, so that a response no longer fits.
            with suppress(Problem):
                self._cell = self._cell.after(response)
            if response.solves and not self._cell.attempt.solved:
                self._cell = GridCell((Attempt(task),))  # That was under the class's earlier rules.
        self._judged = len(self.responses)
        return self._cell


class _MemberWork:
    """One member's responses, by lesson and step."""

    def __init__(self) -> None:
        self.by_step: defaultdict[tuple[str, str], _StepResponses] = defaultdict(_StepResponses)
        self.count = 0
        self.latest: MemberResponse | None = None

    def matches(self, presence: Presence) -> bool:
        """Whether it holds just the responses that the database has counted."""
        return (self.count, self.latest and self.latest.id) == (presence.responses, presence.latest)

    def add(self, response: MemberResponse) -> None:
        self.by_step[response.lesson, response.step].responses.append(response)
        self.count, self.latest = self.count + 1, response


class ProgressGrid:
    """Each member's work on each exercise, as it stood at the last `refresh`."""

    def __init__(self, database: Database, class_id: int, course: Course) -> None:
        self.course = course
        self._database, self._class_id = database, class_id
        self.presences: list[Presence] = []
        self._work: dict[str, _MemberWork] = {}
        self.refresh()

    @property
    def members(self) -> list[Member]:
        """The members, in the order that they joined."""
        return [each.member for each in self.presences]

    def refresh(self) -> bool:
        """Read what is new, and say whether the members or their responses have changed.

        If they have not, it makes one query.
        """
        before = self._work
        self.presences = classwork.presences(self._database, self._class_id)
        now = {each.member.learner: each for each in self.presences}
        self._work = {who: before.get(who) or _MemberWork() for who in now}
        behind = {who: each for who, each in now.items() if not self._work[who].matches(each)}
        # Importing a progress file rewrites a learner's rows, which are then read from the start.
        rewritten = self._read(behind)
        self._work |= {who: _MemberWork() for who in rewritten}
        self._read(rewritten)
        return bool(behind) or before.keys() != now.keys()

    def _read(self, behind: dict[str, Presence]) -> dict[str, Presence]:
        """Read on from each one's latest known response. Return those whose rows do not fit."""
        known = {who: self._work[who].latest for who in behind}
        first_ids = {who: latest.id if latest else 0 for who, latest in known.items()}
        found: dict[str, list[MemberResponse]] = {who: [] for who in behind}
        for response in classwork.responses_from(self._database, first_ids):
            found[response.learner].append(response)
        rewritten = {}
        for who, rows in found.items():
            work, overlap = self._work[who], [known[who]] if known[who] else []
            new = rows[len(overlap) :]
            if rows[: len(overlap)] != overlap or work.count + len(new) < behind[who].responses:
                rewritten[who] = behind[who]
                continue
            for response in new:
                work.add(response)
        return rewritten

    def lesson(self, name: str) -> Lesson | None:
        return lesson_in(self.course, name)

    def cell(self, member: Member, lesson: str, step: LessonStep) -> GridCell:
        return self._work[member.learner].by_step[lesson, step.id].cell(step.task)

    def cells(self, member: Member, lesson: Lesson) -> list[GridCell]:
        """A member's cell for each of the lesson's steps."""
        return [self.cell(member, lesson.id, step) for step in lesson.steps]

    def finished(self, lesson: str, step: LessonStep) -> int:
        """How many members have solved a step."""
        return sum(self.cell(each, lesson, step).state == "done" for each in self.members)

    def latest(self, member: Member) -> MemberResponse | None:
        """A member's latest response in any lesson."""
        return self._work[member.learner].latest

    def lessons_begun(self) -> list[Lesson]:
        """The lessons in which anyone has responded, in the course's order."""
        steps = (each for work in self._work.values() for each in work.by_step.items())
        begun = {lesson for (lesson, _step), each in steps if each.responses}
        names = (name for name in self.course.openings if name in begun)
        return list(filter(None, map(self.lesson, names)))
