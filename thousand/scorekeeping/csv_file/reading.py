"""Reading a sheet that was exported, or typed by hand."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import cast

from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.scorekeeping.csv_file import notation, pairs
from thousand.scorekeeping.csv_file.cells import Table, in_row, read_table
from thousand.scorekeeping.csv_file.deals import Body, check_order, read_deals
from thousand.scorekeeping.csv_file.entries import EntryReader
from thousand.scorekeeping.csv_file.header import (
    Header,
    has_only_totals,
    read_header,
    seat_of,
    with_deal_column,
)
from thousand.scorekeeping.csv_file.ignored_columns import ignored_columns
from thousand.scorekeeping.csv_file.layouts import Attempt, Layout, choose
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
    numbers_in,
    players_in,
    read_preamble,
    rules_in,
    totals_in,
    warn_in_row,
)
from thousand.scorekeeping.csv_file.totals import check_sum, check_total_columns, with_carried_over
from thousand.scorekeeping.csv_file.vocabulary import LAYOUTS
from thousand.scorekeeping.model import ScoreSheet
from thousand.scorekeeping.starting_counts import COUNT_EACH, TITLES
from thousand.scorekeeping.tally import Tally
from thousand.text.phrases import Phrase, Problem, Reason

IGNORED = Phrase("sheet-ignored", "The column “{name}” is no part of the score, and was ignored.")
NEEDS_CONTRACTS = Phrase(
    "sheet-needs-contracts",
    "card points need the columns “Declarer” and “Contract”, and one for each player",
)
GAMES_WON = Phrase("sheet-wins", "Games won")


def read_sheet(
    data: bytes,
    *,
    rules: Rules | None = None,
    usual: Rules | None = None,
    layout: Layout | None = None,
    warn: Warn = lambda _reason: None,
) -> Tally:
    """The sheet in a CSV file or a workbook, scored.

    `rules` and `layout` override the sheet's own, and `usual` are for a sheet that names no rules.
    A `Problem` gives the row and the cause; the caller adds the file. It is a `WhichLayout` if the
    figures can be read in two ways. `warn` is told of what was passed over.
    """
    table, top = read_table(data)
    preamble = read_preamble(table[:top], warn)
    rules = rules or rules_in(preamble, usual or built_in(DEFAULT), warn)
    body = {n: row for n, row in enumerate(table[top + 1 :], top + 2) if row and row != table[top]}
    rows: Table = list(body.values())
    heading = with_deal_column(table[top], rows)
    header, players = _header_and_players(heading, top + 1, rows, preamble, rules)
    sums = {n: body.pop(n) for n, cells in [*body.items()] if is_totals(cells, header)}
    body = _without_remarks(body, header, warn)
    check_order(body, header.columns.get("deal"))
    corner = table[top][0] if heading[0] != table[top][0] else ""
    said = layout or _layout_said(preamble, corner)
    if not said and any(cell_at(cells, header.columns.get("talon")) for cells in rows):
        said = "points"
    with in_row(top + 1):
        layouts = _layouts(said, header, preamble)
    found = choose(
        layouts,
        lambda each: _attempt(EntryReader(rules, header, players, each), preamble, body, sums),
    )
    for warning in found.warnings:
        warn(warning)
    for index in sorted(header.ignored):
        if any(cell_at(cells, index) for cells in rows):
            warn(IGNORED(name=heading[index][:80]))
    return found.tally


def _header_and_players(
    heading: list[str], number: int, rows: Table, preamble: Preamble, rules: Rules
) -> tuple[Header, Sequence[str]]:
    listed: Sequence[str] = ()
    if named := preamble.get("players"):
        with in_row(named.number):
            listed = ScoreSheet.new(rules, players_in(named, rules.layout.seats)).players
    with in_row(number):
        if rules.table.partners:
            by_pairs = None
            with suppress(Problem):
                by_pairs = read_header(heading, (), ignored_columns(heading, rows, (), rules))
            if by_pairs and len(by_pairs.players) == rules.sides:
                names = listed or pairs.players_of(by_pairs.players)
                return by_pairs, ScoreSheet.new(rules, names).players
        header = read_header(heading, listed, ignored_columns(heading, rows, listed, rules))
        return header, ScoreSheet.new(rules, header.players).players


def _layout_said(preamble: Preamble, corner: str) -> Layout | None:
    """The layout that a row above the header names, or the heading of the deals' numbers."""
    said = preamble["layout"].values[0] if "layout" in preamble else corner
    return cast("Layout | None", LAYOUTS.meaning(said))


