"""The rows above the header: the rules, the players, the first dealer and the starting totals."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from thousand import catalogues, words
from thousand.files import check_format, parse_json
from thousand.names import names_in, tidy
from thousand.phrases import Phrase, Problem, Reason
from thousand.rules import Rules
from thousand.rules.model import built_in, from_template
from thousand.rules.templates import DEFAULT, built_ins
from thousand.rules.templates import FORMAT as TEMPLATE_FORMAT
from thousand.scorekeeping.csv_file import notation
from thousand.scorekeeping.csv_file.cells import IN_ROW, Table, in_row, mistyped, restored
from thousand.scorekeeping.csv_file.vocabulary import HEAD, plain
from thousand.scorekeeping.model import FORMAT

SAID_TWICE = Phrase("sheet-said-twice", "“{name}” is given twice")
TOTAL_EACH = Phrase("sheet-total-each", "there must be one starting total for each player")
ONLY_A_TITLE = Phrase("sheet-only-a-title", "“{text}” was taken for a title, and not read.")

_AFTER_LABEL = re.compile(r"[:=,;\t]| [-–—] ")


class Fact(NamedTuple):
    number: int
    values: list[str]

    @property
    def text(self) -> str:
        """A comma that was typed inside a value has parted it."""
        return restored(", ".join(self.values))


Facts = dict[str, Fact]
"""By their keys in `HEAD`."""


def facts_in(above: Table, warn: Callable[[Reason], None]) -> Facts:
    """Any other row is a title. One that may have been meant as more is pointed out."""
    facts: Facts = {}
    for number, row in enumerate(above, 1):
        if not (cells := [cell for cell in row if cell]):
            continue
        with in_row(number):
            for label, values in _labelled(cells):
                if key := HEAD.meaning(label):
                    if key in facts:
                        raise Problem(SAID_TWICE(name=label))
                    if key == "format":
                        check_format({"format": notation.whole(values[0])}, FORMAT)
                    facts[key] = Fact(number, values)
                    break
            else:
                _check_title(cells, number, warn)
    return facts


def _labelled(cells: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each way to read a row as a label and its values, which may share the label's cell."""
    for index, cell in enumerate(cells):
        label, *rest = _AFTER_LABEL.split(cell, maxsplit=1)
        inline = "".join(rest).strip(",;\t ")
        if values := [inline] * bool(inline) + cells[index + 1 :]:
            yield label, values


def _check_title(cells: list[str], number: int, warn: Callable[[Reason], None]) -> None:
    for label, _values in _labelled(cells[:2]):
        if near := HEAD.resembling(label):
            raise mistyped(label, near)
    text = " ".join(cells)[:200]
    has_a_label = any(f" {label} " in f" {plain(text)} " for label in HEAD.meanings)
    has_totals = len(re.findall(r"(?<![\w.:/-])-?\d{0,2}[05](?![\w.:/-])", text)) > 1
    if has_a_label or has_totals:
        warn(Problem(ONLY_A_TITLE(text=text[:80])).at(IN_ROW(row=number)).reason)


def rules_in(facts: Facts, usual: Rules) -> Rules:
    named, settings = facts.get("rules"), facts.get("settings")
    name = named.text if named else usual.name
    if settings is None:
        with in_row(named.number if named else 0):
            return built_in(_built_in_called(name) or name) if named else usual
    with in_row(settings.number):
        changes = parse_json(settings.values[0].encode())
        if not named:
            return usual.changed(changes)
        base = _built_in_called(name) or DEFAULT
        return from_template(
            {"format": TEMPLATE_FORMAT, "name": name, "base": base, "set": changes}
        )


def _built_in_called(name: str) -> str | None:
    """By its own name, or by its title in any language."""
    wanted = plain(name)
    for key, template in built_ins().items():
        if wanted in (plain(key), plain(template.title)):
            return key
    for path in sorted(words.LOCALE.glob("*.po")):
        for key, template in built_ins().items():
            if wanted == plain(catalogues.load(path).gettext(template.title)):
                return key
    return None


def players_in(fact: Fact, seats: int) -> list[str]:
    if len(fact.values) == seats:
        return [tidy(restored(name)) for name in fact.values]
    return names_in(fact.text, seats)


def totals_in(fact: Fact, seats: int) -> list[int]:
    values = re.split(r"[,;\s]+", fact.values[0]) if len(fact.values) == 1 else fact.values
    if len(values) != seats:
        raise Problem(TOTAL_EACH())
    return [*map(notation.whole, values)]
