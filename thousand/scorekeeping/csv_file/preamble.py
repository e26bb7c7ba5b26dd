"""The rows above the header: the rules, the players, the first dealer and the starting totals."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from thousand.parsing.files import check_format, parse_json
from thousand.parsing.names import names_in, tidy
from thousand.parsing.spreadsheets import unescape_cell
from thousand.rules import Rules
from thousand.rules.model import built_in, from_template
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import DEFAULT
from thousand.rules.templates import FORMAT as TEMPLATE_FORMAT
from thousand.scorekeeping.csv_file import named_rules, notation
from thousand.scorekeeping.csv_file.cells import IN_ROW, Table, in_row, mistyped_label
from thousand.scorekeeping.csv_file.other_rows import TOTAL_EACH
from thousand.scorekeeping.csv_file.vocabulary import (
    GAME,
    LAYOUTS,
    PREAMBLE_LABELS,
    THOUSAND,
    plain,
)
from thousand.scorekeeping.model import FORMAT
from thousand.scorekeeping.starting_counts import TITLES
from thousand.text.phrases import Phrase, Problem, Reason

SAID_TWICE = Phrase("sheet-said-twice", "“{name}” is given twice")
ONLY_A_TITLE = Phrase("sheet-only-a-title", "“{text}” was taken for a title, and not read.")
ONLY_A_NOTE = Phrase("sheet-only-a-note", "“{text}” was taken for a note, and not read.")
TWO_RULES = Phrase("sheet-two-rules", "the rules are named both “{first}” and “{second}”")
OWN_SETTINGS = Phrase(
    "sheet-own-settings",
    "The row “Settings” differs from “{name}”, and the sheet was scored by that row. Delete the "
    "row to score by “{name}”.",
)

_AFTER_LABEL = re.compile(r"[:=,;\t]| [-–—] ")

Warn = Callable[[Reason], None]
"""A function that is called with each warning about something that was not read."""


def warn_in_row(warn: Warn, number: int, reason: Reason) -> None:
    warn(Problem(reason).at(IN_ROW(row=number)).reason)


class PreambleRow(NamedTuple):
    """A labelled row above the header: its number in the file, and the values after its label."""

    number: int
    values: list[str]

    @property
    def text(self) -> str:
        """The values as one text, since a comma that was typed inside a value has split it."""
        return unescape_cell(", ".join(self.values))


Preamble = dict[str, PreambleRow]
"""The labelled rows, by their keys in `PREAMBLE_LABELS`."""


def read_preamble(above: Table, warn: Warn) -> Preamble:
    """The labelled rows above the header.

    Any other row is a title. One that may have been meant as more is pointed out.
    """
    preamble: Preamble = {}
    titles: dict[int, list[str]] = {}
    for number, row in enumerate(above, 1):
        if not (cells := [cell for cell in row if cell]):
            continue
        with in_row(number):
            for label, values in _label_readings(cells):
                if (key := PREAMBLE_LABELS.meaning(label)) and _fits(key, values):
                    if key in preamble:
                        raise Problem(SAID_TWICE(name=label))
                    if key == "format":
                        check_format({"format": notation.whole_number(values[0])}, FORMAT)
                    preamble[key] = PreambleRow(number, values)
                    break
            else:
                titles[number] = cells
    labelled = "rules" in preamble
    for number, cells in titles.items():
        with in_row(number):
            if said := _layout_in_title(cells):
                preamble.setdefault("layout", PreambleRow(number, [said]))
            if said and len(cells) == 1 and LAYOUTS.meaning(cells[0]):
                continue
            if labelled or not (key := _unlabelled_rules(cells)):
                _check_title(cells, number, warn)
            elif (first := preamble.setdefault("rules", PreambleRow(number, [key])).text) != key:
                raise Problem(TWO_RULES(first=first, second=key))
    return preamble


def _fits(key: str, values: list[str]) -> bool:
    """Whether the values suit a label that is also an ordinary word, as in “Bolts: every third”."""
    if key == "layout":
        return bool(LAYOUTS.meaning(values[0]))
    is_a_count = key == "wins" or key in TITLES
    return not is_a_count or bool(re.fullmatch(r"\d+([,;\s]+\d+)+", " ".join(values)))


def _layout_in_title(cells: list[str]) -> str | None:
    """The words with which a title says what the figures are, such as “running totals”."""
    text = plain(" ".join(cells)[:400])
    found = (words for words in LAYOUTS.meanings if f" {words} " in f" {text} ")
    # A single word, such as “scores”, may be in any title.
    telling = [words for words in found if " " in words or words == text or len(words) > 9]
    meant = {LAYOUTS.meaning(words) for words in telling}
    return telling[0] if len(meant) == 1 and text not in ("scores", "wyniki") else None


def _unlabelled_rules(cells: list[str]) -> str | None:
    """The built-in that a row with none of the usual labels gives as the rules."""
    sure = [key for key, is_sure in named_rules.mentions(cells) if is_sure]
    label, _space, rest = " ".join(cells)[:400].partition(" ")
    if len(sure) > 1:
        raise Problem(TWO_RULES(first=sure[0], second=sure[1]))
    if not sure and (GAME.meaning(label) or PREAMBLE_LABELS.meaning(label) == "rules"):
        return named_rules.built_in_called(named_rules.name_and_note(rest)[0])
    return next(iter(sure), None)


def _label_readings(cells: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each way to read a row as a label and its values, which may share the label's cell."""
    for index, cell in enumerate(cells):
        label, *rest = _AFTER_LABEL.split(cell, maxsplit=1)
        inline = "".join(rest).strip(",;\t ")
        if values := [inline] * bool(inline) + cells[index + 1 :]:
            yield label, values


