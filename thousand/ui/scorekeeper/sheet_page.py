"""One stored sheet: the standing, the deals, and the forms that change them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import date

from markupsafe import Markup

from thousand.rules import Rules
from thousand.scorekeeping import tally_text
from thousand.scorekeeping.csv_file import write_sheet
from thousand.scorekeeping.editing import SCORED_AGAIN, replace_rows
from thousand.scorekeeping.tally import Tally, tally
from thousand.storage.games import ChangedElsewhere
from thousand.storage.sheets import NO_SUCH_SHEET, StoredSheet
from thousand.text import scores, words
from thousand.text.phrases import N_, Phrase, Problem, Reason
from thousand.text.words import _
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.file_transfer import Download
from thousand.ui.kit.forms import index_in
from thousand.ui.kit.markup import layer_markers, render
from thousand.ui.page.base import Page, Visitor
from thousand.ui.scorekeeper import lines
from thousand.ui.scorekeeper.draft import EntryDraft, fingerprint
from thousand.ui.scorekeeper.entry_form import EntryForm
from thousand.ui.scorekeeper.seating_form import SeatingForm, SeatingState
from thousand.ui.scorekeeper.sheet_list import tally_of
from thousand.ui.table.race_chart import race_chart

SAVED = Phrase("sheet-saved", "Deal {number} is saved.")
DELETED = Phrase("sheet-deleted", "Deal {number} is deleted.")


class SheetPage(Page):
    """One score sheet, or the form that is open over it. Its address follows what is typed."""

    def __init__(
        self, visitor: Visitor, query: Mapping[str, str], remarks: Sequence[Reason] = ()
    ) -> None:
        super().__init__(visitor, query)
        number = query["sheet"].strip()
        if not number.isdecimal() or len(number) > 15:
            raise Problem(NO_SUCH_SHEET())
        self._load(visitor.sheets.load(int(number)))
        self._remarks = remarks
        draft = EntryDraft.unpacked(query.get("entry", ""))
        seats = SeatingState.unpacked(query.get("seats", ""))
        self._form: EntryForm | SeatingForm | None = None
        if draft:
            self._form = EntryForm(self._tally, draft)
        elif seats:
            self._form = SeatingForm(self.rules_in_force, seats)
        self._open = index_in(query.get("deal", ""), len(self._tally.sheet.rows))
        self._download: Download | None = None

    def _load(self, stored: StoredSheet) -> None:
        self._stored, self._tally = stored, tally_of(stored)
        self._earlier: Tally | None = None
        self._remarks = ()

    @property
    def title(self) -> str:
        return _("Score sheet")

    @property
    def rules_in_force(self) -> Rules:
        return self._tally.sheet.rules

    @property
    def screen(self) -> str:
        return f"sheet {type(self._form).__name__}"

    def inner(self) -> Component | None:
        return self._form

    def catch_up(self) -> None:
        self.query = {"page": "scorekeeper", "sheet": str(self._stored.id)}
        if isinstance(self._form, EntryForm):
            self.query["entry"] = self._form.draft.packed()
        elif self._form:
            self.query["seats"] = self._form.seats.packed()
        elif self._open is not None:
            self.query["deal"] = str(self._open)

    def _refresh(self) -> None:
        """Take in what another tab has saved. A form keeps what was typed in it."""
        stored = self.visitor.sheets.load(self._stored.id)
        if stored.saves != self._stored.saves:
            self._load(stored)
            self._open = None
            if isinstance(self._form, EntryForm):
                self._form = EntryForm(self._tally, self._form.draft)

    def _store(self, new: Tally, remarks: Sequence[Reason], shown: int | None = None) -> None:
        try:
            self._stored = self.visitor.sheets.save(self._stored, new.sheet.to_content())
        except ChangedElsewhere:
            self._refresh()
            raise
        self._earlier, self._tally, self._remarks = self._tally, new, remarks
        self._form, self._open, self._download = None, shown, None

    def _open_entry_form(self, draft: EntryDraft) -> None:
        self._form, self._remarks = EntryForm(self._tally, draft), ()
        self._refresh()
        self._form.start()

    def _row_at(self, event: Event) -> int | None:
        return index_in(event.value, len(self._tally.sheet.rows))

    def on_add(self, event: Event) -> None:
        self._open_entry_form(EntryDraft())

    def on_correct(self, event: Event) -> None:
        if (index := index_in(event.value, self._tally.reached)) is not None:
            self._open_entry_form(EntryDraft.correcting(index, self._tally.sheet.rows[index]))

    def on_insert(self, event: Event) -> None:
        if (index := index_in(event.value, self._tally.reached)) is not None:
            was = fingerprint(self._tally.sheet.rows[index])
            self._open_entry_form(EntryDraft(at=index, was=was, inserts=True))

    def on_players(self, event: Event) -> None:
        self._refresh()
        self._form = SeatingForm(self.rules_in_force, SeatingState.of(self._tally.sheet))

    def on_cancel(self, event: Event) -> None:
        self._form = None

    def on_save(self, event: Event) -> None:
        form, old = self._form, self._tally
        if isinstance(form, SeatingForm):
            new = tally(form.sheet(old.sheet.rows))
            moved = new.sheet.start != old.sheet.start and new.deals
            self._store(new, [SCORED_AGAIN()] if moved else [])
        elif form and (deal := form.finished()):
            new, remarks = replace_rows(old, form.index, form.index + form.corrects, deal.row)
            self._store(new, [SAVED(number=form.index + 1), *remarks], form.index)

    def on_delete(self, event: Event) -> None:
        """Delete the open deal. Only that, so that a double tap cannot take the next one too."""
        if (index := self._row_at(event)) is not None and index == self._open:
            new, remarks = replace_rows(self._tally, index, index + 1)
            self._store(new, [DELETED(number=index + 1), *remarks])

    def on_undo(self, event: Event) -> None:
        if self._earlier:
            self._store(self._earlier, ())
            self._earlier = None

    def on_open(self, event: Event) -> None:
        index = self._row_at(event)
        self._open = None if index == self._open else index

    def on_export(self, event: Event) -> None:
        self._refresh()
        name = f"thousand-{date.fromtimestamp(self._stored.updated)}.csv"
        self._download = Download(name, write_sheet(self._tally), "text/csv")

    def render(self) -> Markup:
        if isinstance(self._form, EntryForm):
            return self._form.render() + layer_markers("cancel")
        if self._form:
            return render("scorekeeper/players", seating=self._form.render()) + layer_markers(
                "cancel"
            )
        sheet, deals, standing = self._tally.sheet, self._tally.deals, self._tally.standing
        rules, names, shown = sheet.rules, sheet.players, self._open
        sides = scores.side_names(rules, names)
        history = [sheet.start, *(deal.score.standing for deal in deals)]
        totals = [[each.accounts[side].total for each in history] for side in range(rules.sides)]
        has_lines = shown is not None and shown < len(deals)
        return render(
            "scorekeeper/sheet",
            tally=self._tally,
            names=names,
            sides=sides,
            standings=scores.sides(standing, rules, names),
            totals=totals,
            chart=race_chart(N_("Totals after each deal"), rules, totals, names) if deals else "",
            shown=shown,
            accounts=lines.accounts(deals[shown or 0], rules, names) if has_lines else [],
            remarks=[words.say(remark, names) for remark in self._remarks],
            can_undo=self._earlier is not None,
            saves=self._stored.saves,
            download=self._download,
            tally_text=tally_text,
            rules_title=words.rules_title,
        )
