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
from thousand.ui.teacher.answer_key import answer_in_words
from thousand.ui.teacher.exercise_editor import ExerciseEditor
from thousand.ui.teacher.tab import Tab

MINUTES_EACH = 3
"""The minutes that the plan first allows for each exercise."""


class ExerciseListing(NamedTuple):
    """What the list shows of one exercise."""

    question: str
    hand: Cards
    rules: str
    key: list[str]
    cost: int
    """The most points that the coach expects an answer in the key to lose."""


def _listing_of(number: int, exercise: OwnExercise) -> ExerciseListing:
    task = step_of(number, exercise).task
    assert isinstance(task, OwnTask)
    return ExerciseListing(
        words.say(task.question),
        as_held(task.view.hand, task.rules),
        words.rules_title(task.rules.name),
        [answer_in_words(answer, task.view) for answer in exercise.key],
        max((cost for _answer, cost in exercise.costs), default=0),
    )


def _is_planned(plan: Plan) -> bool:
    return any(item.kind == "lesson" and item.lesson == OWN_LESSON for item in plan.items)


class ExercisesTab(Tab):
    """The tab that lists the teacher's exercises, or shows the editor of one.

    A position that is being worked on is in the address, so a reload returns to it.
    """

    def __init__(self, class_editor: ClassEditor, visitor: Visitor, query: dict[str, str]) -> None:
        super().__init__(class_editor, visitor, query)
        self._saved = SavedExercises(class_editor.database, class_editor.classes.teacher)
        self._editor: ExerciseEditor | None = None
        self._editing: int | None = None
        self._to_delete: int | None = None
        if "at" in query:
            self._open_editor(self._number(query.get("exercise", ""))).open(query)

    def _all(self) -> dict[int, OwnExercise]:
        return exercises_of(self.class_editor.database, self.class_editor.classes.teacher)

    def _number(self, text: str) -> int | None:
        return next((number for number in self._saved.all() if str(number) == text), None)

    def _open_editor(self, number: int | None) -> ExerciseEditor:
        before = self._all().get(number) if number else None
        self._editing = number
        self._editor = ExerciseEditor(
            self.visitor, self.class_editor.snapshot.rule_set, self._close_editor, before
        )
        return self._editor

    def _close_editor(self, exercise: OwnExercise | None) -> None:
        if exercise:
            self._saved.keep(exercise.model_dump(mode="json"), self._editing)
            self.class_editor.notify_learners()
        self._editor = self._editing = None

    @property
    def screen(self) -> str:
        return self._editor.stage if self._editor else ""

    def inner(self) -> ExerciseEditor | None:
        return self._editor

    def handle(self, event: Event) -> None:
        try:
            super().handle(event)
        finally:
            code = self._editor.code if self._editor else ""
            for name, value in (("at", code), ("exercise", code and self._editing)):
                self.query.pop(name, None)
                self.query.update({name: str(value)} if value else {})

    def on_new(self, event: Event) -> None:
        if not self._editor:
            self._open_editor(None)

    def on_edit(self, event: Event) -> None:
        if not self._editor and (number := self._number(event.value)):
            self._open_editor(number).open_saved()

    def on_doom(self, event: Event) -> None:
        self._to_delete = self._number(event.value)

    def on_delete(self, event: Event) -> None:
        if self._to_delete:
            self._saved.remove(self._to_delete)
            self._to_delete = None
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
        if self._editor:
            return self._editor.render()
        listed = {number: _listing_of(number, each) for number, each in self._all().items()}
        return render(
            "teacher/exercises",
            exercises=listed,
            to_delete=listed.get(self._to_delete or 0),
            planned=_is_planned(self.class_editor.snapshot.plan),
            lesson=OWN_LESSON,
            address=self.address,
        )


TAB = ExercisesTab
