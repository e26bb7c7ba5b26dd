"""The rows of shared tables, which are all that their players' processes have in common."""

from __future__ import annotations

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, NamedTuple

from sqlalchemy import Connection, Integer, bindparam, delete, insert, select, update

from thousand.storage.database import Database
from thousand.storage.schema import shared_deals, shared_seats, shared_tables
from thousand.text.phrases import Phrase, Problem

NO_SUCH_TABLE = Phrase(
    "no-such-table",
    "There is no such table. Its link may have been cut short, or everyone has left.",
)
OVERTAKEN = Phrase("table-overtaken", "The table has moved on since you pressed that.")

Content = dict[str, Any]


class Overtaken(Problem):
    """Another process has changed the game since this one read it."""


class TableRow(NamedTuple):
    """A table as it is stored. `schema.py` explains the columns."""

    id: int
    code: str
    class_id: int | None
    round: str
    head: Content
    state: Content
    saves: int
    changes: int
    moved: float


class SeatRow(NamedTuple):
    """A person's place at a table."""

    seat: int
    learner: str
    name: str
    key: str
    seen: float
    has_stand_in: bool = False
    ready: int = 0
    hints: int = 0
    said: str = ""
    said_at: float = 0
    first_deal: int = 1
    game: int | None = None


class DealRow(NamedTuple):
    """One deal of a table, as in a record."""

    number: int
    deal: Content
    claimed: int | None
    bots: list[int]


class StoredTable(NamedTuple):
    """A table's row, its people by seat, and those of its deals that were asked for."""

    row: TableRow
    seats: dict[int, SeatRow]
    deals: list[DealRow]


def new_secret() -> str:
    """128 random bits, in letters that survive any link."""
    return secrets.token_hex(16)


_ID = bindparam("table", type_=Integer)
_ROW = select(*(shared_tables.c[name] for name in TableRow._fields)).where(
    shared_tables.c.id == _ID
)
_SEATS = select(*(shared_seats.c[name] for name in SeatRow._fields)).where(
    shared_seats.c.table_id == _ID
)
_DEALS = (
    select(*(shared_deals.c[name] for name in DealRow._fields))
    .where(shared_deals.c.table_id == _ID, shared_deals.c.number > bindparam("known"))
    .order_by(shared_deals.c.number)
)


class TableWriter:
    """One transaction on one table, whose row no other can change meanwhile."""

    def __init__(self, connection: Connection, table_id: int) -> None:
        self.connection, self.id = connection, table_id

    def read(self, known_deals: int) -> StoredTable:
        return _read(self.connection, self.id, known_deals)

    def beside(self, table_id: int) -> TableWriter:
        """A writer for another table, in the same transaction."""
        _lock(self.connection, table_id)
        return TableWriter(self.connection, table_id)

    def set_state(self, state: Content) -> None:
        self.connection.execute(update(shared_tables).filter_by(id=self.id).values(state=state))

    def add_seat(self, seat: SeatRow) -> None:
        self.connection.execute(insert(shared_seats).values(table_id=self.id, **seat._asdict()))

    def set_seat(self, seat: int, **values: Any) -> None:
        own = update(shared_seats).filter_by(table_id=self.id, seat=seat)
        self.connection.execute(own.values(values))

    def remove_seat(self, seat: int) -> None:
        self.connection.execute(delete(shared_seats).filter_by(table_id=self.id, seat=seat))

    def put_deal(self, deal: DealRow) -> None:
        """Store the latest deal as it now stands."""
        counted = {"saves": shared_tables.c.saves + 1, "moved": time.time()}
        self.connection.execute(update(shared_tables).filter_by(id=self.id).values(counted))
        self.connection.execute(
            delete(shared_deals).filter_by(table_id=self.id, number=deal.number)
        )
        self.connection.execute(insert(shared_deals).values(table_id=self.id, **deal._asdict()))

    def delete(self) -> None:
        self.connection.execute(delete(shared_tables).filter_by(id=self.id))


