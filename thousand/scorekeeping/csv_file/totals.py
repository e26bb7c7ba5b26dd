"""What a row of totals means: where the game starts from, or a sum to check."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from thousand.scorekeeping.csv_file.cells import in_row
from thousand.scorekeeping.csv_file.header import Header
from thousand.scorekeeping.csv_file.notation import parse_score_cell
from thousand.scorekeeping.csv_file.other_rows import cell_at, is_starting_totals, totals_in_row
from thousand.scorekeeping.csv_file.preamble import (
    Preamble,
    PreambleRow,
    Warn,
    numbers_in,
    warn_in_row,
)
from thousand.scorekeeping.tally import Tally
from thousand.text.phrases import Phrase, Problem

CARRIED_OVER = Phrase("sheet-carried-over", "The game was started from these totals: {totals}.")
START_OR_SUM = Phrase(
    "sheet-start-or-sum",
    "these totals may be where the game started, or the sum of the deals below; call the row "
    "“Starting totals”, or move it to the end",
)
TWO_STARTS = Phrase("sheet-two-starts", "the starting totals are given twice, and differ")
LATE_START = Phrase("sheet-late-start", "starting totals must come before the first deal")
OTHER_TOTALS = Phrase(
    "sheet-other-totals", "These totals were not used. By the deals above, they are {totals}."
)


def _listed(totals: Sequence[int]) -> str:
    return ", ".join(map(str, totals))


def with_carried_over(
    preamble: Preamble,
    number: int,
    cells: Sequence[str],
    header: Header,
    scored_with: Callable[[Preamble], Tally],
    warn: Warn,
) -> Preamble:
    """The preamble, with a row of totals that stands above every deal as the starting totals."""
    with in_row(number):
        totals = totals_in_row(cells, header)
    given = preamble.get("totals")
    if totals is None or (not given and not any(totals)):
        return preamble
    if given:
        with in_row(given.number):
            if numbers_in(given)[: len(totals)] == totals:
                return preamble
    is_the_sum = False
    with suppress(Problem):
        is_the_sum = (
            not is_starting_totals(cells)
            and list(scored_with(preamble).totals)[: len(totals)] == totals
        )
    with in_row(number):
        if is_the_sum or given:
            raise Problem(START_OR_SUM() if is_the_sum else TWO_STARTS())
    if not is_starting_totals(cells):
        warn_in_row(warn, number, CARRIED_OVER(totals=_listed(totals)))
    return {**preamble, "totals": PreambleRow(number, [*map(str, totals)])}


def check_sum(
    number: int, cells: Sequence[str], header: Header, expected: Sequence[int], warn: Warn
) -> None:
    """Point out a row of totals, below some deals, that those deals do not give."""
    if is_starting_totals(cells):
        with in_row(number):
            raise Problem(LATE_START())
    with suppress(Problem):
        if totals_in_row(cells, header) in (None, list(expected[: len(header.players)])):
            return
    warn_in_row(warn, number, OTHER_TOTALS(totals=_listed(expected)))


def check_total_columns(
    tally: Tally, body: dict[int, list[str]], header: Header, warn: Warn
) -> None:
    """Point out the first row whose own totals are not those that the scores give."""
    for deal, (number, cells) in zip(tally.deals, body.items(), strict=False):
        expected = deal.score.standing.totals(tally.sheet.rules)
        for seat in range(len(header.players)):
            with suppress(Problem):
                written = parse_score_cell(cell_at(cells, header.parts.get((seat, "total"))))
                if written not in (None, expected[seat]):
                    warn_in_row(warn, number, OTHER_TOTALS(totals=_listed(expected)))
                    return
