"""The practice table: a game against bots, with the coach, undo and the score sheet."""

from __future__ import annotations

from markupsafe import Markup

from thousand import scores
from thousand.practice import SEAT, Practice
from thousand.practice.thinking import ThinkingFailed
from thousand.ui.coaching import warning
from thousand.ui.coaching.sheet import CoachSheet
from thousand.ui.component import Component, Event
from thousand.ui.markup import render
from thousand.ui.play.turn import Turn
from thousand.ui.settings import Settings
from thousand.words import rules_title

BEAT_MS = 650
"""The pause before a bot's move."""
READING_MS = 1400
"""The same, when there is a finished trick or a talon to take in first."""


class GameTable(Component):
    def __init__(self, practice: Practice, settings: Settings) -> None:
        self.practice, self._preferences = practice, settings.preferences
        self._moment, self._turn = practice.moment, Turn(practice.game, SEAT, practice.seating)
        self._coach = CoachSheet(self._preferences, lambda: self.turn)
        self._sheet_open = False
        self._bot_due = ""
        """The moment at which the pause before a bot's move ran out."""

    @property
    def turn(self) -> Turn:
        if self._moment != self.practice.moment:
            self._turn.adviser.dismiss()
            practice = self.practice
            self._moment, self._turn = practice.moment, Turn(practice.game, SEAT, practice.seating)
        return self._turn

    def inner(self) -> CoachSheet:
        return self._coach

    def _is_current(self, event: Event) -> bool:
        """A press that was meant for an earlier position, such as a double tap, does nothing."""
        return event.moment == self.practice.moment

    def on_act(self, event: Event) -> None:
        turn = self.turn
        if not self._is_current(event) or turn.checking:
            return
        if event.value == "continue" and turn.tried:
            self._play_tried()
        elif event.value == "continue" and turn.view.ending and not turn.game.winners:
            self.practice.next_deal()
        elif self.practice.waits_for_bot:
            turn.take_back()
            turn.refusal = self.practice.not_your_turn()
        elif action := turn.legal(event.value):
            turn.tried = action
            if not warning.is_wanted(turn.view, self._preferences):
                self._play_tried()

    def _play_tried(self) -> None:
        turn = self.turn
        action = turn.tried
        turn.take_back()
        if action:
            self.practice.play(action)

    def on_unchecked(self, event: Event) -> None:
        """Play the move without waiting for the coach."""
        if self._is_current(event):
            self._play_tried()

    def on_think_again(self, event: Event) -> None:
        self.turn.take_back()

    def on_advance(self, event: Event) -> None:
        self._bot_due = event.moment

    def on_undo(self, event: Event) -> None:
        if self.turn.tried:
            self.turn.take_back()
        else:
            self.practice.undo()

    def on_hint(self, event: Event) -> None:
        self.turn.ask_for_hint()

    def on_aim(self, event: Event) -> None:
        self.turn.aim = event.value

    def on_sheet(self, event: Event) -> None:
        self._sheet_open = event.value == "open"

    @property
    def _bot_may_move(self) -> bool:
        return self.practice.waits_for_bot and not (self._sheet_open or self._coach.is_open)

    @property
    def _bot_is_late(self) -> bool:
        return self._bot_may_move and self._bot_due == self.practice.moment

    def catch_up(self) -> None:
        turn = self.turn
        if self._bot_is_late:
            # If the bot fails, the page is to pause again rather than go on polling.
            due, self._bot_due = self._bot_due, ""
            self.practice.let_bot_act()
            self._bot_due = due
            return
        tried = turn.tried
        try:
            turn.catch_up()
        except ThinkingFailed:
            # A coach that cannot judge a move must not keep it from being played.
            if tried:
                self.practice.play(tried)
            raise
        if turn.grade and not warning.is_deserved(turn.grade):
            self._play_tried()

    def render(self) -> Markup:
        turn = self.turn
        game, view, names = turn.game, turn.view, turn.names
        done = len(game.finished)
        counters = [scores.counters(account, game.rules) for account in game.standing.accounts]
        return render(
            "game",
            practice=self.practice,
            turn=turn,
            board=turn.board(),
            warning=warning.note(turn.grade, names) if turn.grade else None,
            coach_sheet=self._coach.render(),
            polls=turn.waiting or self._bot_is_late,
            deal_number=done + (view.turn is not None),
            pause=self._pause(),
            result=scores.result(game, done - 1, names, SEAT) if view.ending else None,
            verdict=scores.verdict(game, names, SEAT),
            sides=list(
                zip(scores.side_names(game.rules, names), game.totals, counters, strict=False)
            ),
            rules_title=rules_title(game.rules.name),
            target=game.standing.target(game.rules),
            sheet=[scores.result(game, n, names, SEAT) for n in range(done)]
            if self._sheet_open
            else None,
        )

    def _pause(self) -> int | None:
        if not self._bot_may_move or self._bot_is_late:
            return None
        view = self.turn.view
        trick_ended = view.tricks and view.trick and not view.trick.cards
        return READING_MS if trick_ended or view.phase == "exchange" else BEAT_MS
