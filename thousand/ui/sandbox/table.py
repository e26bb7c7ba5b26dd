"""The sandbox's table: one deal with the coach, in which any move can be taken back."""

from __future__ import annotations

import itertools
from functools import partial

from markupsafe import Markup

from thousand.background import BackgroundJob
from thousand.engine.actions import Action, IllegalAction
from thousand.engine.game import Game
from thousand.practice.game import NOT_YOUR_TURN, choose_bot_move
from thousand.practice.sandbox.move_history import MoveHistory
from thousand.text import scores
from thousand.text.phrases import Who
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.forms import index_in
from thousand.ui.kit.markup import render
from thousand.ui.page.user_settings import UserSettings
from thousand.ui.sandbox import move_list
from thousand.ui.sandbox.options import SandboxOptions
from thousand.ui.table import pace
from thousand.ui.table.coaching.sheet import CoachSheet
from thousand.ui.table.open_hands import show_all_hands
from thousand.ui.table.sounds import sound_for
from thousand.ui.table.turn import TurnState

_moments = itertools.count()


class SandboxTable(Component):
    """The card table for one deal, in which any move can be taken back.

    A host page reads `game` and `seat`, and can add buttons of its own when it renders it.
    """

    def __init__(
        self,
        history: MoveHistory,
        seat: int,
        settings: UserSettings,
        options: SandboxOptions,
        *,
        paused: bool = False,
    ) -> None:
        """Lay the table. With `paused`, the bots wait, so that the position can be looked at."""
        self.options, self._settings = options, settings
        self._dialog = ""
        self._job: BackgroundJob[Action] | None = None
        self._set_position(history, seat, paused=paused)
        self._coach = CoachSheet(settings.preferences, lambda: self.turn, warns=False)

    @property
    def game(self) -> Game:
        return self.history.game

    def _set_position(self, history: MoveHistory, seat: int, *, paused: bool) -> None:
        game = history.game
        self.history, self._paused, self._moment = history, paused, str(next(_moments))
        self.seat = seat if self.options.bots or game.turn is None else game.turn
        self.turn = TurnState(
            game, self.seat, self.options.seating(game.rules.layout.seats, self.seat)
        )
        self._bot_is_due = False

    def _move_to(
        self, history: MoveHistory, seat: int | None = None, *, paused: bool = False
    ) -> None:
        """Drop the background jobs of the old position, and show another."""
        self.turn.adviser.cancel_jobs()
        if self._job:
            self._job.drop()
        self._job = None
        self._set_position(history, self.seat if seat is None else seat, paused=paused)

    def inner(self) -> CoachSheet:
        return self._coach

    @property
    def _waits_for_bot(self) -> bool:
        return self.game.turn not in (None, self.seat)

    @property
    def _bot_may_move(self) -> bool:
        return self._waits_for_bot and not (self._paused or self._dialog or self._coach.is_open)

    def on_act(self, event: Event) -> None:
        if event.moment != self._moment:
            return
        if event.value == "continue":
            self._paused = False
        elif self._waits_for_bot:
            self.turn.take_back()
            self.turn.refusal = IllegalAction(NOT_YOUR_TURN(who=Who(self.game.turn or 0)))
        elif action := self.turn.legal(event.value):
            self._move_to(self.history.after(action))

    def on_advance(self, event: Event) -> None:
        self._bot_is_due = event.moment == self._moment

    def on_hint(self, event: Event) -> None:
        self.turn.ask_for_hint()

    def on_aim(self, event: Event) -> None:
        self.turn.aim = event.value

    def on_dialog(self, event: Event) -> None:
        self._dialog = event.value if event.value in ("moves", "seats") else ""

    def on_jump(self, event: Event) -> None:
        """Go to the point in the history at which `event.value` moves have been made."""
        if (made := index_in(event.value, len(self.history.moves) + 1)) is not None:
            self._dialog = ""
            self._move_to(self.history.at(made), paused=True)

    @property
    def _undo_to(self) -> int | None:
        """How many moves an undo leaves, if there is any to undo.

        It goes to just before the visitor's latest move, or with none, before anyone's.
        """
        made = range(self.history.made)
        own = [n for n in made if self.options.bots and self.history.moves[n].seat == self.seat]
        return max(own or made, default=None)

    def on_undo(self, event: Event) -> None:
        if (made := self._undo_to) is not None:
            self._move_to(self.history.at(made), paused=True)

    def on_open_hands(self, event: Event) -> None:
        self.options.open = event.value == "1"

    def on_bots(self, event: Event) -> None:
        self.options.choose_bots(event.value)
        self._move_to(self.history, paused=self._paused)

    def on_sit(self, event: Event) -> None:
        if (seat := index_in(event.value, self.game.rules.layout.seats)) is not None:
            self._dialog = ""
            self._move_to(self.history, seat, paused=True)

    def catch_up(self) -> None:
        self.turn.catch_up()
        level, seat = self.options.bots, self.game.turn
        if not self._bot_may_move or level is None or seat is None:
            return
        choose = partial(choose_bot_move, level, self.game.view(seat))
        if level == "hard":
            self._job = self._job or BackgroundJob(choose)
        if self._bot_is_due:
            # If the bot fails, the page is to pause again rather than go on polling.
            self._bot_is_due = False
            action = self._job.result() if self._job else choose()
            self._bot_is_due = True
            if action:
                self._move_to(self.history.after(action))

    def render(self, tools: Markup | None = None, note: str = "") -> Markup:
        """The table, with the host's `tools` in the bar and its `note` above the hand."""
        game, turn, options = self.game, self.turn, self.options
        view, names, board = turn.view, turn.names, turn.board()
        if options.open and game.deal:
            show_all_hands(board.scene, game.deal, self.seat, names)
        if view.ending:
            board.scene.still()
        viewer, done = self.seat if options.bots else None, len(game.finished)
        is_late = self._bot_may_move and self._bot_is_due
        return render(
            "sandbox/table",
            moment=self._moment,
            sound=sound_for(view),
            turn=turn,
            board=board,
            history=self.history,
            options=options,
            tools=tools or "",
            note=note,
            dialog=self._dialog,
            coach_sheet=self._coach.render(),
            paused=self._paused and self._waits_for_bot,
            pause=pace.pause(view, self._settings["speed"])
            if self._bot_may_move and not is_late
            else None,
            polls=turn.waiting or is_late,
            can_undo=self._undo_to is not None,
            moves=move_list.grouped_rows(self.history, view, names, open_hands=options.open),
            result=scores.result(game, done - 1, names, viewer) if view.ending else None,
            verdict=scores.verdict(game, names, viewer),
            sides=scores.sides(game.standing, game.rules, names),
            target=game.standing.target(game.rules),
        )
