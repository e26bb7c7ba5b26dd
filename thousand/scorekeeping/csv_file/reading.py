"""Reading a sheet that was exported, or typed by hand."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from thousand.engine.deal import Ending
from thousand.engine.notation import parse_cards
from thousand.engine.outcome import Offence
from thousand.parsing.names import folded
from thousand.parsing.spreadsheets import unescape_cell
from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.scorekeeping.csv_file import notation
from thousand.scorekeeping.csv_file.cells import Table, in_row, read_table
from thousand.scorekeeping.csv_file.header import Header, read_header, seat_of
from thousand.scorekeeping.csv_file.ignored_columns import ignored_columns
from thousand.scorekeeping.csv_file.other_rows import (
    cell_at,
    check_names_no_rules,
    is_remark,
    is_totals,
)
from thousand.scorekeeping.csv_file.preamble import (
    ONLY_A_NOTE,
    Preamble,
    Warn,
    players_in,
    read_preamble,
    rules_in,
    totals_in,
    warn_in_row,
)
from thousand.scorekeeping.csv_file.totals import check_sum, with_carried_over
from thousand.scorekeeping.csv_file.vocabulary import DEAL_WORDS, YES_OR_NO
from thousand.scorekeeping.model import MOST_ROWS, TOO_MANY, DealRow, ScoreSheet, Take
from thousand.scorekeeping.tally import ScoredRow, Tally, tally
from thousand.text.phrases import Phrase, Problem, Who

NO_HEADING = Phrase("sheet-no-heading", "“{cell}” is in a column with no heading")
OTHER_DEALER = Phrase("sheet-dealer", "the dealer here is {who}, going by the rows above")
OUT_OF_ORDER = Phrase(
    "sheet-out-of-order",
    "deal {number} comes after deal {earlier}; a sheet holds one game, in the order of play",
)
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
IGNORED = Phrase("sheet-ignored", "The column “{name}” is no part of the score, and was ignored.")


class _Entry(NamedTuple):
    """A deal, its row's number, and what the row says that can be checked."""

    number: int
    row: DealRow
    dealer: int | None
    made: bool | None


def read_sheet(
    data: bytes,
    *,
    rules: Rules | None = None,
    usual: Rules | None = None,
    warn: Warn = lambda _reason: None,
) -> Tally:
    """The sheet in a CSV file, scored.

    `rules` override the sheet's own, and `usual` are for a sheet that names none. A `Problem` gives
    the row and the cause; the caller adds the file. `warn` is told of what was passed over.
    """
    table, top = read_table(data)
    preamble = read_preamble(table[:top], warn)
    rules = rules or rules_in(preamble, usual or built_in(DEFAULT), warn)
    listed: Sequence[str] = ()
    if named := preamble.get("players"):
        with in_row(named.number):
            listed = ScoreSheet.new(rules, players_in(named, rules.layout.seats)).players
    heading = table[top]
    body = {n: row for n, row in enumerate(table[top + 1 :], top + 2) if row and row != heading}
    rows: Table = list(body.values())
    with in_row(top + 1):
        header = read_header(heading, listed, ignored_columns(heading, rows, listed, rules))
        players = ScoreSheet.new(rules, header.players).players
    sums = {n: body.pop(n) for n, cells in [*body.items()] if is_totals(cells, header)}
    entries = _read_entries(_without_remarks(body, header, warn), header, rules)

    def scored_with(preamble: Preamble) -> Tally:
        return tally(_sheet(rules, players, preamble, entries))

    deals_above = {n: sum(entry.number < n for entry in entries) for n in sums}
    for number in (n for n in sums if not deals_above[n]):
        preamble = with_carried_over(preamble, number, sums[number], header, scored_with, warn)
    scored = scored_with(preamble)
    _check_entries(scored, entries)
    for number in (n for n in sums if deals_above[n]):
        expected = scored.before(min(deals_above[number], len(scored.deals))).totals(rules)
        check_sum(number, sums[number], header, expected, warn)
    for index in sorted(header.ignored):
        if any(cell_at(cells, index) for cells in rows):
            warn(IGNORED(name=heading[index][:80]))
    return scored


def _without_remarks(
    body: dict[int, list[str]], header: Header, warn: Warn
) -> dict[int, list[str]]:
    """The rows without the free text after the last deal, none of which may name the rules."""
    for number, cells in body.items():
        with in_row(number):
            check_names_no_rules(cells, header)
    numbers = [n for n, cells in body.items() if not all(map(notation.is_blank, cells))]
    remarks = [*takewhile(lambda n: is_remark(body[n], header), reversed(numbers))]
    for number in reversed(remarks):
        warn_in_row(warn, number, ONLY_A_NOTE(text=" ".join(filter(None, body[number]))[:80]))
    return {number: cells for number, cells in body.items() if number not in remarks}


