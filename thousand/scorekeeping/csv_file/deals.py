"""The rows under a header, read in one layout and scored from the top."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from thousand.engine.standing import Standing
from thousand.scorekeeping.csv_file.cells import IN_ROW
from thousand.scorekeeping.csv_file.entries import EntryReader, check_dealer, check_result
from thousand.scorekeeping.csv_file.layouts import RowProblem
from thousand.scorekeeping.csv_file.other_rows import cell_at
from thousand.scorekeeping.csv_file.preamble import Warn, warn_in_row
from thousand.scorekeeping.csv_file.score_rows import changed_by_the_rules, check_barrel_marks
from thousand.scorekeeping.model import MOST_ROWS, TOO_MANY, DealRow, ScoreSheet
from thousand.scorekeeping.tally import ScoredRow, Tally, score_row
from thousand.text.phrases import Phrase, Problem, Reason, Who

OUT_OF_ORDER = Phrase(
    "sheet-out-of-order",
    "deal {number} comes after deal {earlier}; a sheet holds one game, in the order of play",
)

Body = dict[int, list[str]]
"""Rows of cells, by their numbers in the file."""


def check_order(body: Body, column: int | None) -> None:
    """Refuse deals whose numbers go down."""
    latest = 0
    for number, cells in body.items():
        deal = cell_at(cells, column).rstrip(".)")
        if deal.isdecimal() and len(deal) < 7 and sum(map(bool, cells)) > 1:
            if int(deal) < latest:
                cause = OUT_OF_ORDER(number=int(deal), earlier=latest)
                raise Problem(cause).at(IN_ROW(row=number))
            latest = int(deal)


def read_deals(
    empty: ScoreSheet, reader: EntryReader, body: Body, warn: Warn
) -> tuple[Tally, list[int]]:
    """The sheet with these rows, and the number in the file of each that is a deal."""
    rules, players = empty.rules, empty.players
    rows: dict[int, DealRow] = {}
    deals: list[ScoredRow] = []
    standing = empty.start
    for number, cells in body.items():
        try:
            entry = reader.read(cells, standing)
            if entry is None or (not rows and _is_the_start(reader, entry.row, standing)):
                continue
            if len(rows) == MOST_ROWS:
                raise Problem(TOO_MANY(n=MOST_ROWS))
            rows[number] = entry.row
            if standing.winners:
                continue
            check_dealer(entry, standing, players)
            deal = score_row(rules, standing, entry.row)
            check_result(entry, deal, players)
            check_barrel_marks(rules, deal, reader.own_cells(cells))
            if remark := changed_by_the_rules(deal):
                if reader.layout == "totals" and not _is_a_win_past_the_target(deal):
                    raise Problem(remark)
                warn_in_row(warn, number, _with_names(remark, players))
        except Problem as problem:
            cause = Problem(_with_names(problem.reason, players)).at(IN_ROW(row=number)).reason
            raise RowProblem(cause, number, looks_right=_looks_like(reader, cells)) from None
        deals.append(deal)
        standing = deal.score.standing
    return Tally(replace(empty, rows=tuple(rows.values())), tuple(deals), None), list(rows)


def _is_the_start(reader: EntryReader, row: DealRow, start: Standing) -> bool:
    """Whether a first row only repeats the starting totals. On the barrel it is a try."""
    if any(account.frozen for account in start.accounts):
        return False
    return reader.layout == "totals" and row == DealRow(scores=(0,) * reader.rules.sides)


def _is_a_win_past_the_target(deal: ScoredRow) -> bool:
    """Whether the only figure that the rules change is a winner's, written in full."""
    after = deal.score.standing
    return all(
        side in after.winners or before.total + score == after.of(side).total
        for side, (before, score) in enumerate(
            zip(deal.before.accounts, deal.row.scores, strict=True)
        )
    )


def _looks_like(reader: EntryReader, cells: Sequence[str]) -> bool:
    """Whether a faulty row still has the look of this layout, to say which fault to report."""
    own = reader.own_cells(cells)
    contract = cell_at(cells, reader.header.columns.get("contract"))
    has_a_loss = any(re.match(r"[-−–—] ?\d{3}", cell) for cell in own)
    has_the_contract = bool(contract) and contract in own and len(own) == sum(map(bool, own))
    return (has_a_loss or has_the_contract) == (reader.layout != "points")


def _with_names(reason: Reason, players: Sequence[str]) -> Reason:
    named = {key: players[value] for key, value in reason.values.items() if isinstance(value, Who)}
    return reason.phrase(**{**reason.values, **named})