def _layouts(said: Layout | None, header: Header, preamble: Preamble) -> list[Layout]:
    """The layouts that the sheet may have, the likeliest first."""
    parts = {part for _seat, part in header.parts}
    may_be_points = {"declarer", "contract"} <= header.columns.keys() and "points" in parts
    needs_points = said == "points" or (not said and parts & {"marriages", "trick"})
    if needs_points and not may_be_points:
        raise Problem(NEEDS_CONTRACTS())
    if said or has_only_totals(header):
        return [said or "totals"]
    if needs_points or (may_be_points and "format" in preamble and "settings" in preamble):
        return ["points"]
    possible: dict[Layout, bool] = {
        "points": may_be_points,
        "scores": True,
        "totals": "total" not in parts,
    }
    return [layout for layout, is_possible in possible.items() if is_possible]


def _attempt(reader: EntryReader, preamble: Preamble, body: Body, sums: Body) -> Attempt:
    header, rules = reader.header, reader.rules
    warnings: list[Reason] = []

    def scored_with(
        preamble: Preamble, warn: Warn = lambda _reason: None
    ) -> tuple[Tally, list[int]]:
        return read_deals(_empty_sheet(reader, preamble, body), reader, body, warn)

    first = min((n for n, cells in body.items() if _is_filled(cells, header)), default=None)
    above = [number for number in sums if first is None or number < first]
    for number in above:
        preamble = with_carried_over(
            preamble, number, sums[number], header, lambda p: scored_with(p)[0], warnings.append
        )
    scored, numbers = scored_with(preamble, warnings.append)
    so_far = len(warnings)
    for number in (number for number in sums if number not in above):
        count = min(sum(deal < number for deal in numbers), len(scored.deals))
        check_sum(number, sums[number], header, scored.before(count).totals(rules), warnings.append)
    if reader.layout == "scores":
        check_total_columns(scored, {n: body[n] for n in numbers}, header, warnings.append)
    return Attempt(scored, warnings, len(warnings) - so_far)


def _is_filled(cells: Sequence[str], header: Header) -> bool:
    unread = {header.columns.get("deal"), *header.ignored}
    return any(cell_at(cells, index) for index in range(len(cells)) if index not in unread)


def _without_remarks(body: Body, header: Header, warn: Warn) -> Body:
    """The rows without the free text after the last deal, none of which may name the rules."""
    for number, cells in body.items():
        with in_row(number):
            check_names_no_rules(cells, header)
    numbers = [n for n, cells in body.items() if not all(map(notation.is_blank, cells))]
    remarks = [*takewhile(lambda n: is_remark(body[n], header), reversed(numbers))]
    for number in reversed(remarks):
        warn_in_row(warn, number, ONLY_A_NOTE(text=" ".join(filter(None, body[number]))[:80]))
    return {number: cells for number, cells in body.items() if number not in remarks}


def _empty_sheet(reader: EntryReader, preamble: Preamble, body: Body) -> ScoreSheet:
    """The sheet before its first deal."""
    rules, players, dealer = reader.rules, reader.players, None
    for number, cells in body.items():
        if _is_filled(cells, reader.header):
            with in_row(number):
                dealer = reader.dealer_in(cells)
            break
    if first := preamble.get("dealer"):
        with in_row(first.number):
            dealer = seat_of(", ".join(first.values), players)
    sheet = ScoreSheet.new(rules, players, dealer)
    if start := preamble.get("totals"):
        with in_row(start.number):
            by_pairs = rules.table.partners and len(numbers_in(start)) == rules.sides
            totals = numbers_in(start) * 2 if by_pairs else totals_in(start, len(players))
            sheet = ScoreSheet.new(rules, players, dealer, totals)
    for name in TITLES.keys() & preamble.keys():
        with in_row(preamble[name].number):
            sheet = sheet.with_counts({name: numbers_in(preamble[name])})
    if wins := preamble.get("wins"):
        with in_row(wins.number):
            if len(numbers_in(wins)) != rules.sides:
                raise Problem(COUNT_EACH(name=GAMES_WON()))
            sheet = replace(sheet, earlier_wins=tuple(numbers_in(wins)))
    return sheet
