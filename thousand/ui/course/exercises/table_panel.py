"""A `Table` on the screen: the practice table, alone in a notebook or as a lesson's step."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from markupsafe import Markup

from thousand.engine.game import Game
from thousand.practice.table_game import TableGame
from thousand.storage.preferences import UnsavedPreferences
from thousand.teaching.attempt import ANSWER, Attempt
from thousand.teaching.table import Table
from thousand.text.phrases import N_, Problem
from thousand.ui.course.exercises.panel import ExercisePanel, LearnerResponse
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.page.user_settings import UserSettings
from thousand.ui.practice.game_table import GameTable
from thousand.ui.review.address import deal_in
from thousand.ui.review.deal_review import DealReview


class _CellTable(GameTable):
    """The practice table with no menu, and with no coach if the `Table` has none."""

    always_onward = True

    def __init__(
        self, task: Table, game: TableGame, settings: UserSettings, *, alone: bool
    ) -> None:
        self._task, self._alone = task, alone
        self.warns = self.offers_plan = task.has_coach
        self.offers_review = task.has_coach and alone
        super().__init__(game, settings)

    @property
    def tools(self) -> tuple[str, ...]:
        coaching = ("hint", "coach") if self._task.has_coach else ()
        is_settled = not self._alone and self.practice.game.turn is None
        return (*coaching, *(() if is_settled else ("undo",)), "sheet")

    def handle(self, event: Event) -> None:
        if event.do not in {"hint", "coach", "undo", "menu"} - set(self.tools):
            super().handle(event)


class NotebookTable(Component):
    """A `Table` by itself, which goes on from deal to deal and keeps its `game` up to date."""

    def __init__(self, task: Table) -> None:
        keep = partial(setattr, task, "game")
        self._game = TableGame(task.start, task.game, task.seat, task.bots, keep)
        self._table = _CellTable(task, self._game, UserSettings(UnsavedPreferences()), alone=True)
        self._review: DealReview | None = None

    def inner(self) -> Component:
        return self._review or self._table

    def on_act(self, event: Event) -> None:
        if self._game.game.winners and not self._review:
            self._game.start_again()
        else:
            self.inner().handle(event)

    def on_review(self, event: Event) -> None:
        saved = self._game.saved
        with suppress(Problem):
            self._review = DealReview(saved, deal_in(saved, event.value), self._game.seat)
            self._table.put_away()

    def on_leave_review(self, event: Event) -> None:
        self._review = None

    def render(self) -> Markup:
        self._table.onward = N_("Play again") if self._game.game.winners else N_("Next deal")
        return render("course/cell_table", ask="", table=self.inner().render(), onward=None)


class TableStep(ExercisePanel):
    """A `Table` as a lesson's step: one deal, with each move stored as a response."""

    def __init__(
        self,
        attempt: Attempt,
        store: Callable[[LearnerResponse], None],
        settings: UserSettings,
        name: str,
    ) -> None:
        """`name` tells its moments from those of the lesson's other tables."""
        super().__init__(attempt, store)
        task = attempt.task
        assert isinstance(task, Table)
        self._task, self._name = task, name
        game = task.game_after(attempt.accepted)
        self._game = TableGame(task.start, game, task.seat, task.bots, self._keep, name)
        self._table = _CellTable(task, self._game, settings, alone=False)
        self._table.onward = N_("Continue")

    def _keep(self, game: Game) -> None:
        for answer in self._task.answers_between(self._game.game, game):
            self._respond(ANSWER, answer)

    def is_meant_by(self, event: Event) -> bool:
        return event.moment.rpartition(".")[0] in ("", self._name) and not event.moment.isdecimal()

    def handle(self, event: Event) -> None:
        if not (self.attempt.solved and event.do == "act"):
            self._table.handle(event)

    def render_with(self, onward: Markup | None) -> Markup:
        self._table.goes_on = onward is None
        return render(
            "course/cell_table",
            ask=" ".join(self._in_words(self._task.ask)),
            table=self._table.render(),
            onward=onward if self.attempt.solved else None,
        )
