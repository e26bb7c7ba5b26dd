"""The scorekeeper's first page: a new sheet, the stored ones, and a sheet from a file."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from markupsafe import Markup

from thousand.rules import Rules
from thousand.rules.templates import DEFAULT
from thousand.scorekeeping import tally_text
from thousand.scorekeeping.csv_file import MOST_SHEET_BYTES, read_sheet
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


def tally_of(kept: StoredSheet) -> Tally:
    try:
        return tally(ScoreSheet.from_content(kept.content))
    except Problem as problem:
        raise Problem(DAMAGED(cause=problem.reason)) from None


class SheetListing(NamedTuple):
    id: int
    day: str
    tally: Tally | None
    damage: Reason | None = None


def _listed(kept: StoredSheet) -> SheetListing:
    day = date.fromtimestamp(kept.updated).isoformat()
    try:
        return SheetListing(kept.id, day, tally_of(kept))
    except Problem as problem:
        return SheetListing(kept.id, day, None, problem.reason)


class SheetList(Page):
    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._sets = visitor.library.all()
        self._chosen = visitor.library.find(query.get("rules") or DEFAULT)
        seats = SeatingState.unpacked(query.get("seats", "")) or SeatingState()
        self._seating = SeatingForm(self._chosen.rules, seats)
        self._listed = [_listed(kept) for kept in visitor.sheets.all()]
        self._doomed = ""
        self._troubles: dict[str, Reason] = {}
        self._picked, self._list_first = False, "rules" not in query
        self.added: StoredSheet | None = None
        self.passed_over: list[Reason] = []
        """In the file that `added` was read from."""

    @property
    def title(self) -> str:
        return _("Scorekeeper")

    @property
    def rules_in_force(self) -> Rules:
        return self._chosen.rules

    def inner(self) -> Component:
        return self._seating

    def handle(self, event: Event) -> None:
        self._troubles = {}
        super().handle(event)
        if self._seating.seats != SeatingState():
            self.query["seats"] = self._seating.seats.packed()

    def on_rules(self, event: Event) -> None:
        self._chosen, self._picked = self.visitor.library.find(event.value), True
        self._seating.rules, self.query["rules"] = self._chosen.rules, self._chosen.key

    def on_begin(self, event: Event) -> None:
        try:
            self.added = self.visitor.sheets.add(self._seating.sheet().to_content())
        except Problem as problem:
            self._troubles["seating"] = problem.reason

    def on_import(self, event: Event) -> None:
        upload = Upload(event)
        passed_over: list[Reason] = []
        try:
            data = upload.read_bytes(MOST_SHEET_BYTES)
            sheet = read_sheet(data, usual=self._chosen.rules, warn=passed_over.append).sheet
            self.added = self.visitor.sheets.add(sheet.to_content())
            self.passed_over = passed_over
        except Problem as problem:
            self._troubles["file"] = problem.at(upload.name).reason

    def on_doom(self, event: Event) -> None:
        self._doomed = event.value

    def on_delete(self, event: Event) -> None:
        for listed in self._listed:
            if event.value == self._doomed == str(listed.id):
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
            doomed=self._doomed,
            troubles={place: words.say(reason) for place, reason in self._troubles.items()},
            most=MOST_SHEET_BYTES,
            say=words.say,
            side_names=scores.side_names,
            telling=tally_text,
            rules_title=words.rules_title,
        )
