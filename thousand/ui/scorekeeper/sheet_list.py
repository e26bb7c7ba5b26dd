"""The scorekeeper's first page: a new sheet, the stored ones, and a sheet from a file."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from markupsafe import Markup

from thousand.rules import Rules
from thousand.rules.templates import DEFAULT
from thousand.scorekeeping import tally_text
from thousand.scorekeeping.csv_file import MOST_SHEET_BYTES, Layout, WhichLayout, read_sheet
from thousand.scorekeeping.csv_file.layouts import TITLES
from thousand.scorekeeping.model import ScoreSheet
from thousand.scorekeeping.tally import Tally, tally
from thousand.storage.sheets import StoredSheet
from thousand.text import scores, words
from thousand.text.phrases import Phrase, Problem, Reason
from thousand.text.words import _
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.file_transfer import Upload
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, Visitor
from thousand.ui.scorekeeper.seating_form import SeatingForm, SeatingState

DAMAGED = Phrase("damaged-sheet", "This sheet cannot be read ({cause}). It has been kept.")


def tally_of(stored: StoredSheet) -> Tally:
    """A stored sheet, scored. One that cannot be read is a `Problem`."""
    try:
        return tally(ScoreSheet.from_content(stored.content))
    except Problem as problem:
        raise Problem(DAMAGED(cause=problem.reason)) from None


class SheetListing(NamedTuple):
    """One stored sheet in the list, with its tally or else why it cannot be read."""

    id: int
    day: str
    tally: Tally | None
    damage: Reason | None = None


def _listing_of(stored: StoredSheet) -> SheetListing:
    day = date.fromtimestamp(stored.updated).isoformat()
    try:
        return SheetListing(stored.id, day, tally_of(stored))
    except Problem as problem:
        return SheetListing(stored.id, day, None, problem.reason)


class SheetListPage(Page):
    """The list of stored sheets, with the form for a new one and import from a file."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._sets = visitor.library.all()
        self._chosen = visitor.library.find(query.get("rules") or DEFAULT)
        seats = SeatingState.unpacked(query.get("seats", "")) or SeatingState()
        self._seating = SeatingForm(self._chosen.rules, seats)
        self._listed = [_listing_of(stored) for stored in visitor.sheets.all()]
        self._confirming_delete = ""
        self._errors: dict[str, Reason] = {}
        self._picked, self._list_first = False, "rules" not in query
        self._unclear: Upload | None = None
        """A file whose figures can be read in each of `_layouts`."""
        self._layouts: dict[Layout, Tally] = {}
        self.added: StoredSheet | None = None
        self.import_warnings: list[Reason] = []
        """The warnings about the file that `added` was read from."""

    @property
    def title(self) -> str:
        return _("Scorekeeper")

    @property
    def rules_in_force(self) -> Rules:
        return self._chosen.rules

    def inner(self) -> Component:
        return self._seating

    def handle(self, event: Event) -> None:
        self._errors = {}
        super().handle(event)
        if self._seating.seats != SeatingState():
            self.query["seats"] = self._seating.seats.packed()

    def on_rules(self, event: Event) -> None:
        self._chosen, self._picked = self.visitor.library.find(event.value), True
        self._seating.rules, self.query["rules"] = self._chosen.rules, self._chosen.key
        self._unclear, self._layouts = None, {}

    def on_begin(self, event: Event) -> None:
        try:
            self.added = self.visitor.sheets.add(self._seating.sheet().to_content())
        except Problem as problem:
            self._errors["seating"] = problem.reason

    def on_import(self, event: Event) -> None:
        self._read(Upload(event), None)

    def on_layout(self, event: Event) -> None:
        """Answer what the figures of the file that was asked about are."""
        for layout in self._layouts:
            if layout == event.value and self._unclear:
                self._read(self._unclear, layout)

    def _read(self, upload: Upload, layout: Layout | None) -> None:
        warnings: list[Reason] = []
        self._unclear, self._layouts = None, {}
        try:
            data = upload.read_bytes(MOST_SHEET_BYTES)
            read = read_sheet(data, usual=self._chosen.rules, layout=layout, warn=warnings.append)
            self.added = self.visitor.sheets.add(read.sheet.to_content())
            self.import_warnings = warnings
        except WhichLayout as doubt:
            self._unclear, self._layouts = upload, doubt.tallies
        except Problem as problem:
            self._errors["file"] = problem.at(upload.name).reason

    def on_doom(self, event: Event) -> None:
        """Ask whether to delete the sheet whose id is the value."""
        self._confirming_delete = event.value

    def on_delete(self, event: Event) -> None:
        for listed in self._listed:
            if event.value == self._confirming_delete == str(listed.id):
                self.visitor.sheets.delete(listed.id)
                self._listed.remove(listed)

    def render(self) -> Markup:
        return render(
            "scorekeeper/sheet_list",
            sets=self._sets,
            chosen=self._chosen,
            picked=self._picked,
            seating=self._seating.render(),
            sheets=self._listed,
            list_first=self._list_first,
            confirming_delete=self._confirming_delete,
            errors={place: words.say(reason) for place, reason in self._errors.items()},
            layouts=[
                (name, words.say(TITLES[name]()), each) for name, each in self._layouts.items()
            ],
            most=MOST_SHEET_BYTES,
            say=words.say,
            side_names=scores.side_names,
            tally_text=tally_text,
            rules_title=words.rules_title,
        )
