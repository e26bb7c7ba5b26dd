"""A question to the class: one exercise, which everyone answers with one tap."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from thousand.classroom.answer_values import AnswerValues
from thousand.classroom.class_editor import ClassEditor
from thousand.classroom.class_snapshot import ClassSnapshot
from thousand.classroom.course import lesson_in
from thousand.classroom.plan import StoredModel
from thousand.storage.database import Database
from thousand.storage.questions import QuestionRow, Questions, State
from thousand.teaching import moves
from thousand.teaching.course import Course
from thousand.teaching.decide import Decide
from thousand.teaching.ending import Ending
from thousand.teaching.notebooks import LessonStep
from thousand.teaching.pick_cards import PickWinner
from thousand.teaching.play_a_card import Exercise
from thousand.teaching.question import Question
from thousand.teaching.task import Task


class AskedQuestion(StoredModel):
    """A question as it is stored.

    It keeps its own words and key, so that its results outlive a change to the exercise.
    """

    format: int = 1
    lesson: str
    step: str
    title: str
    labels: dict[str, str]
    """Every answer on offer, in the teacher's language."""
    right: tuple[str, ...]
    worth: AnswerValues | None = None
    """The answers' values, or `None` until the teacher's kernel has worked them out."""


@dataclass(frozen=True)
class Poll:
    """A question and its answers, as they stood when they were read."""

    id: int
    asked: AskedQuestion
    state: State
    votes: dict[str, str]
    """Each answer under its learner's id."""

    @property
    def revealed(self) -> bool:
        return self.state in ("revealed", "played-out")

    @property
    def counts(self) -> Counter[str]:
        return Counter(self.votes.values())

    @property
    def commonest_error(self) -> str | None:
        """The wrong answer given most often. Of several that tie, the first on offer."""
        counts = self.counts
        wrong = (a for a in self.asked.labels if counts[a] and a not in self.asked.right)
        return max(wrong, key=counts.__getitem__, default=None)

    def step_in(self, course: Course) -> LessonStep | None:
        """The exercise that was asked, or `None` if it has gone or no longer has these answers."""
        asked, lesson = self.asked, lesson_in(course, self.asked.lesson)
        steps = lesson.steps if lesson else ()
        found = (step for step in steps if step.id == asked.step)
        same = (step for step in found if set(offered_answers(step.task)) == set(asked.labels))
        return next((step for step in same if _right_answers(step.task) == set(asked.right)), None)


def offered_answers(task: Task) -> list[str]:
    """The answers to choose from. There are none if the exercise takes more than one tap.

    Of an ending, only the first move is asked.
    """
    if isinstance(task, Decide):
        return [moves.answer_for(action) for action in task.offered]
    if isinstance(task, Ending):
        return task.offered(())
    if isinstance(task, Exercise):
        return list(task.hand)
    if isinstance(task, PickWinner):
        return list(task.cards)
    return list(task.options) if isinstance(task, Question) else []


def _right_answers(task: Task) -> set[str]:
    if isinstance(task, Ending):
        return set(task.right_answers(()))
    return {answer for answer in offered_answers(task) if task.judge(answer, ()).right}


def is_askable(task: Task) -> bool:
    """Whether one tap answers it, and could be wrong."""
    return bool(set(offered_answers(task)) - _right_answers(task))


def ask(
    class_editor: ClassEditor, lesson: str, step: LessonStep, title: str, labels: Mapping[str, str]
) -> None:
    """Store an exercise as a new question, and show it to the class."""
    right = tuple(sorted(_right_answers(step.task)))
    asked = AskedQuestion(
        lesson=lesson, step=step.id, title=title, labels=dict(labels), right=right
    )
    show_question(
        class_editor,
        Questions(class_editor.database, class_editor.snapshot.id).add(
            asked.model_dump(mode="json")
        ),
    )


def show_question(class_editor: ClassEditor, number: int) -> None:
    """Show a stored question on every learner's page."""
    class_editor.change_focus(lambda focus: focus.calling(question=number))


def hide_question(class_editor: ClassEditor) -> None:
    class_editor.change_focus(lambda focus: focus.model_copy(update={"question": None}))


def save_answer_values(class_editor: ClassEditor, poll: Poll, worth: AnswerValues) -> None:
    content = poll.asked.model_copy(update={"worth": worth}).model_dump(mode="json")
    Questions(class_editor.database, class_editor.snapshot.id).rewrite(poll.id, content)


def _poll(database: Database, questions: Questions, row: QuestionRow) -> Poll:
    asked, votes = database.decoded(AskedQuestion, row.content), questions.votes(row.id)
    if not asked.right or not {*asked.right, *votes.values()} <= asked.labels.keys():
        raise database.damage()
    return Poll(row.id, asked, row.state, votes)


def current_poll(database: Database, snapshot: ClassSnapshot) -> Poll | None:
    """The question that the class is being shown, if any."""
    questions, number = Questions(database, snapshot.id), snapshot.focus.question
    row = None if number is None else questions.load(number)
    return _poll(database, questions, row) if row else None


def polls(class_editor: ClassEditor) -> list[Poll]:
    """The class's questions, in the order that they were asked."""
    questions = Questions(class_editor.database, class_editor.snapshot.id)
    return [_poll(class_editor.database, questions, row) for row in questions.all()]


def answers(class_editor: ClassEditor) -> list[tuple[str, dict[str, tuple[str, bool]]]]:
    """Each question's title, and by learner id the answer in words and whether it is right."""
    return [
        (
            poll.asked.title,
            {who: (poll.asked.labels[a], a in poll.asked.right) for who, a in poll.votes.items()},
        )
        for poll in polls(class_editor)
    ]
