"""A deal that is being entered. It also keeps the answers that are not needed just now."""

from __future__ import annotations

import zlib

from pydantic import Field

from thousand.engine.cards import Cards
from thousand.engine.notation import parse_cards
from thousand.engine.standing import Standing
from thousand.rules import Rules
from thousand.scorekeeping.csv_file.notation import whole_number
from thousand.scorekeeping.model import DealRow, Take
from thousand.scorekeeping.required_fields import RequiredFields
from thousand.text.phrases import Problem
from thousand.ui.kit.forms import FormState


def fingerprint(row: DealRow) -> int:
    """A checksum of a row, by which it can be found again."""
    return zlib.crc32(row.model_dump_json().encode())


class EntryDraft(FormState):
    """What has been entered for a deal so far, and its place in the sheet."""

    at: int | None = Field(default=None, ge=0)
    """The index of the row that it corrects or goes before. Without one, it goes at the end."""
    was: int | None = None
    """The fingerprint of that row, by which it is found again if another tab has moved it."""
    inserts: bool = False
    row: DealRow = DealRow()
    number: str = ""
    points: dict[int, str] = Field(default_factory=dict)
    """What is typed for each side: its card points, or in the short form its score."""
    is_short: bool = False
    losses: tuple[int, ...] = ()
    """In the short form, the sides whose minus key is down."""
    bolts: dict[int, bool] = Field(default_factory=dict)
    """In the short form, each side's bolt key, if it has been set."""

    def in_other_form(self) -> EntryDraft:
        """An empty draft for the same place in the sheet, in the other form."""
        row = DealRow(is_quick=not self.is_short)
        return EntryDraft(
            at=self.at, was=self.was, inserts=self.inserts, is_short=not self.is_short, row=row
        )

    @classmethod
    def correcting(cls, index: int, row: DealRow) -> EntryDraft:
        """A draft that starts from the row at `index`, and will replace it."""
        if row.scores:
            zeros = {side for side, score in enumerate(row.scores) if not score}
            return cls(
                at=index,
                was=fingerprint(row),
                row=row,
                is_short=True,
                points={side: str(abs(score)) for side, score in enumerate(row.scores)},
                losses=tuple(side for side, score in enumerate(row.scores) if score < 0),
                bolts=dict.fromkeys(zeros, False) | dict.fromkeys(row.bolts, True),
            )
        points = {side: str(t.points) for side, t in enumerate(row.takes) if t.points is not None}
        number = str(row.contract) if isinstance(row.contract, int) else ""
        return cls(at=index, was=fingerprint(row), row=row, number=number, points=points)

    def find_place(self, rows: tuple[DealRow, ...]) -> None:
        """Find its row again by the fingerprint. If that is gone, it becomes a new deal."""
        same = [index for index, row in enumerate(rows) if fingerprint(row) == self.was]
        self.at = min(same, key=lambda index: abs(index - (self.at or 0)), default=None)

    def change_take(self, rules: Rules, side: int, **changes: object) -> None:
        takes = [self.row.take(each) for each in range(rules.sides)]
        takes[side] = takes[side].model_copy(update=changes)
        self.row = self.row.changed(takes=tuple(takes))

    def required(self, rules: Rules, before: Standing, *, strict: bool = False) -> RequiredFields:
        """The fields that the rules ask for, with a row that holds only those.

        With `strict`, a bad number is a `Problem`.
        """
        row, asked = self.row, RequiredFields(rules, before, self.row)
        contract = row.contract
        if asked.contract and contract not in asked.named:
            contract = _number(self.number, strict)
        row = row.changed(
            kind="played" if asked.ending_offences and not asked.declarer else row.kind,
            declarer=row.declarer if asked.declarer else None,
            contract=contract if asked.contract else None,
        )
        asked = RequiredFields(rules, before, row)
        takes = tuple(self._take(asked, side, strict) for side in range(rules.sides))
        row = row.changed(
            blind=row.blind and asked.blind,
            contra=row.contra if row.contra in asked.contras else "",
            takes=takes if asked.tricks else (),
            talon=row.talon if asked.talon else "",
            third_bad_cut=row.third_bad_cut and asked.bad_cuts,
        )
        return RequiredFields(rules, before, row)

    def _take(self, asked: RequiredFields, side: int, strict: bool) -> Take:
        take = self.row.take(side)
        if side not in asked.sides:
            return Take()
        if not asked.points:
            return Take(trick=take.points != 0 if take.trick is None else take.trick)
        return Take(
            points=_number(self.points.get(side, ""), strict),
            trick=take.trick,
            marriages=take.marriages if asked.marriages else (),
            drowned=take.drowned if asked.drowned else (),
            captured=take.captured if asked.captures(side) else (),
            last_trick=take.last_trick and asked.last_trick,
        )

    @property
    def talon(self) -> Cards:
        try:
            return parse_cards(self.row.talon)
        except Problem:
            return Cards()


def _number(text: str, strict: bool) -> int | None:
    try:
        return whole_number(text) if text.strip() else None
    except Problem:
        if strict:
            raise
        return None
