"""Reading a sheet that was exported, or typed by hand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from thousand.engine.notation import parse_cards
from thousand.engine.outcome import Offence
from thousand.files import check_format, parse_json
from thousand.names import tidy
from thousand.phrases import Phrase, Problem, Who
from thousand.rules import Rules
from thousand.rules.model import built_in, from_template
from thousand.rules.templates import DEFAULT, built_ins
from thousand.rules.templates import FORMAT as TEMPLATE_FORMAT
from thousand.scorekeeping.csv_file import notation
from thousand.scorekeeping.csv_file.cells import IN_ROW, Table, restored, table_of
from thousand.scorekeeping.csv_file.header import Header, header_of, seat_of
from thousand.scorekeeping.csv_file.vocabulary import ABOUT_THE_DEAL, HEAD, PARTS, YES_OR_NO
from thousand.scorekeeping.model import FORMAT, MOST_ROWS, TOO_MANY, Row, ScoreSheet, Take
from thousand.scorekeeping.tally import Tally, tally

SAID_TWICE = Phrase("sheet-said-twice", "“{name}” is given twice")
NO_HEADING = Phrase("sheet-no-heading", "“{cell}” is in a column with no heading")
TOTAL_EACH = Phrase("sheet-total-each", "there must be one starting total for each player")
OTHER_DEALER = Phrase("sheet-dealer", "the dealer here is {who}, going by the rows above")


class Fact(NamedTuple):
    """A row above the header."""

    number: int
    values: list[str]


@contextmanager
def _in_row(number: int) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise problem.at(IN_ROW(row=number)) from None


def read_sheet(data: bytes, *, rules: Rules | None = None, usual: Rules | None = None) -> Tally:
    """`rules` override the sheet's own, and `usual` are for a sheet that names none.

    A `Problem` gives the row and the cause; the caller adds the file.
    """
    table, top = table_of(data)
    facts = _facts(table[:top])
    rules = rules or _rules(facts, usual or built_in(DEFAULT))
    with _in_row(top + 1):
        listed = facts["players"].values if "players" in facts else []
        header = header_of(table[top], [tidy(restored(name)) for name in listed])
        players = ScoreSheet.new(rules, header.players).players
    rows: list[Row] = []
    numbers, dealers = [], []
    for number, cells in enumerate(table[top + 1 :], top + 2):
        with _in_row(number):
            if cells == table[top] or (row := _row(cells, header, rules)) is None:
                continue
            if len(rows) == MOST_ROWS:
                raise Problem(TOO_MANY(n=MOST_ROWS))
            dealer = _cell(cells, header.columns.get("dealer"))
            dealers.append(seat_of(dealer, players) if dealer else None)
            numbers.append(number)
            rows.append(row)
    scored = tally(_sheet(rules, players, facts, rows, dealers[0] if dealers else None))
    _check(scored, numbers, dealers)
    return scored


def _facts(above: Table) -> dict[str, Fact]:
    """Anything else above the header is a title."""
    facts: dict[str, Fact] = {}
    for number, cells in enumerate(above, 1):
        first, *values = [cell for cell in cells if cell] or [""]
        label, _colon, rest = first.partition(":")
        values = [rest.strip(), *values] if rest.strip() else values
        if (key := HEAD.meaning(label)) and values:
            with _in_row(number):
                if key in facts:
                    raise Problem(SAID_TWICE(name=label))
                if key == "format":
                    check_format({"format": notation.whole(values[0])}, FORMAT)
            facts[key] = Fact(number, values)
    return facts


def _rules(facts: dict[str, Fact], usual: Rules) -> Rules:
    named, settings = facts.get("rules"), facts.get("settings")
    name = restored(named.values[0]) if named else usual.name
    if settings is None:
        with _in_row(named.number if named else 0):
            return built_in(name) if named else usual
    base = name.lower() if name.lower() in built_ins() else DEFAULT
    with _in_row(settings.number):
        changes = parse_json(settings.values[0].encode())
        if not named:
            return usual.changed(changes)
        return from_template(
            {"format": TEMPLATE_FORMAT, "name": name, "base": base, "set": changes}
        )


def _sheet(
    rules: Rules,
    players: Sequence[str],
    facts: dict[str, Fact],
    rows: list[Row],
    dealer: int | None,
) -> ScoreSheet:
    if first := facts.get("dealer"):
        with _in_row(first.number):
            dealer = seat_of(first.values[0], players)
    if (start := facts.get("totals")) is None:
        return ScoreSheet.new(rules, players, dealer, None, rows)
    with _in_row(start.number):
        if len(start.values) != len(players):
            raise Problem(TOTAL_EACH())
        return ScoreSheet.new(rules, players, dealer, [*map(notation.whole, start.values)], rows)


def _check(scored: Tally, numbers: list[int], dealers: list[int | None]) -> None:
    players, reached = scored.sheet.players, scored.reached
    for index, dealer in enumerate(dealers[:reached]):
        if dealer not in (None, due := scored.before(index).dealer):
            raise Problem(OTHER_DEALER(who=players[due])).at(IN_ROW(row=numbers[index]))
    if query := scored.query:
        values = {k: players[v] if isinstance(v, Who) else v for k, v in query.values.items()}
        raise Problem(query.phrase(**values)).at(IN_ROW(row=numbers[reached - 1]))


def _cell(cells: Sequence[str], index: int | None) -> str:
    cell = cells[index] if index is not None and index < len(cells) else ""
    return "" if notation.is_blank(cell) else cell


def _row(cells: Sequence[str], header: Header, rules: Rules) -> Row | None:
    """None for a row that is no deal: an empty one, one that is only numbered, or the totals."""
    known = {*header.columns.values(), *header.parts.values()}
    for index in range(len(cells)):
        if index not in known and _cell(cells, index):
            raise Problem(NO_HEADING(cell=cells[index][:80]))
    declarer, contract, result, talon = (
        _cell(cells, header.columns.get(key)) for key in ("declarer", "contract", "result", "talon")
    )
    is_a_name = tidy(restored(declarer)).casefold() in map(str.casefold, header.players)
    if PARTS.meaning(cells[0] if cells else "") == "total" and not is_a_name:
        return None
    if ABOUT_THE_DEAL.meaning(declarer) and not is_a_name:
        declarer, result = "", f"{result} {declarer}"
    seats = [_player(cells, header, seat, rules) for seat in range(len(header.players))]
    takes = [take for take, _offences in seats]
    sides = tuple(notation.together(takes[side :: rules.sides]) for side in range(rules.sides))
    row = Row(
        declarer=seat_of(declarer, header.players) if declarer else None,
        takes=sides if set(sides) != {Take()} else (),
        talon=str(parse_cards(talon)),
        offences=tuple(offence for _take, offences in seats for offence in offences),
        **notation.about_the_deal(f"{contract} {result}".strip()),
    )
    return None if row == Row() else row


def _player(
    cells: Sequence[str], header: Header, seat: int, rules: Rules
) -> tuple[Take, list[Offence]]:
    points, marriages, trick = (
        _cell(cells, header.parts.get((seat, part))) for part in ("points", "marriages", "trick")
    )
    if trick:
        answer = YES_OR_NO.meaning(trick)
        points += (
            " trick" if (answer == "yes" if answer else notation.whole(trick)) else " no trick"
        )
    take, offences = notation.about_a_player(points, seat, rules)
    extra, more = notation.about_a_player(marriages, seat, rules, with_points=False)
    return notation.together([take, extra]), offences + more
