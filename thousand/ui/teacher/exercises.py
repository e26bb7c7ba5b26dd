"""The tab of a teacher's own exercises: their list, and the one being made."""

from __future__ import annotations

from typing import NamedTuple

from markupsafe import Markup

from thousand.classroom import plan_changes, plan_presets
from thousand.classroom.class_editor import ClassEditor
from thousand.classroom.exercises import OwnExercise, OwnTask, exercises_of, step_of
from thousand.classroom.plan import OWN_LESSON, Plan
from thousand.engine.cards import Cards
from thousand.storage.exercises import SavedExercises
from thousand.text import words
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.table.scene import as_held
from thousand.ui.teacher.answer_key import in_words
from thousand.ui.teacher.exercise_editor import ExerciseEditor
from thousand.ui.teacher.tab import Tab

MINUTES_EACH = 3
"""What the plan first allows for an exercise."""


class ExerciseListing(NamedTuple):
    question: str
    hand: Cards
    rules: str
    key: list[str]
    cost: int


def _listed(number: int, exercise: OwnExercise) -> ExerciseListing:
    task = step_of(number, exercise).task
    assert isinstance(task, OwnTask)
    return ExerciseListing(
        words.say(task.question),
        as_held(task.view.hand, task.rules),
        words.rules_title(task.rules.name),
        [in_words(answer, task.view) for answer in exercise.key],
        max((cost for _answer, cost in exercise.costs), default=0),
    )


def _is_planned(plan: Plan) -> bool:
    return any(item.kind == "lesson" and item.lesson == OWN_LESSON for item in plan.items)


class ExercisesTab(Tab):
    def __init__(self, class_editor: ClassEditor, visitor: Visitor, query: dict[str, str]) -> None:
        """A position that is being worked on is in the address, so a reload returns to it."""
        super().__init__(class_editor, visitor, query)
        self._saved = SavedExercises(class_editor.database, class_editor.classes.teacher)
        self._author: ExerciseEditor | None = None
        self._editing: int | None = None
        self._doomed: int | None = None
        if "at" in query:
            self._begin(self._number(query.get("exercise", ""))).open(query)

    def _all(self) -> dict[int, OwnExercise]:
        return exercises_of(self.class_editor.database, self.class_editor.classes.teacher)

    def _number(self, text: str) -> int | None:
        return next((number for number in self._saved.all() if str(number) == text), None)

    def _begin(self, number: int | None) -> ExerciseEditor:
        before = self._all().get(number) if number else None
        self._editing = number
        self._author = ExerciseEditor(
            self.visitor, self.class_editor.snapshot.rule_set, self._finish, before
        )
        return self._author

    def _finish(self, exercise: OwnExercise | None) -> None:
        if exercise:
            self._saved.keep(exercise.model_dump(mode="json"), self._editing)
            self.class_editor.notify_learners()
        self._author = self._editing = None

    @property
    def screen(self) -> str:
        return self._author.stage if self._author else ""

    def inner(self) -> ExerciseEditor | None:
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
            self.class_editor.notify_learners()

    def on_plan(self, event: Event) -> None:
        now, count = self.class_editor.snapshot.item, len(self._saved.all())
        item = plan_presets.make_item(
            "lesson", OWN_LESSON, MINUTES_EACH * count, now.evening if now else 1
        )
        if count:
            self.class_editor.change_plan(
                lambda plan: plan if _is_planned(plan) else plan_changes.add_item(plan, item)
            )

    def render(self) -> Markup:
        if self._author:
            return self._author.render()
        listed = {number: _listed(number, each) for number, each in self._all().items()}
        return render(
            "teacher/exercises",
            exercises=listed,
            doomed=listed.get(self._doomed or 0),
            planned=_is_planned(self.class_editor.snapshot.plan),
            lesson=OWN_LESSON,
            address=self.address,
        )


TAB = ExercisesTab
