"""`thousand score`: the totals of a score sheet that was typed at a real table."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from thousand.cli.options import AsJson
from thousand.cli.score_lines import deal_lines, totals_lines
from thousand.cli.terminal import printable
from thousand.parsing.files import read_bytes
from thousand.rules import Rules
from thousand.scorekeeping import tally_text
from thousand.scorekeeping.csv_file import MOST_SHEET_BYTES, Layout, read_sheet
from thousand.scorekeeping.tally import Tally
from thousand.text import words
from thousand.text.phrases import Problem, Reason
from thousand.text.words import _

RulesName = Annotated[
    str | None,
    typer.Option(metavar="NAME", help=_("A built-in or a template file, in place of the sheet's.")),
]
LayoutName = Annotated[
    Layout | None,
    typer.Option(
        case_sensitive=False,
        help=_("Whether the figures are card points, each deal's score or running totals."),
    ),
]


def score(
    sheet: Annotated[Path, typer.Argument(metavar="SHEET")],
    rules: RulesName = None,
    layout: LayoutName = None,
    as_json: AsJson = False,
) -> None:
    chosen = None if rules is None else Rules.load(rules)
    passed_over: list[Reason] = []
    try:
        data = read_bytes(sheet, MOST_SHEET_BYTES)
        tally = read_sheet(data, rules=chosen, layout=layout, warn=passed_over.append)
    except Problem as problem:
        raise problem.at(sheet) from None
    if as_json:
        print(json.dumps({"totals": tally.totals, "winners": tally.winners}))
    else:
        print("\n".join(map(printable, _report(tally))))
    for warning in filter(None, [*map(words.say, passed_over), tally_text.why_unscored(tally)]):
        print(printable(f"{sheet}: {warning}"), file=sys.stderr)


def _report(tally: Tally) -> Iterator[str]:
    rules, names = tally.sheet.rules, tally.sheet.players
    yield from (words.rules_title(rules), "")
    for result in tally_text.results(tally):
        yield from deal_lines(result)
    yield from totals_lines(names, tally.totals, tally.winners)
