"""An exercise's key: the coach proposes it, and the teacher has the last word."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from thousand.background import BackgroundJob
from thousand.classroom.exercise_proposal import Proposal, answer_of, proposal_for
from thousand.classroom.exercises import OwnExercise, seen_card_figures, task_of, usual_question
from thousand.engine.game import Game
from thousand.engine.notation import parse_cards
from thousand.engine.view import View
from thousand.positions import Position, link_code
from thousand.teaching.attempt import Attempt
from thousand.teaching.give import GIVING_UP
from thousand.teaching.moves import action_for
from thousand.teaching.task import LEARNER
from thousand.text import words
from thousand.text.phrases import Phrase, Problem
from thousand.text.words import _
from thousand.ui.course.exercises.figures import render_piece
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.table.choices import label
from thousand.ui.table.coaching.options import options_chart
from thousand.ui.table.scene import seat_names
from thousand.ui.teacher.attempt_replay import read_only_table
from thousand.ui.teacher.plan import typed_text

LONGEST_QUESTION, LONGEST_EXPLANATION = 300, 1000

NO_KEY = Phrase("no-key", "Tick at least one answer as right.")


def answer_in_words(answer: str, view: View) -> str:
    """An answer as the teacher reads it: a move's label, or the two cards."""
    if view.phase == "exchange" and answer != GIVING_UP:
        return _("{cards:and}", cards=parse_cards(answer))
    return label(action_for(answer), seat_names(view.rules.layout.seats), view.rules)


class AnswerKey(Component):
    """The form in which the teacher ticks the right answers, and words the exercise.

    What the teacher has written stays when the position changes. The ticks do not.
    """

    def __init__(self, save: Callable[[OwnExercise], None], before: OwnExercise | None) -> None:
        self._save = save
        self._question = before.question if before else ""
        self._explanation = before.explanation if before else ""
        self._ticks = {before.position: set(before.key)} if before else {}
        """The ticked answers, by position code."""
        self._position = ""
        self._job: BackgroundJob[Proposal] | None = None
        self._proposal: Proposal | None = None

    def set_position(self, game: Game) -> None:
        """Ask the coach for its proposal, unless the position is the same as before."""
        position = link_code.encode(Position.of(game), LEARNER)
        if position != self._position:
            if self._job:
                self._job.drop()
            self._position, self._proposal = position, None
            self._job = BackgroundJob(partial(proposal_for, game))
        self.catch_up()

    def catch_up(self) -> None:
        if self._job and (proposal := self._job.result()):
            self._proposal, self._job = proposal, None
            self._ticks.setdefault(self._position, set(proposal.sound))

    @property
    def _key(self) -> set[str]:
        return self._ticks[self._position]

    def on_tick(self, event: Event) -> None:
        if self._proposal and event.value in self._proposal.options:
            self._key.add(event.value)

    def on_untick(self, event: Event) -> None:
        if self._proposal:
            self._key.discard(event.value)

    def on_as_proposed(self, event: Event) -> None:
        if self._proposal:
            self._ticks[self._position] = set(self._proposal.sound)

    def on_question(self, event: Event) -> None:
        self._question = typed_text(event, LONGEST_QUESTION)

    def on_explanation(self, event: Event) -> None:
        self._explanation = typed_text(event, LONGEST_EXPLANATION)

    def on_save(self, event: Event) -> None:
        if self._proposal:
            if not self._key:
                raise Problem(NO_KEY())
            self._save(self._proposal.exercise(self._key, self._question, self._explanation))

    def render(self) -> Markup:
        proposal = self._proposal
        if proposal is None:
            return render("teacher/answer_key", comparison=None)
        view = proposal.game.view(LEARNER)
        names = seat_names(view.rules.layout.seats)
        comparison = options_chart(
            view, proposal.advice, names, lambda a: answer_in_words(answer_of(a), view)
        )
        preview = task_of(proposal.exercise(proposal.sound, self._question))
        return render(
            "teacher/answer_key",
            comparison=comparison,
            rows=dict(zip(proposal.options, comparison.rows, strict=True)),
            key=self._key,
            sound=set(proposal.sound),
            costs=dict(proposal.exercise(self._key).costs),
            figures=map(render_piece, seen_card_figures(view)),
            preview=read_only_table(Attempt(preview)),
            question=self._question,
            usual_question=words.say(usual_question(view)),
            explanation=self._explanation,
            longest=(LONGEST_QUESTION, LONGEST_EXPLANATION),
        )
