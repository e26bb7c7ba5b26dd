"""A sheet as it is read: the standing, the deals, the chart, and its PDF."""

from __future__ import annotations

from datetime import date
from functools import partial

from markupsafe import Markup

from thousand.background import BackgroundJob
from thousand.scorekeeping import tally_text
from thousand.scorekeeping.rematch import games_won
from thousand.scorekeeping.tally import Tally
from thousand.storage.sheets import StoredSheet
from thousand.text import scores, words
from thousand.text.phrases import N_
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.file_transfer import Download
from thousand.ui.kit.forms import index_in
from thousand.ui.kit.markup import render
from thousand.ui.printing.handout import Handout
from thousand.ui.scorekeeper import lines
from thousand.ui.scorekeeper.printed_sheet import printed_sheet
from thousand.ui.scorekeeper.sheet_list import tally_of
from thousand.ui.table.race_chart import race_chart


def _pdf(handout: Handout) -> bytes:
    from thousand.ui.printing.typesetting import handout_pdf

    return handout_pdf(handout)


class SheetView(Component):
    """One stored sheet, in which a deal can be opened to see its lines."""

    def __init__(
        self, stored: StoredSheet, opened: int | None = None, tally: Tally | None = None
    ) -> None:
        self.stored, self.tally, self.opened = stored, tally or tally_of(stored), opened
        self.download: Download | None = None
        self._drawing: BackgroundJob[bytes] | None = None

    def file_name(self, suffix: str) -> str:
        return f"thousand-{date.fromtimestamp(self.stored.updated)}.{suffix}"

    def on_open(self, event: Event) -> None:
        index = index_in(event.value, len(self.tally.sheet.rows))
        self.opened = None if index == self.opened else index

    def on_print(self, event: Event) -> None:
        handout = printed_sheet(self.tally, date.fromtimestamp(self.stored.updated))
        self._drawing = self._drawing or BackgroundJob(partial(_pdf, handout))

    def catch_up(self) -> None:
        if self._drawing and (pdf := self._drawing.result()):
            self._drawing = None
            self.download = Download(self.file_name("pdf"), pdf, "application/pdf")

    def render(self, **for_its_keeper: object) -> Markup:
        """The sheet. With nothing from its keeper, it has no way to change it."""
        tally, shown = self.tally, self.opened
        sheet, deals = tally.sheet, tally.deals
        rules, names = sheet.rules, sheet.players
        history = [sheet.start, *(deal.score.standing for deal in deals)]
        totals = [[each.accounts[side].total for each in history] for side in range(rules.sides)]
        has_lines = shown is not None and shown < len(deals)
        return render(
            "scorekeeper/sheet",
            tally=tally,
            names=names,
            sides=scores.side_names(rules, names),
            standings=scores.sides(tally.standing, rules, names),
            totals=totals,
            wins=games_won(tally) if sheet.earlier_wins else (),
            chart=race_chart(N_("Totals after each deal"), rules, totals, names) if deals else "",
            shown=shown,
            accounts=lines.accounts(deals[shown or 0], rules, names) if has_lines else [],
            download=self.download,
            is_drawing=self._drawing is not None,
            tally_text=tally_text,
            rules_title=words.rules_title,
            keeper=for_its_keeper,
        )
