"""A shared table under way, for one person or an onlooker: the cards and the news."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from contextlib import suppress

from markupsafe import Markup

from thousand.classroom.table_rounds import TableRound
from thousand.storage.shared_tables import NO_SUCH_TABLE
from thousand.tables import own_copies
from thousand.tables.seat_game import SeatGame
from thousand.tables.table import SharedTable
from thousand.text.phrases import N_, Phrase, Problem
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.forms import index_in
from thousand.ui.kit.markup import render
from thousand.ui.page.base import PageGone
from thousand.ui.page.user_settings import UserSettings
from thousand.ui.review.address import deal_in
from thousand.ui.review.deal_review import DealReview
from thousand.ui.table import pace
from thousand.ui.tables.seat_table import PHRASES, SAID_SECONDS, SeatTable

NEXT_IN_LINE_SECONDS = 2
"""How long a page leaves a bot's move to each page before it, in case that one has gone quiet."""

_SOONEST_SECONDS = 0.1
"""The least wait before a page tries a bot's move again, as while a hard one thinks."""
_MOST_GRADED = 4
"""How many of the latest deals a page grades at once, as after a reload."""

NOT_YET = Phrase("deal-not-open", "This deal can be reviewed once every table has played it.")


def refresh_or_leave(table: SharedTable) -> None:
    """Read a table again. If it is gone, so is its page."""
    try:
        table.refresh()
    except Problem as problem:
        raise PageGone(problem.reason) if problem.reason == NO_SUCH_TABLE() else problem from None


class TableView(Component):
    """One browser's part in a table that has begun. With no `learner`, it only looks on."""

    def __init__(self, table: SharedTable, learner: str | None, settings: UserSettings) -> None:
        self.table, self._learner, self._settings = table, learner or "", settings
        self.menu_extras: Callable[[], Markup] = Markup
        """Draws what the host page adds to the menu."""
        self._review: DealReview | None = None
        self._is_menu_open = False
        self._round: TableRound | None = None
        self._open_deals = 0
        """How many deals this page has found that may be shown whole."""
        self._drawn: object = None
        self._lay_table()
        self._take_part()

    def _lay_table(self) -> None:
        self._game = SeatGame(self.table, self._learner)
        self._cards = SeatTable(self.table, self._game, self._settings, self._learner)

    @property
    def screen(self) -> str:
        return self._review.screen if self._review else "shared table"

    def inner(self) -> Component:
        return self._review or self._cards

    def _follow(self) -> None:
        """Take up the latest snapshot. A change of seats needs a new table on the screen."""
        now, game = self.table.snapshot, self._game
        seat = now.seat_of(self._learner)
        if (seat, now.seating_for(seat)) != (game.own_seat, game.seating):
            self._lay_table()
        self._game.follow()

    def _take_part(self) -> None:
        """Do this page's share: show that it is here, deal, move a bot, and keep the copies."""
        if self.table.snapshot.seat_of(self._learner) is not None:
            self.table.check_in(self._learner)
            self.table.deal_if_all_are_ready()
        self._follow()
        if time.time() >= self._bot_is_due:
            self._game.let_bot_act()
        if (seat := self._game.own_seat) is not None:
            self._keep_copies(seat)

    @property
    def _bot_is_due(self) -> float:
        now, place = self.table.snapshot, self._game.place_in_line
        if place is None or not now.bot_may_move:
            return math.inf
        pause = pace.pause(self._game.view, self._settings["speed"]) / 1000
        return now.row.moved + pause + place * NEXT_IN_LINE_SECONDS

    def _keep_copies(self, seat: int) -> None:
        now = self.table.snapshot
        if len(now.game.finished) == self._open_deals:
            return
        count = own_copies.open_deals(self.table, self._other_tables())
        if count > self._open_deals and (saved := own_copies.copy_for(self.table, seat, count)):
            for number in range(max(self._open_deals + 1, count - _MOST_GRADED + 1), count + 1):
                own_copies.grade_for_drills(self.table, seat, saved, number)
            for other in (each for each in now.seats if now.is_away(each) or now.is_over):
                own_copies.copy_for(self.table, other, count)
            self._open_deals = count

    def _other_tables(self) -> list[SharedTable]:
        now = self.table.snapshot
        if now.state.seed is None or now.row.class_id is None:
            return []
        if self._round:
            self._round.refresh()
        self._round = self._round or TableRound(self.table.store, now.row.class_id, now.row.round)
        return self._round.tables

    def _look(self) -> object:
        """All that the screen depends on, apart from this visitor's own presses."""
        now, clock = self.table.snapshot, time.time()
        people = [
            (now.is_away(n), clock - each.said_at < SAID_SECONDS) for n, each in now.seats.items()
        ]
        return now.row.changes, people, now.take_back, self._open_deals

    def pulse(self) -> bool:
        refresh_or_leave(self.table)
        self._take_part()
        return self._look() != self._drawn

    def probe(self) -> Callable[[], bool]:
        table, known, due = self.table, self.table.snapshot.row.changes, self._bot_is_due
        due = max(due, time.time() + _SOONEST_SECONDS)
        return lambda: time.time() >= due or table.has_changed_since(known)

    def handle(self, event: Event) -> None:
        refresh_or_leave(self.table)
        self._follow()
        try:
            super().handle(event)
        finally:
            self._take_part()

    def on_menu(self, event: Event) -> None:
        self._is_menu_open = event.value == "open" and self._game.own_seat is not None

    def on_say(self, event: Event) -> None:
        self._is_menu_open = False
        if event.value in PHRASES:
            self.table.say(self._learner, event.value)

    def on_stand_in(self, event: Event) -> None:
        seat = index_in(event.value, len(self.table.snapshot.all_seats))
        if seat is not None and self._game.own_seat is not None:
            self.table.let_bot_stand_in(seat, self._learner)

    def on_consent(self, event: Event) -> None:
        if event.moment == self._game.moment:
            saves = self._game.saved.saves
            self.table.answer_take_back(self._learner, saves, agrees=event.value == "yes")

    def on_review(self, event: Event) -> None:
        saved, number = self._game.saved, 0
        with suppress(Problem):
            number = deal_in(saved, event.value)
        if number and self._game.own_seat is not None:
            if number > self._open_deals:
                raise Problem(NOT_YET())
            self._cards.put_away()
            self._review = DealReview(saved, number, self._game.own_seat)

    def on_leave_review(self, event: Event) -> None:
        self._review = None

    def render(self) -> Markup:
        now, seat = self.table.snapshot, self._game.own_seat
        self._drawn, cards = self._look(), self._cards
        is_rematch = bool(now.game.winners) and now.row.class_id is None
        cards.onward = N_("Rematch") if is_rematch else N_("Next deal")
        cards.goes_on = seat is not None and (is_rematch or seat in now.awaited)
        cards.offers_review = seat is not None
        return render(
            "tables/table",
            now=now,
            seat=seat,
            names=now.names(),
            moment=self._game.moment,
            away=[n for n in now.playing if now.is_away(n) and n != seat and not now.is_over],
            cards=self.inner().render(),
            is_reviewing=self._review is not None,
            phrases=PHRASES if self._is_menu_open else None,
            extras=self.menu_extras() if self._is_menu_open else "",
        )
