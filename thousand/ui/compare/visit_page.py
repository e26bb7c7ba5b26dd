"""What the views for a visit share: the rules that one knows, and those that they play."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from thousand.rules import Rules
from thousand.rules.settings import CATALOGUE
from thousand.text.words import translate
from thousand.ui.compare.base_page import ComparisonPage
from thousand.ui.compare.measuring_bar import MeasuringBar
from thousand.ui.page.base import Visitor
from thousand.variants import measuring, provenance
from thousand.variants.dependents import stated_with_dependents
from thousand.variants.differences import Difference, differences
from thousand.variants.rule_set import RuleSet


class Sentence(NamedTuple):
    """One rule in words, with its caveat if it needs one."""

    says: str
    caveat: str


def _rule_sentences(setting: str, rule_set: RuleSet, other: RuleSet) -> list[Sentence]:
    return [
        Sentence(says, provenance.caveat(rule_set, name))
        for name, says in stated_with_dependents(setting, rule_set.rules, other.rules).items()
    ]


class DifferenceText(NamedTuple):
    """One difference, in the reader's language."""

    setting: str
    title: str
    known: list[Sentence]
    theirs: list[Sentence]


class VisitPage(ComparisonPage):
    """A view of two rule sets: `known`, which the reader plays, and `theirs`."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self.sets = self.sets[:2]
        self.known, self.theirs = self.sets
        self.their_base = RuleSet.built_in(self.theirs.base.name)

    @cached_property
    def _differences(self) -> list[Difference]:
        return differences(self.known.rules, self.theirs.rules)

    @cached_property
    def bar(self) -> MeasuringBar:
        """The measuring bar. Until it has finished, the order of `settings` is partly a guess."""
        return MeasuringBar([each.rules for each in self.sets])

    def settings(self) -> list[str]:
        """The settings in which the two differ, the weightiest first."""
        both = self.known.rules, self.theirs.rules
        return [each.setting for each in measuring.ordered(self._differences, both)]

    def difference_text(self, setting: str) -> DifferenceText:
        known, theirs = (
            _rule_sentences(setting, *self.sets),
            _rule_sentences(setting, *reversed(self.sets)),
        )
        return DifferenceText(setting, translate(CATALOGUE[setting].title), known, theirs)

    @property
    def rules_in_force(self) -> Rules:
        return self.theirs.rules
