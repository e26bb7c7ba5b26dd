"""`thousand compare`: the differences between rule sets."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from thousand.cli.options import AsJson
from thousand.cli.terminal import printable
from thousand.text.phrases import Phrase, Problem

if TYPE_CHECKING:
    from thousand.variants.differences import Difference
    from thousand.variants.side_by_side import SideBySide

TOO_FEW = Phrase("compare-too-few", "name at least two sets of rules, as built-ins or as files")


def compare(
    sources: Annotated[list[str], typer.Argument(metavar="A B [C...]")], as_json: AsJson = False
) -> None:
    from thousand.variants.side_by_side import SideBySide, load_rule_set

    if len(sources) < 2:
        raise Problem(TOO_FEW())
    table = SideBySide([load_rule_set(source) for source in sources])
    if as_json:
        print(json.dumps([_as_json(table, each) for each in table.ordered()]))
    else:
        print("\n".join(printable(line.replace("\xa0", " ")) for line in _lines(table)))


def _as_json(table: SideBySide, difference: Difference) -> dict[str, object]:
    row: dict[str, object] = {"setting": difference.setting, "values": difference.values}
    more = [list(table.dependents(difference.setting, rules)) for rules in table.rules]
    return row | {"dependents": more} if any(more) else row


def _lines(table: SideBySide) -> Iterator[str]:
    from thousand.variants.provenance import caveat
    from thousand.variants.wording import common_rules_sentence

    for row in table.rows():
        yield f"{row.title} ({row.setting})"
        if row.impact:
            yield f"  ({row.impact.in_words})"
        for answer in row.answers:
            yield f"  {answer.text}"
            yield from (f"  + {text} ({name})" for name, text in answer.dependents.items())
            for each in (table.sets[place] for place in answer.places):
                note = "" if answer.idle else caveat(each, row.setting)
                yield f"    · {each.title}" + (f" — {note}" if note else "")
        yield ""
    yield from table.twins()
    yield common_rules_sentence(table.rules)
