"""One exercise on the table, with its replies and hints."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

from thousand.engine.cards import Cards
from thousand.rules.templates import DEFAULT
from thousand.teaching.attempt import ANSWER, HINT, Attempt
from thousand.teaching.comparison import CoachText, Compared, Comparison
from thousand.teaching.task import Hint, Text
from thousand.teaching.typed_numbers import NumberTask
from thousand.text import words
from thousand.text.phrases import Phrase, Problem, Reason
from thousand.text.words import _
from thousand.ui.course.exercises import (  # noqa: F401 - the boards register
    coach_jobs,
    deal_boards,
    score_board,
    simple_boards,
)
from thousand.ui.course.exercises.board import (
    AnswerOption,
    ExerciseBoard,
    board_for,
    history,
    texts_in_words,
)
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.table.scene import Choice, Note, seat_names

NO_REASON = Phrase("coach-no-reason", "The coach could not work out its reason.")


class LearnerResponse(NamedTuple):
    """An answer or a request for a hint, with the attempt on either side of it."""

    kind: str
    before: Attempt
    after: Attempt

    @property
    def value(self) -> str:
        return self.after.latest or ""

    @property
    def is_first_miss(self) -> bool:
        return self.after.missed and not self.before.missed


def read_only(table: Markup) -> Markup:
    """A table's HTML with all its controls disabled."""
    return Markup('<fieldset class="tk-lv-still" disabled>{}</fieldset>').format(table)


class ExercisePanel(Component):
    """One exercise on the table, which judges each answer and gives hints.

    It is alone in a notebook, or inside a page, which gives it somewhere to `store` each response.
    """

    def __init__(
        self,
        attempt: Attempt,
        store: Callable[[LearnerResponse], None] | None = None,
        *,
        hints: bool = True,
        taught: str = DEFAULT,
    ) -> None:
        """`taught` names the rules that the reader is learning. Any others are labelled."""
        self._taught = taught
        self.attempt, self._store, self._hints = attempt, store, hints
        self._unreadable: Reason | None = None
        self._minus = False
        self._waiting = False
        """Whether the frame that is being drawn lacks something that the coach is working on."""

    def is_meant_by(self, event: Event) -> bool:
        """Whether an event is for this panel, though it lacks the moment of the page around it."""
        return False

    def on_act(self, event: Event) -> None:
        if event.value != "continue":
            self._respond(ANSWER, event.value)

    def on_answer(self, event: Event) -> None:
        unsigned = event.value.strip()[:1].isdecimal()
        self._respond(ANSWER, "-" * (self._minus and unsigned) + event.value)

    def on_sign(self, event: Event) -> None:
        """Choose the sign of the typed number, since a phone's number pad has no minus."""
        self._minus = event.value == "-"

    def on_hint(self, event: Event) -> None:
        if self._hints:
            self._respond(HINT)

    def on_again(self, event: Event) -> None:
        if self._store is None:
            self.attempt = Attempt(self.attempt.task)

    def _respond(self, kind: str, value: str = "") -> None:
        self._unreadable = None
        try:
            attempt = self.attempt.after(kind, value)
        except Problem as problem:
            # A second tap on a card that has just been accepted is not worth a message.
            repeated = value.removeprefix("play ") in self.attempt.accepted
            self._unreadable = None if repeated else problem.reason
            return
        if self._store and attempt is not self.attempt:
            self._store(LearnerResponse(kind, self.attempt, attempt))
        self.attempt = attempt

    def _in_words(self, *texts: Text) -> list[str]:
        known = (self._from_coach(t) if isinstance(t, CoachText) else t for t in texts)
        return texts_in_words(self.attempt.task, *known)

    def _compared(self, comparison: Comparison) -> Compared | None:
        """A comparison's result, if the coach has it."""
        job = coach_jobs.compared(comparison)
        self._waiting |= job.waiting
        return job.answer

    def _from_coach(self, text: CoachText) -> Text:
        if found := self._compared(text.comparison):
            return text.taken_from(found)
        return "" if self._waiting else NO_REASON()

    def _hint_in_words(self, hint: Hint) -> list[str]:
        """What a hint says. The coach's reason names the move itself."""
        found = self._compared(hint.why.comparison) if isinstance(hint.why, CoachText) else None
        return self._in_words("" if found and found.worse else hint.says, hint.why)

    def _note(self) -> Note | None:
        attempt, verdict = self.attempt, self.attempt.verdict
        if self._unreadable:
            return Note("wrong", "", self._in_words(self._unreadable))
        if verdict:
            title = _("Right!") if attempt.solved else "" if verdict.right else _("Not quite.")
            return Note("right" if verdict.right else "wrong", title, self._in_words(*verdict.says))
        if hint := attempt.hint:
            count = len(attempt.task.hints(attempt.accepted))
            title = _("Hint {number} of {count}:", number=attempt.hints_used, count=count)
            return Note("hint", title, self._hint_in_words(hint))
        return None

    def _board(self) -> ExerciseBoard:
        attempt, verdict = self.attempt, self.attempt.verdict
        board, hint = board_for(attempt.task, attempt), attempt.hint
        marks = dict.fromkeys(hint.marks if hint else (), "hint")
        if hint and hint.rival_from and (found := self._compared(hint.rival_from)):
            marks[hint.rival_from.rival_in(found) or ""] = "hint"
        if verdict and attempt.latest and not verdict.right:
            marks[attempt.latest] = "wrong"
        for spot in board.scene.spots():
            if spot.card and attempt.task.points:
                spot.points = Cards([spot.card]).points(attempt.task.rules)
            if spot.card in marks:
                spot.marks.append(marks[spot.card])
        if attempt.solved:
            marks = dict.fromkeys(attempt.accepted, "right")
        buttons: list[Choice | AnswerOption] = [*board.choices.numbers, *board.choices.others]
        for button in (*buttons, *board.options):
            button.mark = marks.get(
                button.answer if isinstance(button, AnswerOption) else button.action, ""
            )
        return board

    def _sandbox(self) -> str:
        """The address of this position in the sandbox, or an empty string if it is not offered.

        The link holds every hidden card, so it waits for the answer. A notebook has no app.
        """
        if self._store is None or not self.attempt.solved:
            return ""
        # This brings in the database, which a notebook should not have to load.
        from thousand.ui.table.exercise_links import address_for

        return address_for(self.attempt.task)

    def show_me_button(self) -> Markup:
        """The button that plays the latest answer out, where that is offered."""
        return Markup()

    def render(self) -> Markup:
        return self.render_with(None)

    def render_with(self, onward: Markup | None) -> Markup:
        """The exercise's HTML, with `onward` in place of the buttons that follow a solution."""
        task, verdict = self.attempt.task, self.attempt.verdict
        self._waiting = False
        board, note, show_me = self._board(), self._note(), self.show_me_button()
        return render(
            "course/exercise",
            attempt=self.attempt,
            ask=" ".join(self._in_words(task.ask)),
            board=board,
            rules="" if task.rules.name == self._taught else words.rules_title(task.rules.name),
            note=note,
            waiting=self._waiting,
            show_me=show_me,
            line=history(verdict.line if verdict else (), seat_names(task.rules.layout.seats)),
            typed=task if isinstance(task, NumberTask) else None,
            minus=self._minus,
            hints=self._hints,
            sandbox=self._sandbox(),
            onward=onward,
            in_lesson=self._store is not None,
        )
