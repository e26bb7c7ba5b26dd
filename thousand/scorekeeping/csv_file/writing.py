"""Exporting a sheet. It carries all that is needed to score it again."""

from __future__ import annotations

import json
from collections.abc import Sequence

from thousand.parsing.spreadsheets import as_csv, escape_cell
from thousand.scorekeeping.check_points import card_points
from thousand.scorekeeping.csv_file.vocabulary import (
    COLUMNS,
    DEAL_WORDS,
    PLAYER_COLUMNS,
    PLAYER_WORDS,
    PREAMBLE_LABELS,
)
from thousand.scorekeeping.model import FORMAT, DealRow, Take
from thousand.scorekeeping.required_fields import RequiredFields
from thousand.scorekeeping.starting_counts import counts_in
from thousand.scorekeeping.tally import Tally
from thousand.text import words


def write_sheet(tally: Tally) -> str:
    """The sheet as CSV, with the separator that the reader's spreadsheet expects."""
    sheet = tally.sheet
    names = [escape_cell(name) for name in sheet.players]
    extras = counts_in(sheet.start) | ({"wins": sheet.earlier_wins} if sheet.earlier_wins else {})
    preamble: dict[str, Sequence[object]] = {
        "format": [FORMAT if extras or any(row.scores for row in sheet.rows) else 1],
        "rules": [escape_cell(sheet.rules.name)],
        "settings": [json.dumps(sheet.rules.settings())],
        "players": names,
        "dealer": [names[sheet.start.dealer]],
        "totals": sheet.start.totals(sheet.rules),
        **extras,
    }
    totals = [escape_cell(f"{name} {PLAYER_COLUMNS.written['total']}") for name in sheet.players]
    rows: list[Sequence[object]] = [
        [PREAMBLE_LABELS.written[key], *values] for key, values in preamble.items()
    ]
    rows += [[], [*COLUMNS.written.values(), *names, *totals]]
    rows += (_cells(tally, index, names) for index in range(len(sheet.rows)))
    return as_csv(rows, words.language())


def _cells(tally: Tally, index: int, names: Sequence[str]) -> list[object]:
    rules, row = tally.sheet.rules, tally.sheet.rows[index]
    deal = tally.deals[index] if index < len(tally.deals) else None
    required = RequiredFields(rules, deal.before, row) if deal else None
    points = card_points(required) if required and required.points and not row.scores else {}
    # Partners' take goes in the column of the first of them who holds cards.
    seats = sorted(
        range(len(names)), key=lambda seat: bool(required and seat not in required.seats)
    )
    takes = {}
    for side in range(rules.sides):
        take, seat = row.take(side), next(s for s in seats if s % rules.sides == side)
        takes[seat] = take.model_copy(update={"points": points.get(side, take.points)})
    cells = {
        "deal": index + 1,
        "dealer": names[deal.before.dealer] if deal else "",
        "declarer": "" if row.declarer is None else names[row.declarer],
        "contract": DEAL_WORDS.written.get(str(row.contract), row.contract),
        "result": _result_cell(row),
        "talon": row.talon,
    }
    return [
        *(cells.get(key) for key in COLUMNS.written),
        *(_player_cell(row, seat, takes.get(seat, Take())) for seat in range(len(names))),
        *(deal.score.standing.totals(rules) if deal else ()),
    ]


def _result_cell(row: DealRow) -> str:
    flags = {"blind": row.blind, "misdeal": row.misdeal, "third-bad-cut": row.third_bad_cut}
    keys = [row.kind, row.contra, *(key for key, is_set in flags.items() if is_set)]
    keys += ["quick" if row.is_quick else "as-written"] * bool(row.scores)
    return " ".join(filter(None, map(DEAL_WORDS.written.get, keys)))


def _player_cell(row: DealRow, seat: int, take: Take) -> str:
    if row.scores:
        side = seat % len(row.scores)
        # A word goes first, or a spreadsheet would take “-120 bolt” for a formula.
        return f"bolt: {row.scores[side]}" if side in row.bolts else str(row.scores[side])
    keys = [] if take.points is None else [str(take.points)]
    keys += take.marriages
    for pile, marriages in (("drowned", take.drowned), ("captured", take.captured)):
        keys += [pile, *marriages] if marriages else []
    if take.trick is not None and (take.points is None or take.trick != (take.points > 0)):
        keys.append("trick" if take.trick else "no-trick")
    keys += ["last-trick"] * take.last_trick
    keys += ["late-revoke" if o.late else o.kind for o in row.offences if o.seat == seat]
    return " ".join(PLAYER_WORDS.written.get(key, key) for key in keys)
