"""A generated exercise on the table."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from thousand.coach.reasons.choices import name_of
from thousand.rules.templates import DEFAULT
from thousand.teaching import moves
from thousand.teaching.attempt import Attempt
from thousand.teaching.comparison import CoachText, Compared
from thousand.teaching.pick_cards import TapTask
from thousand.teaching.question import ANSWER, Question
from thousand.teaching.score_line import ScoreLine
from thousand.teaching.task import Task
from thousand.teaching.typed_numbers import NumberTask
from thousand.text.phrases import Phrase, Reason
from thousand.text.words import _
from thousand.ui.course.exercises.board import ExerciseBoard
from thousand.ui.course.exercises.panel import ExercisePanel, LearnerResponse
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.table.coaching.show_me import ShowMe, button_value
from thousand.ui.table.scene import Note, seat_names

RIGHT_CARD = Phrase("a-right-card", "You could have chosen {card}.")


def _answer_sentence(task: Task, answer: str) -> Reason:
    """A sentence that names the right answer."""
    if isinstance(task, Question):
        return ANSWER(answer=task.options[answer])
    action = moves.action_for(answer)
    if action.verb == "play":
        return RIGHT_CARD(card=action.card)
    return ANSWER(answer=name_of(action, task.rules))


class DrillPanel(ExercisePanel):
    """A generated exercise, which may be tried until it is solved.

    An answer that the coach judges can be played out. The page adds the `dialog` that does so.
    """

    def __init__(
        self,
        attempt: Attempt,
        store: Callable[[LearnerResponse], None] | None = None,
        *,
        hints: bool = True,
        taught: str = DEFAULT,
    ) -> None:
        super().__init__(attempt, store, hints=hints, taught=taught)
        self._show_me: ShowMe | None = None

    def _latest_compared(self) -> Compared | None:
        """The comparison behind the reply to the latest answer, if it has two moves."""
        comparison = self.attempt.verdict.comparison if self.attempt.verdict else None
        found = self._compared(comparison) if comparison else None
        return found if found and found.worse else None

    def show_me_button(self) -> Markup:
        found = self._latest_compared()
        if found is None or found.worse is None:
            return Markup()
        return render("course/show_me_button", value=button_value(found.better, found.worse))

    def on_show_me(self, event: Event) -> None:
        found = self._latest_compared()
        if found and not (self._show_me and self._show_me.is_open):
            self._show_me = ShowMe(found.view, partial(seat_names, found.view.rules.layout.seats))
        if self._show_me:
            self._show_me.on_show_me(event)

    def dialog(self) -> Markup:
        """Show me, if it is open."""
        if self._show_me is None:
            return Markup()
        self._show_me.catch_up()
        return self._show_me.render()

    @property
    def stopped(self) -> bool:
        """Whether it has ended without being solved."""
        return False


class OneTryPanel(DrillPanel):
    """A generated exercise that ends at the first wrong answer, and shows the right one."""

    @property
    def stopped(self) -> bool:
        return self.attempt.missed

    def handle(self, event: Event) -> None:
        if not self.stopped or event.do == "show_me":
            super().handle(event)

    def _note(self) -> Note | None:
        attempt, task = self.attempt, self.attempt.task
        if not self.stopped or attempt.verdict is None:
            return super()._note()
        *_earlier, working, last = task.hints(attempt.accepted)
        if isinstance(task, NumberTask):
            lines = [
                _("You answered {number}.", number=int(attempt.latest or 0)),
                *self._in_words(working.says if isinstance(task, ScoreLine) else ""),
                *self._in_words(last.says, task.why),
            ]
        elif found := self._latest_compared():
            remarks = [text for text in attempt.verdict.says if not isinstance(text, CoachText)]
            lines = self._in_words(*remarks, found.reason)
        elif self._waiting:
            lines = []
        else:
            why = "" if isinstance(last.why, CoachText) else last.why
            lines = self._in_words(*attempt.verdict.says, _answer_sentence(task, last.answer), why)
        return Note("wrong", _("Not quite."), lines)

    def _board(self) -> ExerciseBoard:
        board, task, so_far = super()._board(), self.attempt.task, self.attempt.accepted
        if not self.stopped:
            return board
        right = (
            task.right_answers(so_far)
            if isinstance(task, TapTask)
            else task.hints(so_far)[-1].marks
        )
        for spot in board.scene.spots():
            spot.marks += ["hint"] * (spot.card in right)
        for choice in (*board.choices.numbers, *board.choices.others):
            choice.mark = "right" if choice.action in right else choice.mark
        for option in board.options:
            option.mark = "right" if option.answer in right else option.mark
        return board
