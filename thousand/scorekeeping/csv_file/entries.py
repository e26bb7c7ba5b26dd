"""One row under the header as a deal, scored from the standing before it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from thousand.engine.deal import Ending
from thousand.engine.notation import parse_cards
from thousand.engine.outcome import Offence
from thousand.engine.standing import Standing
from thousand.parsing.names import folded
from thousand.parsing.spreadsheets import unescape_cell
from thousand.rules import Rules
from thousand.scorekeeping.csv_file import notation
from thousand.scorekeeping.csv_file.header import Header, seat_of, seats_called
from thousand.scorekeeping.csv_file.layouts import Layout
from thousand.scorekeeping.csv_file.other_rows import cell_at
from thousand.scorekeeping.csv_file.score_rows import with_scores
from thousand.scorekeeping.csv_file.vocabulary import DEAL_WORDS, YES_OR_NO
from thousand.scorekeeping.model import DealRow, Take
from thousand.scorekeeping.tally import ScoredRow
from thousand.text.phrases import Phrase, Problem

NO_HEADING = Phrase("sheet-no-heading", "“{cell}” is in a column with no heading")
OTHER_DEALER = Phrase("sheet-dealer", "the dealer here is {who}, going by the rows above")
NOT_MADE = Phrase("sheet-not-made", "the contract is marked as made, but by these points it failed")
NOT_FAILED = Phrase(
    "sheet-not-failed", "the contract is marked as failed, but by these points it was made"
)
MADE_OR_FAILED = Phrase(
    "sheet-made-or-failed",
    "the cell of {who} is empty, and the {points} card points that are left do not make "
    "{contract}; if it was made, write them with the marriages, as in “{points} H”, and if it "
    "failed, write “{points}”",
)
TWO_DECLARERS = Phrase("sheet-two-declarers", "only the declarer can be marked as giving up")


class Entry(NamedTuple):
    """A deal, and what its row says that can be checked."""

    row: DealRow
    dealer: int | None
    made: bool | None


class EntryReader(NamedTuple):
    """The reader of a sheet's rows in one layout."""

    rules: Rules
    header: Header
    players: Sequence[str]
    """The names by seat. The header may have one name for each pair instead."""
    layout: Layout

    def dealer_in(self, cells: Sequence[str]) -> int | None:
        name = cell_at(cells, self.header.columns.get("dealer"))
        return seat_of(name, self.players) if name else None

    def read(self, cells: Sequence[str], before: Standing) -> Entry | None:
        """A row's deal, or `None` for a row that is empty or only numbered."""
        header = self.header
        known = {*header.columns.values(), *header.parts.values(), *header.ignored}
        for index in range(len(cells)):
            if index not in known and cell_at(cells, index):
                raise Problem(NO_HEADING(cell=cells[index][:80]))
        declarer, contract, result, talon = (
            cell_at(cells, header.columns.get(key))
            for key in ("declarer", "contract", "result", "talon")
        )
        is_a_name = folded(unescape_cell(declarer)) in map(folded, header.players)
        if DEAL_WORDS.meaning(declarer) and not is_a_name:
            declarer, result = "", f"{result} {declarer}"
        own = self.own_cells(cells)
        if not self._are_figures(own):
            own, result = [""] * len(own), f"{result} {' '.join(own)}"
        about = notation.parse_deal_cell(f"{contract} {result}".strip())
        made, has_scores = about.pop("made", None), "is_quick" in about
        seat = self._declarer(declarer, before) if declarer else None
        row = self._with_write_off(DealRow(declarer=seat, **about), own, before)
        if self.layout == "points" and not has_scores:
            row = self._with_takes(row, cells, own).changed(talon=str(parse_cards(talon)))
        else:
            are_totals = self.layout == "totals" and not has_scores
            row = with_scores(self.rules, before, row, own, made, are_totals=are_totals)
        return None if row == DealRow() else Entry(row, self.dealer_in(cells), made)

    def own_cells(self, cells: Sequence[str]) -> list[str]:
        """The cell of each player or pair."""
        parts, seats = self.header.parts, range(len(self.header.players))
        return [cell_at(cells, parts.get((s, "points"), parts.get((s, "total")))) for s in seats]

    @staticmethod
    def _are_figures(own: Sequence[str]) -> bool:
        """Whether the players' cells hold anything but one word for the deal, such as “redeal”."""
        return {DEAL_WORDS.meaning(cell) for cell in own if cell} not in ({"redeal"}, {"misdeal"})

    def _declarer(self, name: str, before: Standing) -> int:
        """The seat with that name. For a pair's name, its first player who holds cards."""
        if self.header.players != list(self.players):
            pair = seats_called(unescape_cell(name), self.header.players)
            with suppress(Problem):
                if folded(name) not in map(folded, self.header.players):
                    return seat_of(name, self.players)
            if len(pair) == 1:
                return self._seat_for(pair[0], before)
        return seat_of(name, self.header.players)

    def _seat_for(self, column: int, before: Standing) -> int:
        if len(self.header.players) == len(self.players):
            return column
        return next(s for s in before.bidding_order(self.rules) if before.side(s) == column)

    def _with_write_off(self, row: DealRow, own: Sequence[str], before: Standing) -> DealRow:
        """The row as a write-off, if a player's cell has the mark for one."""
        marked = [n for n, cell in enumerate(own) if "written-off" in notation.marks_in(cell)]
        if not marked:
            return row
        seat = self._seat_for(marked[0], before) if row.declarer is None else row.declarer
        if {*map(before.side, marked)} != {before.side(seat)} or row.kind not in (
            "played",
            "written-off",
        ):
            raise Problem(TWO_DECLARERS())
        return row.changed(kind="written-off", declarer=seat)

    def _with_takes(self, row: DealRow, cells: Sequence[str], own: Sequence[str]) -> DealRow:
        rules = self.rules
        seats = [self._take(cells, seat, points) for seat, points in enumerate(own)]
        takes = [take for take, _offences in seats]
        sides = [notation.combined_take(takes[side :: rules.sides]) for side in range(rules.sides)]
        return row.changed(
            takes=tuple(sides) if set(sides) != {Take()} else (),
            offences=tuple(offence for _take, offences in seats for offence in offences),
        )

    def _take(self, cells: Sequence[str], seat: int, points: str) -> tuple[Take, list[Offence]]:
        marriages, trick = (
            cell_at(cells, self.header.parts.get((seat, part))) for part in ("marriages", "trick")
        )
        if trick:
            answer = YES_OR_NO.meaning(trick)
            has_one = answer == "yes" if answer else notation.whole_number(trick)
            points += " trick" if has_one else " no trick"
        take, offences = notation.parse_player_cell(points, seat, self.rules)
        extra, more = notation.parse_player_cell(marriages, seat, self.rules, with_points=False)
        return notation.combined_take([take, extra]), offences + more


def check_dealer(entry: Entry, before: Standing, players: Sequence[str]) -> None:
    if entry.dealer not in (None, before.dealer):
        raise Problem(OTHER_DEALER(who=players[before.dealer]))


def check_result(entry: Entry, deal: ScoredRow, players: Sequence[str]) -> None:
    """Refuse a result that the row contradicts, or may not mean.

    Many write nothing for a declarer who has made the contract, marriages and all.
    """
    row, outcome = deal.row, deal.outcome
    if outcome.ending is not Ending.PLAYED:
        return
    if {entry.made, deal.score.made} == {0, 1}:
        raise Problem(NOT_MADE() if entry.made else NOT_FAILED())
    if entry.made is not None or row.declarer is None or row.scores or deal.score.made:
        return
    side = deal.before.side(row.declarer)
    if outcome.contract and not outcome.contract.named and row.take(side) == Take():
        points, contract = outcome.hauls[side].card_points, outcome.contract.value
        raise Problem(MADE_OR_FAILED(who=players[row.declarer], points=points, contract=contract))
