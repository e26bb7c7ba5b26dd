"""The tab that puts a question to the class: choose, ask, lock, reveal and play out."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from thousand.background import BackgroundJob
from thousand.classroom import item_text, questions
from thousand.classroom.answer_values import AnswerValues, evaluate_answers
from thousand.classroom.class_editor import ClassEditor
from thousand.classroom.questions import Poll
from thousand.storage.questions import Questions, State
from thousand.teaching.attempt import Attempt
from thousand.teaching.course import Course
from thousand.teaching.notebooks import LessonStep
from thousand.ui.classroom import question_board
from thousand.ui.classroom.question_board import QuestionTable
from thousand.ui.course.exercises.board import texts_in_words
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.teacher.tab import Tab

_STATE_CHANGES: dict[str, tuple[State, State]] = {
    "lock": ("open", "locked"),
    "unlock": ("locked", "open"),
    "reveal": ("locked", "revealed"),
    "play-out": ("revealed", "played-out"),
    "counts": ("played-out", "revealed"),
}


class QuestionTab(Tab):
    """The picker of questions, or the controls of the one that is showing.

    Like the projector it shows no answer before the reveal, since the screen may be shared.
    """

    def __init__(self, class_editor: ClassEditor, visitor: Visitor, query: dict[str, str]) -> None:
        super().__init__(class_editor, visitor, query)
        self._poll: Poll | None = None
        self._learners = 0
        self._job: tuple[int, BackgroundJob[AnswerValues]] | None = None
        self._refresh()

    @property
    def screen(self) -> str:
        return str(self._poll.id if self._poll else "")

    def _refresh(self) -> bool:
        """Read the question and the number of learners again, and say whether either changed."""
        before = self._poll, self._learners
        self._poll = questions.current_poll(self.class_editor.database, self.class_editor.snapshot)
        self._learners = len(self.class_editor.members())
        return before != (self._poll, self._learners)

    def _evaluate_in_background(self) -> None:
        """Have the answers' values worked out in the background, and store them when ready.

        The coach starts as soon as the question is asked, to be ready for the reveal.
        """
        poll = self._poll
        if poll is None or poll.asked.worth or (step := poll.step_in(self.course)) is None:
            return
        if self._job is None or self._job[0] != poll.id:
            self._job = poll.id, BackgroundJob(partial(evaluate_answers, step.task))
        if worth := self._job[1].result():
            questions.save_answer_values(self.class_editor, poll, worth)
            self._refresh()

    def pulse(self) -> bool:
        return self._refresh()

    def catch_up(self) -> None:
        self._refresh()
        self._evaluate_in_background()

    def on_ask(self, event: Event) -> None:
        course = self.course
        lesson = self._lesson(course)
        for step in _askable_steps(course, lesson).values():
            if step.id == event.value and self.class_editor.snapshot.focus.question is None:
                title = _title(course, lesson, step)
                questions.ask(
                    self.class_editor, lesson, step, title, question_board.labels(step.task)
                )

    def on_move(self, event: Event) -> None:
        number = self.class_editor.snapshot.focus.question
        if number is not None and event.moment == str(number) and event.value in _STATE_CHANGES:
            Questions(self.class_editor.database, self.class_editor.snapshot.id).move(
                number, *_STATE_CHANGES[event.value]
            )

    def on_take_down(self, event: Event) -> None:
        if event.moment == str(self.class_editor.snapshot.focus.question):
            questions.hide_question(self.class_editor)

    def on_put_up(self, event: Event) -> None:
        for poll in questions.polls(self.class_editor):
            if event.value == str(poll.id):
                questions.show_question(self.class_editor, poll.id)

    def _requested_step(self) -> tuple[str, str]:
        """The lesson and the step of the address, or else those of the class's item."""
        query, item = self.query, self.class_editor.snapshot.item
        if query.get("lesson") or item is None:
            return query.get("lesson", ""), query.get("step", "")
        return item.lesson, item.step

    def _lesson(self, course: Course) -> str:
        wanted = self._requested_step()[0]
        return wanted if wanted in course.openings else next(iter(course.openings))

    def _picker(self, course: Course) -> Markup:
        lesson, wanted = self._lesson(course), self._requested_step()
        steps = _askable_steps(course, lesson)
        named = [step for step in steps.values() if (lesson, step.id) == wanted]
        step = next(iter(named or steps.values()), None)
        return render(
            "teacher/question_picker",
            address=partial(self.address, "question"),
            lessons={name: item_text.lesson_title(course, name) for name in course.openings},
            lesson=lesson,
            steps=[(n, s.id, question_board.name_of(s), _prompt(s)) for n, s in steps.items()],
            step=step,
            missing=not named if wanted[1] else wanted[0] not in ("", lesson),
            prose=question_board.prose_of(step) if step else (),
            table=QuestionTable(Attempt(step.task)).render_read_only() if step else "",
            earlier=[
                (poll, _title_of(poll, course)) for poll in questions.polls(self.class_editor)[::-1]
            ],
        )

    def render(self) -> Markup:
        poll, course = self._poll, self.course
        if poll is None:
            return self._picker(course)
        step = poll.step_in(course)
        task = step.task if step else None
        return render(
            "teacher/question",
            number=poll.id,
            title=_title_of(poll, course),
            state=poll.state,
            answered=len(poll.votes),
            learners=self._learners,
            thinking=task and poll.asked.worth is None,
            has_error=poll.revealed and poll.commonest_error is not None,
            error=question_board.error_in_words(poll, task) if task else "",
            table=question_board.table_of(poll, task).render_read_only() if task else "",
            lines=question_board.side_by_side(poll, task) if task else "",
            tally=question_board.tally(poll, task),
        )


def _askable_steps(course: Course, lesson: str) -> dict[int, LessonStep]:
    """A lesson's steps that can be asked, under their numbers in it."""
    steps = enumerate(course.lesson(lesson).steps, 1)
    return {number: step for number, step in steps if questions.is_askable(step.task)}


def _prompt(step: LessonStep) -> str:
    return " ".join(texts_in_words(step.task, step.task.ask))


def _title(course: Course, lesson: str, step: LessonStep) -> str:
    number = course.lesson(lesson).steps.index(step) + 1
    return f"{item_text.lesson_title(course, lesson)} · {number}. {_prompt(step)}"


def _title_of(poll: Poll, course: Course) -> str:
    """A question's title, in the reader's language for as long as its exercise is there."""
    step = poll.step_in(course)
    return _title(course, poll.asked.lesson, step) if step else poll.asked.title


TAB = QuestionTab