def _check_title(cells: list[str], number: int, warn: Warn) -> None:
    for label, _values in _label_readings(cells[:2]):
        near = PREAMBLE_LABELS.resembling(label)
        if near and PREAMBLE_LABELS.meaning(near) not in ("layout", "wins", *TITLES):
            raise mistyped_label(label, near)
    text = " ".join(cells)[:200]
    has_a_label = any(f" {label} " in f" {plain(text)} " for label in PREAMBLE_LABELS.meanings)
    has_totals = len(re.findall(r"(?<![\w.:/-])-?\d{0,2}[05](?![\w.:/-])", text)) > 1
    names_a_game = any(
        GAME.meaning(label) and values[0][0].isalpha() and not THOUSAND.meaning(values[0])
        for label, values in _label_readings(cells[:2])
    )
    names_rules = named_rules.hints_at_rules(text) or any(named_rules.mentions(cells))
    if has_a_label or has_totals or names_a_game or names_rules:
        warn_in_row(warn, number, ONLY_A_TITLE(text=text[:80]))


def rules_in(preamble: Preamble, usual: Rules, warn: Warn) -> Rules:
    """The rules that the preamble names or lists, or else the `usual` ones."""
    named, settings = preamble.get("rules"), preamble.get("settings")
    name = usual.name
    if named:
        name, note = named_rules.name_and_note(named.text)
        # With settings, the name may be anyone's own, such as “russian (ours)”.
        if note and settings and len(named.values) == 1:
            name = named.text
        elif note:
            warn_in_row(warn, named.number, ONLY_A_NOTE(text=note[:80]))
    if settings is None:
        with in_row(named.number if named else 0):
            return built_in(name) if named else usual
    with in_row(settings.number):
        changes = parse_json(settings.values[0].encode())
        if not named:
            return usual.changed(changes)
        base = named_rules.built_in_called(name)
        content = {"format": TEMPLATE_FORMAT, "name": name, "base": base or DEFAULT}
        rules = from_template({**content, "set": changes})
    # An export lists every setting, and so overrides whatever its rules are named.
    if base and len(changes) > len(CATALOGUE) / 2 and rules.settings() != built_in(base).settings():
        with in_row(named.number):
            named_rules.check_settings(base, rules)
        warn_in_row(warn, settings.number, OWN_SETTINGS(name=base))
    return rules


def players_in(row: PreambleRow, seats: int) -> list[str]:
    if len(row.values) == seats:
        return [tidy(unescape_cell(name)) for name in row.values]
    return names_in(row.text, seats)


def numbers_in(row: PreambleRow) -> list[int]:
    values = re.split(r"[,;\s]+", row.values[0]) if len(row.values) == 1 else row.values
    return [*map(notation.whole_number, values)]


def totals_in(row: PreambleRow, seats: int) -> list[int]:
    if len(totals := numbers_in(row)) != seats:
        raise Problem(TOTAL_EACH())
    return totals
