"""One stored sheet: the standing, the deals, and the forms that change them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup

from thousand.classroom.addresses import address_to_share, is_loopback, qr_svg
from thousand.rules import Rules
from thousand.scorekeeping.csv_file import write_sheet
from thousand.scorekeeping.editing import SCORED_AGAIN, replace_rows
from thousand.scorekeeping.rematch import rematch
from thousand.scorekeeping.tally import Tally, tally
from thousand.storage.games import ChangedElsewhere
from thousand.storage.sheets import NO_SUCH_SHEET, StoredSheet
from thousand.text import words
from thousand.text.phrases import Phrase, Problem, Reason
from thousand.text.words import _
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.file_transfer import Download
from thousand.ui.kit.forms import index_in
from thousand.ui.kit.markup import layer_markers, render
from thousand.ui.page.base import Page, PageMoved, Visitor
from thousand.ui.page.hosting import has_server
from thousand.ui.scorekeeper.deal_form import DealForm
from thousand.ui.scorekeeper.draft import EntryDraft, fingerprint
from thousand.ui.scorekeeper.entry_form import EntryForm
from thousand.ui.scorekeeper.quick_form import QuickForm
from thousand.ui.scorekeeper.seating_form import SeatingForm, SeatingState
from thousand.ui.scorekeeper.sheet_view import SheetView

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
        self._form: DealForm | SeatingForm | None = None
        if draft:
            self._form = self._form_for(draft)
        elif seats:
            self._form = SeatingForm(self.rules_in_force, seats)
        self._view.opened = index_in(query.get("deal", ""), len(self._tally.sheet.rows))
        self._shows_link = False

    def _load(self, stored: StoredSheet) -> None:
        self._view = SheetView(stored)
        self._earlier: Tally | None = None
        self._remarks = ()

    def _form_for(self, draft: EntryDraft) -> DealForm:
        return (QuickForm if draft.is_short else EntryForm)(self._tally, draft)

    @property
    def _tally(self) -> Tally:
        return self._view.tally

    @property
    def _stored(self) -> StoredSheet:
        return self._view.stored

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
        return self._form or self._view

    def catch_up(self) -> None:
        self.query = {"page": "scorekeeper", "sheet": str(self._stored.id)}
        if isinstance(self._form, DealForm):
            self.query["entry"] = self._form.draft.packed()
        elif self._form:
            self.query["seats"] = self._form.seats.packed()
        elif self._view.opened is not None:
            self.query["deal"] = str(self._view.opened)

    def _refresh(self) -> None:
        """Take in what another tab has saved. A form keeps what was typed in it."""
        stored = self.visitor.sheets.load(self._stored.id)
        if stored.saves != self._stored.saves:
            self._load(stored)
            if isinstance(self._form, DealForm):
                self._form = self._form_for(self._form.draft)
        self._view.stored = stored

    def _store(self, new: Tally, remarks: Sequence[Reason], shown: int | None = None) -> None:
        try:
            stored = self.visitor.sheets.save(self._stored, new.sheet.to_content())
        except ChangedElsewhere:
            self._refresh()
            raise
        self._earlier, self._remarks, self._form = self._tally, remarks, None
        self._view = SheetView(stored, shown, new)

    def _open_entry_form(self, draft: EntryDraft) -> None:
        self._form, self._remarks = self._form_for(draft), ()
        self._refresh()
        self._form.start()

    def _row_at(self, event: Event) -> int | None:
        return index_in(event.value, len(self._tally.sheet.rows))

    def on_add(self, event: Event) -> None:
        self._open_entry_form(EntryDraft())

    def on_quick(self, event: Event) -> None:
        self._open_entry_form(EntryDraft().in_other_form())

    def on_other_form(self, event: Event) -> None:
        if isinstance(self._form, DealForm):
            self._open_entry_form(self._form.draft.in_other_form())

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
            new = tally(replace(form.sheet(old.sheet.rows), earlier_wins=old.sheet.earlier_wins))
            moved = new.sheet.start != old.sheet.start and new.deals
            self._store(new, [SCORED_AGAIN()] if moved else [])
        elif form and (deal := form.finished()):
            new, remarks = replace_rows(old, form.index, form.index + form.corrects, deal.row)
            self._store(new, [SAVED(number=form.index + 1), *remarks], form.index)

    def on_delete(self, event: Event) -> None:
        """Delete the open deal. Only that, so that a double tap cannot take the next one too."""
        if (index := self._row_at(event)) is not None and index == self._view.opened:
            new, remarks = replace_rows(self._tally, index, index + 1)
            self._store(new, [DELETED(number=index + 1), *remarks])

    def on_undo(self, event: Event) -> None:
        if self._earlier:
            self._store(self._earlier, ())
            self._earlier = None

    def on_export(self, event: Event) -> None:
        self._refresh()
        name = self._view.file_name("csv")
        self._view.download = Download(name, write_sheet(self._tally), "text/csv")

    def on_rematch(self, event: Event) -> None:
        self._refresh()
        if self._tally.winners:
            added = self.visitor.sheets.add(rematch(self._tally).to_content(), self._stored.id)
            raise PageMoved({"page": "scorekeeper", "sheet": str(added.id)})

    def on_share(self, event: Event) -> None:
        if has_server():
            self.visitor.sheets.share(self._stored.id)
            self._refresh()
        self._shows_link = not self._shows_link

    def on_unshare(self, event: Event) -> None:
        self.visitor.sheets.stop_sharing(self._stored.id)
        self._refresh()
        self._shows_link = False

    def render(self) -> Markup:
        if isinstance(self._form, DealForm):
            return self._form.render() + layer_markers("cancel")
        if self._form:
            players = render("scorekeeper/players", seating=self._form.render())
            return players + layer_markers("cancel")
        code = self._stored.follow_code if self._shows_link else None
        link = f"{address_to_share()}?page=scorekeeper&follow={code}" if code else ""
        return self._view.render(
            remarks=[words.say(remark, self._tally.sheet.players) for remark in self._remarks],
            can_undo=self._earlier is not None,
            saves=self._stored.saves,
            shows_link=self._shows_link,
            link=link,
            qr=qr_svg(link) if link and address_to_share() else "",
            is_loopback=is_loopback(link),
        )
