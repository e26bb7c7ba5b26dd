"""Everything that can be done at a shared table. Each change is checked against the stored rows."""

from __future__ import annotations

import hmac
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from thousand.engine import record
from thousand.engine.game import Game, deal_number
from thousand.storage.shared_tables import (
    OVERTAKEN,
    DealRow,
    Overtaken,
    SeatRow,
    SharedTables,
    TableWriter,
    new_secret,
)
from thousand.tables.snapshot import TableSnapshot, TableState, TakeBack, finished_in
from thousand.tables.taking_back import before_last_move
from thousand.text.phrases import Phrase, Problem
from thousand.variants.rule_set import RuleSet

HOST = 0
"""The seat of whoever opens a table for friends."""
SEEN_SECONDS = 3
"""How often a page says that it is still there."""
MOST_TABLES = 50

TOO_MANY = Phrase(
    "too-many-tables", "You sit at {most} tables, which is the limit. Leave one first."
)
NOT_SEATED = Phrase("not-seated", "You have no seat at this table.")
HOST_ONLY = Phrase("host-only", "Only the host can do that, and only before the start.")
NO_SEAT_FREE = Phrase("no-seat-free", "Every seat has been taken. You can still watch.")
WRONG_KEY = Phrase(
    "wrong-seat-key", "This link belongs to no seat here. It may have been cut short."
)
ONE_SEAT = Phrase("one-seat", "This browser already has another seat at this table.")
PAUSED = Phrase("table-paused", "The teacher has paused the tables.")
NOT_AWAY = Phrase("not-away", "That player is back.")
TOO_LATE = Phrase(
    "too-late-to-undo", "That move cannot be taken back, because another card has been shown since."
)


def new_seat(seat: int, learner: str, name: str, first_deal: int = 1) -> SeatRow:
    return SeatRow(seat, learner, name, new_secret(), time.time(), first_deal=first_deal)


def head_for(rule_set: RuleSet, dealer: int | None = None) -> dict[str, Any]:
    return record.write(record.set_up(rule_set.rules, dealer=dealer), [])


