"""The tab of a teacher's own exercises: their list, and the one being made."""

from __future__ import annotations

from typing import NamedTuple

from markupsafe import Markup

from thousand import words
from thousand.classroom import planning, ready
from thousand.classroom.desk import Desk
from thousand.classroom.exercises import OwnExercise, OwnTask, exercises_of, step_of
from thousand.classroom.plan import OWN_LESSON, Plan
from thousand.engine.cards import Cards
from thousand.storage.exercises import SavedExercises
from thousand.ui.component import Event
from thousand.ui.markup import render
from thousand.ui.pages.page import Visitor
from thousand.ui.scene import as_held
from thousand.ui.teacher.answer_key import in_words
from thousand.ui.teacher.author import Author
from thousand.ui.teacher.tab import Tab

MINUTES_EACH = 3
"""What the plan first allows for an exercise."""


class Listed(NamedTuple):
    question: str
    hand: Cards
    rules: str
    key: list[str]
    cost: int


def _listed(number: int, exercise: OwnExercise) -> Listed:
    task = step_of(number, exercise).task
    assert isinstance(task, OwnTask)
    return Listed(
        words.say(task.question),
        as_held(task.view.hand, task.rules),
        words.rules_title(task.rules.name),
        [in_words(answer, task.view) for answer in exercise.key],
        max((cost for _answer, cost in exercise.costs), default=0),
    )


def _is_planned(plan: Plan) -> bool:
    return any(item.kind == "lesson" and item.lesson == OWN_LESSON for item in plan.items)


class ExercisesTab(Tab):
    def __init__(self, desk: Desk, visitor: Visitor, query: dict[str, str]) -> None:
        """A position that is being worked on is in the address, so a reload returns to it."""
        super().__init__(desk, visitor, query)
        self._saved = SavedExercises(desk.database, desk.classes.teacher)
        self._author: Author | None = None
        self._editing: int | None = None
        self._doomed: int | None = None
        if "at" in query:
            self._begin(self._number(query.get("exercise", ""))).open(query)

    def _all(self) -> dict[int, OwnExercise]:
        return exercises_of(self.desk.database, self.desk.classes.teacher)

    def _number(self, text: str) -> int | None:
        return next((number for number in self._saved.all() if str(number) == text), None)

    def _begin(self, number: int | None) -> Author:
        before = self._all().get(number) if number else None
        self._editing = number
        self._author = Author(self.visitor, self.desk.room.rule_set, self._finish, before)
        return self._author

    def _finish(self, exercise: OwnExercise | None) -> None:
        if exercise:
            self._saved.keep(exercise.model_dump(mode="json"), self._editing)
            self.desk.stir()
        self._author = self._editing = None

    @property
    def screen(self) -> str:
        return self._author.stage if self._author else ""

    def inner(self) -> Author | None:
        return self._author

    def handle(self, event: Event) -> None:
        try:
            super().handle(event)
        finally:
            code = self._author.code if self._author else ""
            for name, value in (("at", code), ("exercise", code and self._editing)):
                self.query.pop(name, None)
                self.query.update({name: str(value)} if value else {})

    def on_new(self, event: Event) -> None:
        if not self._author:
            self._begin(None)

    def on_edit(self, event: Event) -> None:
        if not self._author and (number := self._number(event.value)):
            self._begin(number).revise()

    def on_doom(self, event: Event) -> None:
        self._doomed = self._number(event.value)

    def on_delete(self, event: Event) -> None:
        if self._doomed:
            self._saved.remove(self._doomed)
            self._doomed = None
            self.desk.stir()

    def on_plan(self, event: Event) -> None:
        now, count = self.desk.room.item, len(self._saved.all())
        item = ready.item_of("lesson", OWN_LESSON, MINUTES_EACH * count, now.evening if now else 1)
        if count:
            self.desk.replan(lambda plan: plan if _is_planned(plan) else planning.added(plan, item))

    def render(self) -> Markup:
        if self._author:
            return self._author.render()
        listed = {number: _listed(number, each) for number, each in self._all().items()}
        return render(
            "teach_exercises",
            exercises=listed,
            doomed=listed.get(self._doomed or 0),
            planned=_is_planned(self.desk.room.plan),
            lesson=OWN_LESSON,
            address=self.address,
        )


TAB = ExercisesTab
