"""A setting across several rule sets, with those that agree on it put together."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from thousand.parsing.files import read_json
from thousand.rules import Rules
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import built_ins
from thousand.text.words import _, translate
from thousand.variants import measuring
from thousand.variants.dependents import told_together
from thousand.variants.differences import Difference, differences
from thousand.variants.dormancy import dormant
from thousand.variants.provenance import Mark, mark
from thousand.variants.rule_set import RuleSet
from thousand.variants.wording import stated


class ComparisonCell(NamedTuple):
    text: str
    dependents: dict[str, str]
    """By setting, the rules that come with it and that the other tables lack."""
    places: list[int]
    """Of the rule sets that give it."""
    idle: bool
    """Whether the setting is dormant in them."""


class ComparisonRow(NamedTuple):
    setting: str
    title: str
    answers: list[ComparisonCell]
    pair: tuple[int, int] | None
    """The places of the first two rule sets that really differ on it."""
    marks: list[Mark | None]
    """For each rule set."""
    impact: measuring.Impact | None

    @property
    def has_chosen(self) -> bool:
        return "chosen" in self.marks

    def stands_out(self, answer: ComparisonCell) -> bool:
        """Whether one rule set alone gives it, of more than two."""
        return len(answer.places) == 1 and len(self.marks) > 2 and not answer.idle

    def answer_of(self, place: int) -> ComparisonCell:
        return next(answer for answer in self.answers if place in answer.places)


def loaded(source: str | Path) -> RuleSet:
    """A built-in by its name, or a template file."""
    rules = Rules.load(source)
    if isinstance(source, str) and source.strip().lower() in built_ins():
        return RuleSet.built_in(rules.name)
    return RuleSet.of(Path(source).absolute().as_uri(), read_json(Path(source)))


class SideBySide:
    def __init__(self, sets: Sequence[RuleSet]) -> None:
        self.sets, self.rules = sets, [each.rules for each in sets]
        self._differences = differences(*self.rules)
        self._dormant = [dormant(rules) for rules in self.rules]
        self._between = {
            (a, b): {found.setting for found in differences(self.rules[a], self.rules[b])}
            for a, b in combinations(range(len(sets)), 2)
        }

    def ordered(self) -> list[Difference]:
        """Those that matter most first."""
        return measuring.ordered(self._differences, self.rules)

    def rows(self) -> list[ComparisonRow]:
        return [self.row(each.setting) for each in self.ordered()]

    def row(self, setting: str) -> ComparisonRow:
        answers: dict[tuple[str, ...], ComparisonCell] = {}
        for place, rules in enumerate(self.rules):
            text, more = stated(setting, rules), self.dependents(setting, rules)
            answer = ComparisonCell(text, more, [], setting in self._dormant[place])
            answers.setdefault((text, *more.values()), answer).places.append(place)
        pair = next((pair for pair, found in self._between.items() if setting in found), None)
        marks = [
            None if setting in asleep else mark(each, setting)
            for each, asleep in zip(self.sets, self._dormant, strict=True)
        ]
        title, impact = translate(CATALOGUE[setting].title), measuring.impact(setting, self.rules)
        return ComparisonRow(setting, title, list(answers.values()), pair, marks, impact)

    def dependents(self, setting: str, rules: Rules) -> dict[str, str]:
        """What a table that lacks the rule must hear too, unless that has a row of its own."""
        rows = {each.setting for each in self._differences} | {setting}
        told = {
            n: t for other in self.rules for n, t in told_together(setting, rules, other).items()
        }
        return {name: text for name, text in told.items() if name not in rows}

    def twins(self) -> list[str]:
        """A sentence for each two that do not differ at all, such as one set named twice."""
        pairs = [(self.sets[a], self.sets[b]) for (a, b), d in self._between.items() if not d]
        return list(dict.fromkeys(_alike(*pair) for pair in pairs))


def _alike(first: RuleSet, second: RuleSet) -> str:
    if first.key == second.key:
        return _("“{rules}” is listed more than once.", rules=first.title)
    return _(
        "“{first}” and “{second}” are played the same way.", first=first.title, second=second.title
    )