class SharedTable:
    """One table, and its latest `snapshot`. A `learner` is whoever asks for a change."""

    def __init__(self, store: SharedTables, table_id: int) -> None:
        self.store, self.id = store, table_id
        self.snapshot = TableSnapshot.of(store.database, store.read(table_id, 0), None)

    @classmethod
    def open(cls, store: SharedTables, rule_set: RuleSet, learner: str, name: str) -> SharedTable:
        """A new table for friends, with its host seated."""
        if len(store.of_learner(learner)) >= MOST_TABLES:
            raise Problem(TOO_MANY(most=MOST_TABLES))
        with store.adding(
            head_for(rule_set), TableState(rules=rule_set.shared_key).stored()
        ) as writer:
            writer.add_seat(new_seat(HOST, learner, name))
        return cls(store, writer.id)

    def refresh(self) -> None:
        stored = self.store.read(self.id, finished_in(self.snapshot))
        self.snapshot = TableSnapshot.of(self.store.database, stored, self.snapshot)

    def has_changed_since(self, changes: int) -> bool:
        """Any thread may ask. A table that is gone, or cannot be read, is left to `refresh`."""
        return self.store.changes(self.id) not in (changes, None)

    def as_stored(self, writer: TableWriter) -> TableSnapshot:
        """The table as it is inside a transaction, which may yet be rolled back."""
        stored = writer.read(finished_in(self.snapshot))
        return TableSnapshot.of(self.store.database, stored, self.snapshot)

    @contextmanager
    def _changing(self, saves: int | None = None) -> Iterator[tuple[TableWriter, TableSnapshot]]:
        try:
            with self.store.changing(self.id, saves) as writer:
                yield writer, self.as_stored(writer)
        finally:
            self.refresh()

    @contextmanager
    def _as(
        self, learner: str, saves: int | None = None
    ) -> Iterator[tuple[TableWriter, TableSnapshot, int]]:
        with self._changing(saves) as (writer, now):
            if (seat := now.seat_of(learner)) is None:
                raise Problem(NOT_SEATED())
            yield writer, now, seat

    @contextmanager
    def _as_host(self, learner: str) -> Iterator[tuple[TableWriter, TableSnapshot]]:
        with self._as(learner) as (writer, now, seat):
            if seat != HOST or now.has_begun or now.row.class_id:
                raise Problem(HOST_ONLY())
            yield writer, now

    def sit(self, learner: str, name: str) -> None:
        """Before the start, take a free seat or change one's name."""
        with self._changing() as (writer, now):
            seat = now.seat_of(learner)
            if seat is not None and not now.has_begun:
                writer.set_seat(seat, name=name)
            elif now.has_begun or not now.free_seats:
                raise Problem(NO_SEAT_FREE())
            else:
                writer.add_seat(new_seat(now.free_seats[0], learner, name))

    def recover(self, key: str, learner: str) -> None:
        """Move the seat that has this key to another browser."""
        with self._changing() as (writer, now):
            keys = ((n, each.key.encode()) for n, each in now.seats.items())
            seat = next((n for n, known in keys if hmac.compare_digest(known, key.encode())), None)
            if seat is None:
                raise Problem(WRONG_KEY())
            if now.seat_of(learner) is None:
                writer.set_seat(seat, learner=learner, game=None)
            elif now.seat_of(learner) != seat:
                raise Problem(ONE_SEAT())

    def leave(self, learner: str) -> None:
        """Give a seat up to a bot. A table ends with its last person, or its host's lobby."""
        with self.store.changing(self.id) as writer:
            now = self.as_stored(writer)
            if (seat := now.seat_of(learner)) is None or now.row.class_id:
                raise Problem(NOT_SEATED())
            if len(now.seats) == 1 or (seat == HOST and not now.has_begun):
                writer.delete()
            else:
                writer.remove_seat(seat)

    def send_away(self, learner: str, seat: int) -> None:
        with self._as_host(learner) as (writer, _now):
            if seat != HOST:
                writer.remove_seat(seat)

    def choose(self, learner: str, **options: Any) -> None:
        with self._as_host(learner) as (writer, now):
            writer.set_state(now.state.stored(**options))

    def start(self, learner: str) -> None:
        with self._as_host(learner) as (writer, now):
            _deal(writer, now)

    def steer(self, *, deal: bool = False, **options: Any) -> None:
        """Change a class's table as its teacher, and with `deal` start it."""
        with self._changing() as (writer, now):
            writer.set_state(now.state.stored(**options))
            if deal and not now.has_begun and now.seats:
                _deal(writer, now)

    def check_in(self, learner: str) -> None:
        """Say that a person is here, which takes their seat back from a stand-in."""
        if (seat := self.snapshot.seat_of(learner)) is None:
            return
        own = self.snapshot.seats[seat]
        if own.has_stand_in or self.snapshot.is_away(seat):
            with self._as(learner) as (writer, _now, seat):
                writer.set_seat(seat, has_stand_in=False, seen=time.time())
        elif time.time() - own.seen > SEEN_SECONDS:
            self.store.mark_seen(self.id, seat, learner)

    def let_bot_stand_in(self, seat: int, learner: str | None) -> None:
        """For someone who is away. Anyone there may ask, or with no `learner` the teacher."""
        with self._changing() as (writer, now):
            if learner and now.seat_of(learner) is None:
                raise Problem(NOT_SEATED())
            if not now.is_away(seat):
                raise Problem(NOT_AWAY())
            writer.set_seat(seat, has_stand_in=True)

    def move(self, learner: str, saves: int, game: Game, claimed: int | None = None) -> None:
        """Store a person's move, which was made on the game as it stood after so many `saves`."""
        with self._as(learner, saves) as (writer, now, seat):
            if now.state.paused:
                raise Problem(PAUSED())
            if now.game.turn != seat or now.is_over:
                raise Overtaken(OVERTAKEN())
            writer.put_deal(_row_of(game, now.deals[-1].bots, claimed))

    def move_for_bot(self, saves: int, game: Game) -> None:
        """Store a bot's move. Of several processes that try, one succeeds."""
        with self._changing(saves) as (writer, now):
            if not now.bot_may_move or now.game.turn is None:
                raise Overtaken(OVERTAKEN())
            writer.put_deal(_row_of(game, {*now.deals[-1].bots, now.game.turn}))

    def ask_for_next_deal(self, learner: str) -> None:
        with self._as(learner) as (writer, now, seat):
            writer.set_seat(seat, ready=len(now.game.finished))
        self.deal_if_all_are_ready()

    def deal_if_all_are_ready(self) -> None:
        if _is_ready(self.snapshot):
            with self._changing() as (writer, now):
                if _is_ready(now):
                    _deal(writer, now)

    def ask_to_take_back(self, learner: str, saves: int) -> None:
        with self._as(learner, saves) as (writer, now, seat):
            if now.state.paused:
                raise Problem(PAUSED())
            if now.is_over or before_last_move(now.game, seat) is None:
                raise Problem(TOO_LATE())
            if not now.take_back:
                _settle(writer, now, TakeBack(seat=seat, saves=saves, asked=time.time()))

    def answer_take_back(self, learner: str, saves: int, *, agrees: bool) -> None:
        with self._as(learner, saves) as (writer, now, seat):
            if (asked := now.take_back) and asked.refused_by is None:
                answer = {"agreed": (*asked.agreed, seat)} if agrees else {"refused_by": seat}
                _settle(writer, now, asked.model_copy(update=answer))

    def count_hint(self, learner: str) -> None:
        with self._as(learner) as (writer, now, seat):
            writer.set_seat(seat, hints=now.seats[seat].hints + 1)

    def say(self, learner: str, phrase: str) -> None:
        with self._as(learner) as (writer, _now, seat):
            writer.set_seat(seat, said=phrase, said_at=time.time())

    def rematch(self, learner: str) -> str:
        """The invitation to the next game of the same people, which the first to ask opens."""
        with self._as(learner) as (writer, now, _seat):
            if now.state.rematch or not now.game.winners or now.row.class_id:
                return now.state.rematch
            code, dealer = new_secret(), (now.game.setup.standing.dealer + 1) % len(now.all_seats)
            state = now.state.stored(take_back=None)
            head = now.row.head | {"dealer": dealer}
            with self.store.adding(head, state, within=writer, code=code) as new:
                for each in now.seats.values():
                    new.add_seat(SeatRow(each.seat, each.learner, each.name, each.key, each.seen))
                new.put_deal(_row_of(Game.from_record(head).next_deal(), ()))
            writer.set_state(now.state.stored(rematch=code))
        return code


def _is_ready(now: TableSnapshot) -> bool:
    is_between_deals = now.has_begun and now.game.turn is None and not now.is_over
    return is_between_deals and bool(now.playing) and not now.awaited and not now.state.paused


def _deal(writer: TableWriter, now: TableSnapshot) -> None:
    """Deal. The seed, if there is one, is in the game only for this moment."""
    seeded = replace(now.game, setup=now.game.setup._replace(seed=now.state.seed))
    writer.put_deal(_row_of(seeded.next_deal(), ()))


def _row_of(game: Game, bots: Iterable[int], claimed: int | None = None) -> DealRow:
    assert game.deal is not None
    number = deal_number(game)
    return DealRow(number, record.write_deal(game.deal), claimed, sorted(bots))


def _settle(writer: TableWriter, now: TableSnapshot, asked: TakeBack) -> None:
    """Store a request, and take the move back once all the other people have agreed."""
    writer.set_state(now.state.stored(take_back=asked))
    earlier = before_last_move(now.game, asked.seat)
    if earlier and asked.refused_by is None and set(now.playing) <= {asked.seat, *asked.agreed}:
        writer.put_deal(_row_of(earlier, now.deals[-1].bots))
