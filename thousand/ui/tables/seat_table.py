"""The practice table, as one seat of a shared table has it."""

from __future__ import annotations

import time

from thousand.tables.seat_game import SeatGame
from thousand.tables.table import SharedTable
from thousand.text import words
from thousand.text.phrases import N_
from thousand.text.words import _
from thousand.ui.kit.component import Event
from thousand.ui.page.user_settings import UserSettings
from thousand.ui.practice.game_table import GameTable
from thousand.ui.table.scene import Scene

PHRASES = {
    "hello": N_("Hello!"),
    "luck": N_("Good luck!"),
    "well": N_("Well played!"),
    "oops": N_("Oops!"),
    "moment": N_("One moment…"),
    "your-turn": N_("Your turn!"),
    "thanks": N_("Thanks for the game!"),
    "later": N_("Let us go on later."),
}
"""All that can be said. The keys are stored, and each reader gets their own language."""
SAID_SECONDS = 6

_ASKS_THE_COACH = {"hint", "coach", "show_plan", "show_me"}


class SeatTable(GameTable):
    """The card table for one person or an onlooker. Its host moves the bots."""

    warns = False
    offers_plan = False
    always_onward = True

    def __init__(
        self, table: SharedTable, game: SeatGame, settings: UserSettings, learner: str
    ) -> None:
        self._table, self._game, self._learner = table, game, learner
        self._helped_at = ""
        """The moment at which the coach was last asked. One turn counts as one hint."""
        super().__init__(game, settings)

    @property
    def tools(self) -> tuple[str, ...]:
        if self._game.own_seat is None:
            return ("sheet",)
        coaching = ("hint", "coach") if self._table.snapshot.state.hints else ()
        return (*coaching, "undo", "sheet", "menu")

    def handle(self, event: Event) -> None:
        if self._game.own_seat is None and event.do != "sheet":
            return
        if event.do in _ASKS_THE_COACH and event.value != "close":
            if "hint" not in self.tools or (event.do == "hint" and not self.turn.view.actions):
                return
            if self._helped_at != self._game.moment:
                self._table.count_hint(self._learner)
                self._helped_at = self._game.moment
        super().handle(event)

    @property
    def _moves_by_itself(self) -> bool:
        now = self._table.snapshot
        is_held = now.state.paused or now.is_over or self._game.is_anothers_turn
        return not is_held and super()._moves_by_itself

    def _annotate(self, scene: Scene) -> None:
        super()._annotate(scene)
        now = self._table.snapshot
        for plate in scene.plates:
            if (person := now.seats.get(plate.seat)) is None:
                continue
            if person.has_stand_in or now.is_away(plate.seat):
                plate.badges.append(_("Bot stands in") if person.has_stand_in else _("Away"))
            if person.hints:
                plate.badges.append(_("Hints: {number}", number=person.hints))
            if person.said in PHRASES and time.time() - person.said_at < SAID_SECONDS:
                plate.remark = words.translate(PHRASES[person.said])
