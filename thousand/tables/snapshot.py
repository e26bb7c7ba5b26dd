"""A shared table as it stood when it was last read."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict

from thousand.engine import record
from thousand.engine.game import Game, after_deal, replayed
from thousand.parsing.names import LONGEST_NAME
from thousand.seating import CHARACTERS, DEFAULT_LEVEL, Computer, Guest, Level, Person, Seating
from thousand.storage.database import Database
from thousand.storage.games import Claims
from thousand.storage.shared_tables import DealRow, SeatRow, StoredTable, TableRow
from thousand.text import words

AWAY_SECONDS = 10
"""The silence after which someone is away."""
ASKING_SECONDS = 30
"""How long a request to take a move back waits for an answer."""


class TakeBack(BaseModel):
    """A request to take a move back. It lapses with the next change to the game."""

    model_config = ConfigDict(frozen=True)

    seat: int
    saves: int
    asked: float
    agreed: tuple[int, ...] = ()
    refused_by: int | None = None


class TableState(BaseModel):
    """What is stored of a table besides its game and its people. Field names are stored keys."""

    model_config = ConfigDict(frozen=True)

    rules: str
    """A rule set's key that works in anyone's browser."""
    hints: bool = True
    level: Level = DEFAULT_LEVEL
    paused: bool = False
    closed: bool = False
    """Whether a teacher has ended it."""
    seed: int | None = None
    """The secret from which every table of its round is dealt the same cards."""
    most_deals: int | None = None
    take_back: TakeBack | None = None
    rematch: str = ""
    """The invitation to the next game."""
    left: dict[str, tuple[int, int]] = {}
    """For each learner who has been moved away, the latest deal that they saw, and their seat."""

    def stored(self, **changes: Any) -> dict[str, Any]:
        return self.model_copy(update=changes).model_dump(mode="json")


@dataclass(frozen=True)
class TableSnapshot:
    """A table's rows, with its game replayed. The game holds every hidden card."""

    row: TableRow
    state: TableState
    seats: Mapping[int, SeatRow]
    """The people, by seat. Bots have the other seats."""
    game: Game
    deals: tuple[DealRow, ...]

    @classmethod
    def of(
        cls, database: Database, stored: StoredTable, last: TableSnapshot | None
    ) -> TableSnapshot:
        """`stored` has the deals after those that were finished in the `last` snapshot."""
        state, known = database.decoded(TableState, stored.row.state), finished_in(last)
        deals = (*(last.deals[:known] if last else ()), *stored.deals)
        if last and last.deals == deals:
            return cls(stored.row, state, stored.seats, last.game, deals)
        with database.decoding():
            game = after_deal(last.game, known) if last else Game.from_record(stored.row.head)
            game = replayed(game, (row.deal for row in stored.deals))
        return cls(stored.row, state, stored.seats, game, deals)

    @property
    def has_begun(self) -> bool:
        return bool(self.deals)

    @property
    def is_over(self) -> bool:
        """Whether no more cards will be played here."""
        is_done = len(self.game.finished) >= (self.state.most_deals or record.MOST_DEALS)
        return bool(self.game.winners) or is_done or self.state.closed

    @property
    def claims(self) -> Claims:
        return {each.number: each.claimed for each in self.deals if each.claimed is not None}

    @property
    def all_seats(self) -> range:
        return range(self.game.rules.layout.seats)

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat in self.all_seats if seat not in self.seats]

    @property
    def playing(self) -> list[int]:
        """The seats of the people who are making their own moves."""
        return [seat for seat, each in self.seats.items() if not each.has_stand_in]

    @property
    def awaited(self) -> list[int]:
        """The people whom the table is waiting for: to move, or to ask for the next deal."""
        if not self.has_begun or self.is_over:
            return []
        if self.game.turn is not None:
            return [seat for seat in self.playing if seat == self.game.turn]
        return [seat for seat in self.playing if self.seats[seat].ready < len(self.game.finished)]

    @property
    def take_back(self) -> TakeBack | None:
        """The request that is open, or has just been refused."""
        asked = self.state.take_back
        is_live = asked and asked.saves == self.row.saves
        return asked if asked and is_live and time.time() - asked.asked < ASKING_SECONDS else None

    @property
    def bot_may_move(self) -> bool:
        is_held = self.state.paused or (self.take_back and self.take_back.refused_by is None)
        return self.game.turn not in (None, *self.playing) and not is_held and not self.is_over

    def seat_of(self, learner: str | None) -> int | None:
        return next((seat for seat, each in self.seats.items() if each.learner == learner), None)

    def is_away(self, seat: int) -> bool:
        return seat in self.seats and time.time() - self.seats[seat].seen > AWAY_SECONDS

    def seating_for(self, viewer: int | None) -> Seating:
        """Who sits where, for the person in that seat or for an onlooker."""

        def one(seat: int) -> Person | Computer | Guest:
            if seat not in self.seats:
                return Computer(bot=self.state.level, character=CHARACTERS[seat])
            name = self.seats[seat].name
            return Person(name=name[:LONGEST_NAME]) if seat == viewer else Guest(guest=name)

        return Seating.of(map(one, self.all_seats))

    def names(self) -> list[str]:
        return self.seating_for(None).names()

    def listed(self, seats: list[int]) -> str:
        names = self.names()
        return words.listed([names[seat] for seat in seats])


def finished_in(snapshot: TableSnapshot | None) -> int:
    return len(snapshot.game.finished) if snapshot else 0
