"""A shared table's game from one seat, in the form that the practice table plays."""

from __future__ import annotations

from contextlib import suppress

from thousand.engine.game import Game
from thousand.practice.game import GameInProgress
from thousand.storage.games import SavedGame
from thousand.storage.shared_tables import Overtaken
from thousand.tables.table import SharedTable
from thousand.tables.taking_back import before_last_move


class SeatGame(GameInProgress):
    """The game as one person has it, or with no seat as an onlooker does."""

    def __init__(self, table: SharedTable, learner: str | None) -> None:
        self._table, self._learner = table, learner or ""
        self.own_seat = table.snapshot.seat_of(learner)
        self._undo_at: tuple[int, bool] = (-1, False)
        super().__init__(self._as_saved())

    def _as_saved(self) -> SavedGame:
        now = self._table.snapshot
        return SavedGame(
            now.row.id, now.row.saves, now.game, now.seating_for(self.own_seat), claims=now.claims
        )

    def follow(self) -> None:
        """Take up the table's latest snapshot."""
        before, self._saved = self._saved.saves, self._as_saved()
        if before != self._saved.saves:
            self._start_bot_job()

    @property
    def seat(self) -> int:
        return self.own_seat or 0

    @property
    def place_in_line(self) -> int | None:
        """How many pages come before this one in moving a bot. An onlooker's never does."""
        now = self._table.snapshot
        present = [seat for seat in now.seats if seat == self.own_seat or not now.is_away(seat)]
        return present.index(self.own_seat) if self.own_seat in present else None

    @property
    def _bot_level(self) -> str:
        return super()._bot_level if self._table.snapshot.bot_may_move else ""

    def _start_bot_job(self) -> None:
        if self.place_in_line == 0:
            super()._start_bot_job()
        else:
            self._job = None

    def _store(self, game: Game, claimed: int | None) -> None:
        try:
            if self.game.turn == self.own_seat:
                self._table.move(self._learner, self._saved.saves, game, claimed)
            else:
                with suppress(Overtaken):
                    self._table.move_for_bot(self._saved.saves, game)
        finally:
            self._saved = self._as_saved()

    def next_deal(self) -> None:
        self._table.ask_for_next_deal(self._learner)
        self.follow()

    def can_undo(self, *, past_forced: bool = False) -> bool:
        if self.own_seat is not None and self._undo_at[0] != self._saved.saves:
            self._undo_at = self._saved.saves, bool(before_last_move(self.game, self.own_seat))
        return self._undo_at[1]

    def undo(self, *, past_forced: bool = False) -> None:
        """Ask the others to agree."""
        self._table.ask_to_take_back(self._learner, self._saved.saves)
        self.follow()