def _read_entries(body: dict[int, list[str]], header: Header, rules: Rules) -> list[_Entry]:
    entries: list[_Entry] = []
    latest = 0
    for number, cells in body.items():
        with in_row(number):
            if (entry := _read_entry(number, cells, header, rules)) is None:
                continue
            if len(entries) == MOST_ROWS:
                raise Problem(TOO_MANY(n=MOST_ROWS))
            deal = cell_at(cells, header.columns.get("deal")).rstrip(".)")
            if deal.isdecimal() and len(deal) < 7:
                if int(deal) < latest:
                    raise Problem(OUT_OF_ORDER(number=int(deal), earlier=latest))
                latest = int(deal)
            entries.append(entry)
    return entries


def _sheet(
    rules: Rules, players: Sequence[str], preamble: Preamble, entries: list[_Entry]
) -> ScoreSheet:
    rows, dealer = [entry.row for entry in entries], entries[0].dealer if entries else None
    if first := preamble.get("dealer"):
        with in_row(first.number):
            dealer = seat_of(", ".join(first.values), players)
    if (start := preamble.get("totals")) is None:
        return ScoreSheet.new(rules, players, dealer, None, rows)
    with in_row(start.number):
        return ScoreSheet.new(rules, players, dealer, totals_in(start, len(players)), rows)


def _check_entries(scored: Tally, entries: list[_Entry]) -> None:
    players = scored.sheet.players
    for index, entry in enumerate(entries[: scored.reached]):
        with in_row(entry.number):
            if entry.dealer not in (None, expected := scored.before(index).dealer):
                raise Problem(OTHER_DEALER(who=players[expected]))
            if index == len(scored.deals) and (query := scored.query):
                named = {k: players[v] for k, v in query.values.items() if isinstance(v, Who)}
                raise Problem(query.phrase(**{**query.values, **named}))
            deal = scored.deals[index]
            if deal.outcome.ending is Ending.PLAYED and {entry.made, deal.score.made} == {0, 1}:
                raise Problem(NOT_MADE() if entry.made else NOT_FAILED())
            if entry.made is None:
                _check_empty_declarer(deal, players)


def _check_empty_declarer(deal: ScoredRow, players: Sequence[str]) -> None:
    """Refuse a failed contract whose declarer's cell is empty.

    Many write nothing for a declarer who has made the contract, marriages and all.
    """
    row, outcome = deal.row, deal.outcome
    if row.declarer is None or outcome.ending is not Ending.PLAYED or deal.score.made:
        return
    side = deal.before.side(row.declarer)
    if outcome.contract and not outcome.contract.named and row.take(side) == Take():
        points, contract = outcome.hauls[side].card_points, outcome.contract.value
        raise Problem(MADE_OR_FAILED(who=players[row.declarer], points=points, contract=contract))


def _read_entry(number: int, cells: Sequence[str], header: Header, rules: Rules) -> _Entry | None:
    """A row's deal, or `None` for a row that is empty or only numbered."""
    known = {*header.columns.values(), *header.parts.values(), *header.ignored}
    for index in range(len(cells)):
        if index not in known and cell_at(cells, index):
            raise Problem(NO_HEADING(cell=cells[index][:80]))
    declarer, contract, result, talon, dealer = (
        cell_at(cells, header.columns.get(key))
        for key in ("declarer", "contract", "result", "talon", "dealer")
    )
    is_a_name = folded(unescape_cell(declarer)) in map(folded, header.players)
    if DEAL_WORDS.meaning(declarer) and not is_a_name:
        declarer, result = "", f"{result} {declarer}"
    seats = [_read_player(cells, header, seat, rules) for seat in range(len(header.players))]
    takes = [take for take, _offences in seats]
    sides = tuple(notation.combined_take(takes[side :: rules.sides]) for side in range(rules.sides))
    about = notation.parse_deal_cell(f"{contract} {result}".strip())
    made = about.pop("made", None)
    row = DealRow(
        declarer=seat_of(declarer, header.players) if declarer else None,
        takes=sides if set(sides) != {Take()} else (),
        talon=str(parse_cards(talon)),
        offences=tuple(offence for _take, offences in seats for offence in offences),
        **about,
    )
    if row == DealRow():
        return None
    return _Entry(number, row, seat_of(dealer, header.players) if dealer else None, made)


def _read_player(
    cells: Sequence[str], header: Header, seat: int, rules: Rules
) -> tuple[Take, list[Offence]]:
    points, marriages, trick = (
        cell_at(cells, header.parts.get((seat, part))) for part in ("points", "marriages", "trick")
    )
    if trick:
        answer = YES_OR_NO.meaning(trick)
        points += (
            " trick"
            if (answer == "yes" if answer else notation.whole_number(trick))
            else " no trick"
        )
    take, offences = notation.parse_player_cell(points, seat, rules)
    extra, more = notation.parse_player_cell(marriages, seat, rules, with_points=False)
    return notation.combined_take([take, extra]), offences + more
