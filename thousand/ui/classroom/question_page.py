"""A learner's side of a question to the class."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.classroom import questions
from thousand.rules import Rules
from thousand.storage.questions import Questions
from thousand.teaching.moves import NOT_OFFERED
from thousand.text.phrases import Problem
from thousand.ui.classroom import question_board
from thousand.ui.classroom.member_page import MembersPage
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor


class QuestionPage(MembersPage):
    """The page on which a member answers.

    It says that an answer is in only once the database has it.
    """

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._database = visitor.class_session.database
        poll = questions.current_poll(self._database, self.snapshot)
        assert poll is not None
        self._poll, self._step = poll, poll.step_in(visitor.course)
        self._own = poll.votes.get(self.member.learner)

    @property
    def rules_in_force(self) -> Rules:
        return self._step.task.rules if self._step else super().rules_in_force

    @property
    def moment(self) -> str:
        return f"question {self._poll.id}"

    @property
    def screen(self) -> str:
        return f"{self.moment} {self._poll.revealed}"

    def on_answer(self, event: Event) -> None:
        if self._step is None or event.moment != self.moment:
            return
        answer = self._step.task.read(event.value)
        if answer not in self._poll.asked.labels:
            raise Problem(NOT_OFFERED())
        Questions(self._database, self.snapshot.id).vote(self._poll.id, self.member.id, answer)
        self._own = answer

    on_act = on_answer

    def render(self) -> Markup:
        poll, step, own = self._poll, self._step, self._own
        task = step.task if step else None
        labels = question_board.labels(task) if task else poll.asked.labels
        table = question_board.table_of(poll, task, own) if task else None
        return render(
            "classroom/question",
            moment=self.moment,
            state=poll.state,
            own=labels[own] if own else "",
            prose=question_board.prose_of(step) if step and not poll.revealed else (),
            table=table and (table.render() if poll.state == "open" else table.render_read_only()),
            error=question_board.error_in_words(poll, task) if task else "",
            tally=question_board.tally(poll, task, own),
        )