def _lock(connection: Connection, table_id: int, saves: int | None = None) -> None:
    own = update(shared_tables).filter_by(
        id=table_id, **({} if saves is None else {"saves": saves})
    )
    if not connection.execute(own.values(changes=shared_tables.c.changes + 1)).rowcount:
        raise Problem(NO_SUCH_TABLE()) if saves is None else Overtaken(OVERTAKEN())


def _read(connection: Connection, table_id: int, known_deals: int) -> StoredTable:
    given = {"table": table_id, "known": known_deals}
    # The row comes first, so that what follows is never older than its counts.
    if (row := connection.execute(_ROW, given).first()) is None:
        raise Problem(NO_SUCH_TABLE())
    seats = {each.seat: SeatRow(*each) for each in connection.execute(_SEATS, given)}
    deals = [DealRow(*each) for each in connection.execute(_DEALS, given)]
    return StoredTable(TableRow(*row), dict(sorted(seats.items())), deals)


class SharedTables:
    """Every shared table in a database."""

    def __init__(self, database: Database) -> None:
        self.database = database

    @contextmanager
    def adding(
        self,
        head: Content,
        state: Content,
        class_id: int | None = None,
        round_id: str = "",
        within: TableWriter | None = None,
        code: str = "",
    ) -> Iterator[TableWriter]:
        """A writer for a new table, in a transaction of its own or `within` another's."""
        row = {"code": code or new_secret(), "class_id": class_id, "round": round_id, "head": head}
        added = insert(shared_tables).values(
            **row, state=state, saves=0, changes=0, moved=time.time()
        )
        with (
            nullcontext(within.connection) if within else self.database.transaction() as connection
        ):
            table_id = connection.execute(added.returning(shared_tables.c.id)).scalar_one()
            yield TableWriter(connection, table_id)

    @contextmanager
    def changing(self, table_id: int, saves: int | None = None) -> Iterator[TableWriter]:
        """A writer for a table. With `saves`, only if its game has changed just that often."""
        with self.database.transaction() as connection:
            _lock(connection, table_id, saves)
            yield TableWriter(connection, table_id)

    def read(self, table_id: int, known_deals: int) -> StoredTable:
        with self.database.reading() as connection:
            return _read(connection, table_id, known_deals)

    def changes(self, table_id: int) -> int | None:
        """How often a table has changed. Every page at it asks this many times a second."""
        found: int | None = self.database.glance(
            f"SELECT changes FROM shared_tables WHERE id = {table_id:d}"
        )
        return found

    def mark_seen(self, table_id: int, seat: int, learner: str) -> None:
        own = update(shared_seats).filter_by(table_id=table_id, seat=seat, learner=learner)
        with self.database.transaction() as connection:
            connection.execute(own.values(seen=time.time()))

    def invited_to(self, code: str) -> int:
        """The table that has this invitation. Those of a class have none."""
        found = self._ids(select(shared_tables.c.id).filter_by(code=code, class_id=None))
        if not found:
            raise Problem(NO_SUCH_TABLE())
        return int(found[0])

    def of_learner(self, learner: str, **seat: Any) -> list[int]:
        """The tables at which someone sits, the latest played first."""
        own = select(shared_tables.c.id).join(shared_seats).filter_by(learner=learner, **seat)
        return self._ids(own.order_by(shared_tables.c.moved.desc()))

    def of_class(self, class_id: int, round_id: str) -> list[int]:
        """The tables of one round, in the order that they were opened."""
        own = select(shared_tables.c.id).filter_by(class_id=class_id, round=round_id)
        return self._ids(own.order_by("id"))

    def rounds_of(self, class_id: int) -> list[str]:
        own = select(shared_tables.c.round).filter_by(class_id=class_id)
        return list(dict.fromkeys(self._ids(own.order_by(shared_tables.c.id))))

    def _ids(self, query: Any) -> list[Any]:
        with self.database.reading() as connection:
            return list(connection.scalars(query))
