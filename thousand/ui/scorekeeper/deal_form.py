"""What the two forms for a deal share: its place in the sheet, and refusing to save a bad one."""

from __future__ import annotations

from abc import abstractmethod
from typing import TypeVar

from thousand.scorekeeping.tally import ScoredRow, Tally
from thousand.text.phrases import Problem
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.forms import index_in
from thousand.ui.scorekeeper.draft import EntryDraft

_T = TypeVar("_T")


def toggled(items: tuple[_T, ...], item: _T) -> tuple[_T, ...]:
    return tuple(each for each in items if each != item) if item in items else (*items, item)


class DealForm(Component):
    """A form that adds, inserts or corrects one deal of a sheet."""

    def __init__(self, tally: Tally, draft: EntryDraft) -> None:
        draft.find_place(tally.sheet.rows)
        self.draft, self._rules, self._names = draft, tally.sheet.rules, tally.sheet.players
        self.index = len(tally.sheet.rows) if draft.at is None else draft.at
        self.corrects = draft.at is not None and not draft.inserts
        self._before = tally.before(min(self.index, len(tally.deals)))
        self._refused = False

    def start(self) -> None:
        """Fill in what the rules already decide."""

    @abstractmethod
    def _scored(self) -> ScoredRow:
        """The deal as it is entered so far. What is missing or impossible is a `Problem`."""

    def finished(self) -> ScoredRow | None:
        """The deal, scored, or `None` if the form has to query it."""
        try:
            return self._scored()
        except Problem:
            self._refused = True
            return None

    def handle(self, event: Event) -> None:
        self._refused = False
        super().handle(event)

    def _change(self, **changes: object) -> None:
        self.draft.row = self.draft.row.changed(**changes)

    def on_declarer(self, event: Event) -> None:
        self._change(declarer=index_in(event.value, len(self._names)))
