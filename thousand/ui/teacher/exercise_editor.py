"""Making one exercise: the cards, the play up to the moment, and then the key."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Literal

from markupsafe import Markup

from thousand.background import JobFailed
from thousand.classroom.exercise_proposal import turn_to_learner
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
from thousand.ui.page.link_parsing import parse_link
from thousand.ui.sandbox import addresses
from thousand.ui.sandbox.options import SandboxOptions
from thousand.ui.sandbox.routes import ROUTES
from thousand.ui.sandbox.set_up import RefusedInput, SetUp
from thousand.ui.sandbox.table import SandboxTable
from thousand.ui.teacher.answer_key import AnswerKey
from thousand.variants.rule_set import RuleSet

NOT_A_POSITION = Phrase(
    "not-a-position", "That link holds no position. At the sandbox's table, press Link and copy it."
)

_SANDBOX = {route.name: route for route in ROUTES}


class ExerciseEditor(Component):
    """The editor of one exercise, in three stages: the cards, the table and the key.

    It gives the exercise to `finish`, or `None` if the teacher gives up.
    """

    def __init__(
        self,
        visitor: Visitor,
        rule_set: RuleSet,
        finish: Callable[[OwnExercise | None], None],
        before: OwnExercise | None,
    ) -> None:
        self._visitor, self._finish, self._before = visitor, finish, before
        self.stage: Literal["cards", "table", "key"] = "cards"
        self._set_up = SetUp(visitor.library, rule_set, self._start_deal)
        self._options = SandboxOptions(bots=None)
        self._table: SandboxTable | None = None
        self._key = AnswerKey(finish, before)
        self._bad_link: RefusedInput | None = None

    @property
    def code(self) -> str:
        """The code of the position on the table. Empty until there is one."""
        table = self._table
        return link_code.encode(Position.of(table.game), table.seat) if table else ""

    def open(self, query: Mapping[str, str]) -> None:
        """Lay out the position of a sandbox address, with its cards ready to be changed."""
        if "at" not in query:
            raise Problem(NOT_A_POSITION())
        history, seat = addresses.history_in(query)
        deal, library = history.game.deal, self._visitor.library
        assert deal is not None
        rule_set = addresses.rule_set_of(library, deal.rules)
        draft = DealDraft.of(deal._replace(rules=rule_set.rules), seat)
        self._set_up = SetUp(library, rule_set, self._start_deal, draft)
        self._show_table(history, seat)

    def open_saved(self) -> None:
        """Go straight to the key of the exercise as it was saved."""
        assert self._before is not None
        self.open({"at": self._before.position})
        self._show_key()

    def _start_deal(self, game: Game, seat: int) -> None:
        self._show_table(MoveHistory.of(game), seat)

    def _show_table(self, history: MoveHistory, seat: int) -> None:
        if self._table:
            self._table.turn.adviser.cancel_jobs()
        self._table = SandboxTable(history, seat, self._visitor.settings, self._options)
        self.stage, self._bad_link = "table", None

    def _show_key(self) -> None:
        assert self._table is not None
        self._key.set_position(turn_to_learner(self._table.game))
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
            self.open(dict(parse_link(event.value.strip().partition("?")[2], _SANDBOX)))
        except Problem as problem:
            self._bad_link = RefusedInput(event.value, problem.reason)

    def on_stage(self, event: Event) -> None:
        if event.value == "cards":
            self.stage = "cards"
        elif event.value == "table" and self._table:
            self.stage = "table"
        elif event.value == "key" and self._table:
            self._show_key()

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
