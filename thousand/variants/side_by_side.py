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
from thousand.variants.dependents import stated_with_dependents
from thousand.variants.differences import Difference, differences
from thousand.variants.dormancy import dormant
from thousand.variants.provenance import Mark, mark
from thousand.variants.rule_set import RuleSet
from thousand.variants.wording import stated


class ComparisonCell(NamedTuple):
    """A setting's wording, shared by the rule sets that agree on it."""

    text: str
    dependents: dict[str, str]
    """By setting, the rules that come with it and that the other tables lack."""
    places: list[int]
    """The indexes of the rule sets that share it."""
    idle: bool
    """Whether the setting is dormant in them."""


class ComparisonRow(NamedTuple):
    """One setting across the compared rule sets."""

    setting: str
    title: str
    answers: list[ComparisonCell]
    pair: tuple[int, int] | None
    """The indexes of the first two rule sets that really differ on it."""
    marks: list[Mark | None]
    """The provenance mark of its value in each rule set."""
    impact: measuring.Impact | None

    @property
    def has_chosen(self) -> bool:
        return "chosen" in self.marks

    def stands_out(self, answer: ComparisonCell) -> bool:
        """Whether only one of three or more rule sets has this cell, and it is not dormant."""
        return len(answer.places) == 1 and len(self.marks) > 2 and not answer.idle

    def answer_of(self, place: int) -> ComparisonCell:
        return next(answer for answer in self.answers if place in answer.places)


def load_rule_set(source: str | Path) -> RuleSet:
    """The rule set of a built-in's name or of a template file's path."""
    rules = Rules.load(source)
    if isinstance(source, str) and source.strip().lower() in built_ins():
        return RuleSet.built_in(rules.name)
    return RuleSet.of(Path(source).absolute().as_uri(), read_json(Path(source)))


class SideBySide:
    """A comparison of several rule sets, with a row for each difference."""

    def __init__(self, sets: Sequence[RuleSet]) -> None:
        self.sets, self.rules = sets, [each.rules for each in sets]
        self._differences = differences(*self.rules)
        self._dormant = [dormant(rules) for rules in self.rules]
        self._between = {
            (a, b): {found.setting for found in differences(self.rules[a], self.rules[b])}
            for a, b in combinations(range(len(sets)), 2)
        }

    def ordered(self) -> list[Difference]:
        """The differences, starting with those that matter most."""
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
            None if setting in dormant_causes else mark(each, setting)
            for each, dormant_causes in zip(self.sets, self._dormant, strict=True)
        ]
        title, impact = translate(CATALOGUE[setting].title), measuring.impact(setting, self.rules)
        return ComparisonRow(setting, title, list(answers.values()), pair, marks, impact)

    def dependents(self, setting: str, rules: Rules) -> dict[str, str]:
        """Sentences, by setting, for the rules that come with this one under `rules`.

        A rule that has a row of its own is left out.
        """
        rows = {each.setting for each in self._differences} | {setting}
        sentences = {
            n: t
            for other in self.rules
            for n, t in stated_with_dependents(setting, rules, other).items()
        }
        return {name: text for name, text in sentences.items() if name not in rows}

    def twins(self) -> list[str]:
        """A sentence for each two that do not differ at all, such as one set named twice."""
        pairs = [(self.sets[a], self.sets[b]) for (a, b), d in self._between.items() if not d]
        return list(dict.fromkeys(_sameness_note(*pair) for pair in pairs))


def _sameness_note(first: RuleSet, second: RuleSet) -> str:
    if first.key == second.key:
        return _("“{rules}” is listed more than once.", rules=first.title)
    return _(
        "“{first}” and “{second}” are played the same way.", first=first.title, second=second.title
    )
