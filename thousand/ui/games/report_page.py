"""The report on one saved game, and the review of any of its deals."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.rules import Rules
from thousand.rules.table_words import worded
from thousand.storage.games import game_id
from thousand.text import scores, words
from thousand.text.phrases import N_
from thousand.text.words import _
from thousand.ui.games.chances import ChancesSection
from thousand.ui.games.decisions import DecisionsSection
from thousand.ui.games.statistics import ROWS, tally, totals_by_deal
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, Visitor
from thousand.ui.review.address import deal_in, seat_in
from thousand.ui.review.deal_review import DealReview
from thousand.ui.table.race_chart import race_chart


class GameReportPage(Page):
    """A saved game's charts, statistics, grades and deals, or the review of one deal."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._saved = saved = visitor.games.load(game_id(query["game"]))
        self._seat = seat_in(saved, query.get("seat", ""))
        self._tally, self._totals = tally(saved.game), totals_by_deal(saved.game)
        self._decisions = DecisionsSection(visitor, saved)
        self._chances = ChancesSection(saved)
        self._review: DealReview | None = None
        self._number = 0
        """The number of the deal under review."""
        if "deal" in query:
            self._number = deal_in(saved, query["deal"])
            self._review = DealReview(saved, self._number, self._seat, N_("All the deals"))

    @property
    def title(self) -> str:
        if self._review:
            return _("Review of deal {number}", number=self._number)
        return self._saved.title or words.rules_title(self._saved.game.rules.name)

    @property
    def rules_in_force(self) -> Rules:
        return self._saved.game.rules

    @property
    def screen(self) -> str:
        return (
            f"{self._review.screen} {self._number}" if self._review else f"report {self._saved.id}"
        )

    def inner(self) -> Component | None:
        return self._review

    def on_seat(self, event: Event) -> None:
        if not self._review:
            self._seat = seat_in(self._saved, event.value)
            self.query["seat"] = event.value

    def on_leave_review(self, event: Event) -> None:
        self._review = None
        self.query.pop("deal", None)

    def on_grade(self, event: Event) -> None:
        self._decisions.grade_loader.failed = False

    def on_chart(self, event: Event) -> None:
        self._chances.failed = False

    def catch_up(self) -> None:
        if not self._review:
            self._chances.catch_up()
            self._decisions.grade_loader.catch_up()

    def _address(self, number: int) -> str:
        seat = f"&seat={self._seat}" if "seat" in self.query else ""
        return f"?page=games&game={self._saved.id}{seat}&deal={number}"

    def render(self) -> Markup:
        saved, game, seat = self._saved, self._saved.game, self._seat
        count, names = len(game.finished), saved.seating.names()
        if self._review:
            near = (self._number - 1, self._number + 1)
            return self._review.render([(n, self._address(n)) for n in near if 1 <= n <= count])
        viewer = seat if saved.seating.people == (seat,) else None
        caption = N_("Totals after each deal")
        return render(
            "games/report",
            title=self.title,
            saved=saved,
            rules=words.rules_title(game.rules.name),
            names=names,
            verdict=scores.verdict(game, names, viewer),
            chart=race_chart(caption, game.rules, self._totals, names, fitted=True),
            chances=self._chances.render(seat, self._address),
            rows=[
                (row, worded(ROWS[row], game.rules), counts) for row, counts in self._tally.items()
            ],
            decisions=self._decisions.render(seat, self._address),
            results=[scores.result(game, index, names, viewer) for index in range(count)],
            side=game.standing.side(seat),
            faults_in=lambda number: self._decisions.faults_in(number, seat),
            address=self._address,
        )
