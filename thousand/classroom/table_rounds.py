"""A round at the tables: seating a class, moving its people, and steering all its tables."""

from __future__ import annotations

import math
import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Any

from thousand.classroom.class_editor import ClassEditor
from thousand.storage.classes import Member
from thousand.storage.shared_tables import SharedTables
from thousand.tables.own_copies import copy_for, open_deals
from thousand.tables.snapshot import TableSnapshot, TableState
from thousand.tables.table import SharedTable, head_for, new_seat
from thousand.text.phrases import Phrase, Problem
from thousand.variants.rule_set import RuleSet

NOBODY = Phrase("nobody-to-seat", "Nobody has joined the class yet.")
HAS_SEEN = Phrase(
    "has-seen-cards",
    "{name} has seen cards that are still to be played there. Try again when that deal is over.",
)
NO_ROOM = Phrase(
    "no-room-for-late",
    "Every seat has a person, and the same deals are under way. Seat {name} in the next round.",
)

Place = tuple[SharedTable, int]
_Seat = tuple[int, int]
"""A table's id and a seat."""


class TableRound:
    """The tables that were seated together. Each keeps its own latest snapshot."""

    def __init__(self, store: SharedTables, class_id: int, round_id: str) -> None:
        self.store, self.class_id, self.id = store, class_id, round_id
        self.tables: list[SharedTable] = []
        self.refresh()

    def refresh(self) -> None:
        known = {table.id: table for table in self.tables}
        ids = self.store.of_class(self.class_id, self.id)
        for table in (known[each] for each in ids if each in known):
            table.refresh()
        self.tables = [known.get(each) or SharedTable(self.store, each) for each in ids]

    @property
    def state(self) -> TableState:
        """The options that all its tables have."""
        return self.tables[0].snapshot.state

    @property
    def has_begun(self) -> bool:
        return any(table.snapshot.has_begun for table in self.tables)

    def place_of(self, learner: str) -> Place | None:
        found = ((table, table.snapshot.seat_of(learner)) for table in self.tables)
        return next(((table, seat) for table, seat in found if seat is not None), None)

    def open_deals(self, table: SharedTable) -> int:
        return open_deals(table, self.tables)

    def steer(self, *, deal: bool = False, **options: Any) -> None:
        for table in self.tables:
            table.steer(deal=deal, **options)

    def close(self) -> None:
        """End every table, and give each person their finished deals."""
        self.steer(closed=True, paused=False)
        for table in self.tables:
            for seat in [*table.snapshot.seats]:
                copy_for(table, seat, self.open_deals(table))

    def seat_late(self, member: Member) -> None:
        """Give a member a bot's seat at the emptiest table, or else a new table."""
        if self.place_of(member.learner):
            return
        roomy = [t for t in self.tables if t.snapshot.free_seats and not t.snapshot.is_over]
        if not roomy and self.state.seed is not None and self.has_begun:
            raise Problem(NO_ROOM(name=member.label))
        if not roomy:
            state = self.state.stored(take_back=None, left={})
            with self.store.adding(self.tables[0].snapshot.row.head, state, self.class_id, self.id):
                pass
            self.refresh()
            roomy = self.tables[-1:]
        table = min(roomy, key=lambda each: len(each.snapshot.seats) or math.inf)
        self.move(member, (table, table.snapshot.free_seats[0]))

    def move(self, member: Member, to: Place) -> None:
        """Put a member in a seat. Whoever sits there takes the member's old one, if any."""
        target, seat = to
        with self.store.changing(self.tables[0].id) as first:
            writers = {table.id: first.beside(table.id) for table in self.tables}
            now = {table.id: table.as_stored(writers[table.id]) for table in self.tables}
            places = ((key, each.seat_of(member.learner)) for key, each in now.items())
            old = next(((key, at) for key, at in places if at is not None), None)
            other = now[target.id].seats.get(seat)
            if old == (target.id, seat):
                return
            moves: list[tuple[str, str, _Seat | None, _Seat | None]]
            moves = [(member.learner, member.label, old, (target.id, seat))]
            moves += [(other.learner, other.name, (target.id, seat), old)] if other else []
            for learner, name, _source, goal in moves:
                if goal and _would_peek(now, learner, *goal):
                    raise Problem(HAS_SEEN(name=name))
            left = {key: dict(each.state.left) for key, each in now.items()}
            for learner, _name, source, _goal in moves:
                if source:
                    writers[source[0]].remove_seat(source[1])
                    left[source[0]][learner] = len(now[source[0]].deals), source[1]
                    writers[source[0]].set_state(now[source[0]].state.stored(left=left[source[0]]))
            for learner, name, _source, goal in moves:
                if goal:
                    first_deal = len(now[goal[0]].deals) + 1
                    writers[goal[0]].add_seat(new_seat(goal[1], learner, name, first_deal))
        self.refresh()
        if self.has_begun:
            self.steer(deal=True)


def _would_peek(now: Mapping[int, TableSnapshot], learner: str, table_id: int, seat: int) -> bool:
    """Whether a learner has held other cards in a deal that this table has yet to finish."""
    target = now[table_id]
    for key, each in now.items():
        if key == table_id or target.state.seed is not None:
            held = each.seat_of(learner)
            seen = each.state.left.get(learner) if held is None else (len(each.deals), held)
            if seen and seen[0] > len(target.game.finished) and (key, seen[1]) != (table_id, seat):
                return True
    return False


def seat_class(
    class_editor: ClassEditor,
    members: Sequence[Member],
    *,
    same_deals: bool,
    deals: int | None,
    hints: bool,
) -> None:
    """Open a round, with the members at its tables in this order, and call them to it.

    The tables are as even as can be, and bots fill them up.
    """
    if not members:
        raise Problem(NOBODY())
    snapshot, store = class_editor.snapshot, SharedTables(class_editor.database)
    end_round(class_editor)
    rule_set: RuleSet = snapshot.rule_set
    seed, round_id = secrets.randbits(128) if same_deals else None, secrets.token_hex(8)
    state = TableState(rules=rule_set.shared_key, hints=hints, seed=seed, most_deals=deals)
    count = math.ceil(len(members) / rule_set.rules.layout.seats)
    for number in range(count):
        group = members[number * len(members) // count : (number + 1) * len(members) // count]
        with store.adding(head_for(rule_set), state.stored(), snapshot.id, round_id) as writer:
            for seat, member in enumerate(group):
                writer.add_seat(
                    new_seat(seat, member.learner, member.label)._replace(seen=member.seen)
                )
    now = snapshot.item
    planned = now if now and now.kind == "tables" else None
    planned = planned or next((each for each in snapshot.plan.items if each.kind == "tables"), None)
    item = {"item": planned.id, "since": time.time()} if planned else {}
    changes = {"tables": round_id, "shown_deal": None, "question": None, **item}
    class_editor.change_focus(lambda focus: focus.calling(**changes))


def current_round(class_editor: ClassEditor) -> TableRound | None:
    snapshot = class_editor.snapshot
    store = SharedTables(class_editor.database)
    return TableRound(store, snapshot.id, snapshot.focus.tables) if snapshot.focus.tables else None


def end_round(class_editor: ClassEditor) -> None:
    if found := current_round(class_editor):
        found.close()
        class_editor.change_focus(lambda focus: focus.calling(tables=""))


def all_rounds(class_editor: ClassEditor) -> list[TableRound]:
    """Every round of a class, the earliest first."""
    store, class_id = SharedTables(class_editor.database), class_editor.snapshot.id
    return [TableRound(store, class_id, each) for each in store.rounds_of(class_id)]
