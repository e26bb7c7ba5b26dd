"""Making one exercise: the cards, the play up to the moment, and then the key."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Literal
from urllib.parse import parse_qsl

from markupsafe import Markup

from thousand.background import JobFailed
from thousand.classroom.exercise_proposal import for_the_learner
from thousand.classroom.exercises import OwnExercise
from thousand.engine.game import Game
from thousand.positions import Position, link_code
from thousand.practice.sandbox.draft import DealDraft
from thousand.practice.sandbox.move_history import MoveHistory
from thousand.text import words
from thousand.text.phrases import Phrase, Problem
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.sandbox import addresses
from thousand.ui.sandbox.options import Options
from thousand.ui.sandbox.set_up import Refused, SetUp
from thousand.ui.sandbox.table import SandboxTable
from thousand.ui.teacher.answer_key import AnswerKey
from thousand.variants.rule_set import RuleSet

NOT_A_POSITION = Phrase(
    "not-a-position", "That link holds no position. At the sandbox's table, press Link and copy it."
)


class ExerciseEditor(Component):
    """It gives the exercise to `finish`, or `None` if the teacher gives up."""

    def __init__(
        self,
        visitor: Visitor,
        rule_set: RuleSet,
        finish: Callable[[OwnExercise | None], None],
        before: OwnExercise | None,
    ) -> None:
        self._visitor, self._finish, self._before = visitor, finish, before
        self.stage: Literal["cards", "table", "key"] = "cards"
        self._set_up = SetUp(visitor.library, rule_set, self._dealt)
        self._options = Options(bots=None)
        self._table: SandboxTable | None = None
        self._key = AnswerKey(finish, before)
        self._bad_link: Refused | None = None

    @property
    def code(self) -> str:
        """The position on the table, once there is one."""
        table = self._table
        return link_code.encode(Position.of(table.game), table.seat) if table else ""

    def open(self, query: Mapping[str, str]) -> None:
        """Lay out the position of a sandbox address, with its cards ready to be changed."""
        if "at" not in query:
            raise Problem(NOT_A_POSITION())
        line, seat = addresses.line_in(query)
        deal, library = line.game.deal, self._visitor.library
        assert deal is not None
        rule_set = addresses.rule_set_of(library, deal.rules)
        draft = DealDraft.of(deal._replace(rules=rule_set.rules), seat)
        self._set_up = SetUp(library, rule_set, self._dealt, draft)
        self._lay(line, seat)

    def revise(self) -> None:
        """Go straight to the key of the exercise as it was saved."""
        assert self._before is not None
        self.open({"at": self._before.position})
        self._propose()

    def _dealt(self, game: Game, seat: int) -> None:
        self._lay(MoveHistory.of(game), seat)

    def _lay(self, line: MoveHistory, seat: int) -> None:
        if self._table:
            self._table.turn.adviser.dismiss()
        self._table = SandboxTable(line, seat, self._visitor.settings, self._options)
        self.stage, self._bad_link = "table", None

    def _propose(self) -> None:
        assert self._table is not None
        self._key.turn_to(for_the_learner(self._table.game))
        self.stage = "key"

    def inner(self) -> Component | None:
        return {"cards": self._set_up, "table": self._table, "key": self._key}[self.stage]

    def handle(self, event: Event) -> None:
        try:
            super().handle(event)
        except JobFailed:
            self.stage = "table"
            raise

    def on_link(self, event: Event) -> None:
        try:
            self.open(dict(parse_qsl(event.value.strip().partition("?")[2])))
        except Problem as problem:
            self._bad_link = Refused(event.value, problem.reason)

    def on_stage(self, event: Event) -> None:
        if event.value == "cards":
            self.stage = "cards"
        elif event.value == "table" and self._table:
            self.stage = "table"
        elif event.value == "key" and self._table:
            self._propose()

    def on_cancel(self, event: Event) -> None:
        self._finish(None)

    def render(self) -> Markup:
        inner, bad = self.inner(), self._bad_link
        assert inner is not None
        link = render(
            "teacher/exercise_link",
            typed=bad.typed if bad else "",
            refusal=words.say(bad.reason) if bad else "",
        )
        return render(
            "teacher/exercise_editor",
            stage=self.stage,
            has_table=self._table is not None,
            body=inner.render(link, self._options) if isinstance(inner, SetUp) else inner.render(),
        )
