"""From answers about a table to valid rules: the nearest built-in, and the changes to it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from thousand.rules import Rules
from thousand.rules.changes import apply_changes
from thousand.rules.model import changes_from
from thousand.rules.templates import DEFAULT, built_ins
from thousand.text.phrases import Problem
from thousand.variants.dormancy import dormant
from thousand.variants.questions import QUESTIONS, RulesAnswer, RulesQuestion
from thousand.variants.rule_set import RuleSet

_MOST_REPAIRS = 3


class Interview:
    """The rules that follow from a learner's answers about their table.

    `given` has an answer's id by its question's. Any other question was met with “not sure”. With a
    `start`, what is not answered stays as it has it. The rare questions are asked if one is given.
    """

    def __init__(self, given: Mapping[str, str], start: RuleSet | None = None) -> None:
        self._start = start
        self.source = start or _nearest_built_in([])
        self.rules = self.source.rules
        self.asked: list[RulesQuestion] = []
        """The questions, without those that the earlier answers make pointless."""
        self.answers: dict[str, RulesAnswer] = {}
        self.asks_all = any(question.is_rare and question.id in given for question in QUESTIONS)
        for question in QUESTIONS:
            if question.is_rare and not self.asks_all:
                continue
            if dormant(self.rules).keys() >= set(question.settings):
                continue
            self.asked.append(question)
            for answer in question.answers:
                if answer.id == given.get(question.id):
                    self._apply_answer(question, answer)

    def _apply_answer(self, question: RulesQuestion, answer: RulesAnswer) -> None:
        if found := self._rules_from([*self.answers.values(), answer]):
            self.answers[question.id] = answer
            self.source, self.rules = found

    def _rules_from(self, answers: list[RulesAnswer]) -> tuple[RuleSet, Rules] | None:
        source = self._start or _nearest_built_in(answers)
        changes = {name: value for answer in answers for name, value in answer.changes.items()}
        rules = _changed_with_repairs(source.rules, changes, _MOST_REPAIRS)
        return (source, rules) if rules else None

    def offered(self, question: RulesQuestion) -> list[RulesAnswer]:
        """The question's answers that give valid rules together with the earlier answers."""
        before = self.asked[: self.asked.index(question)]
        earlier = [self.answers[each.id] for each in before if each.id in self.answers]
        return [answer for answer in question.answers if self._rules_from([*earlier, answer])]

    def confirmed(self) -> set[str]:
        """The settings that an answer has settled, now or when the `start` was made."""
        answered = (name for answer in self.answers.values() for name in answer.changes)
        return {*self.source.confirmed, *answered}

    def changed(self) -> list[str]:
        """The settings in which the resulting rules differ from their source."""
        return list(changes_from(self.source.rules, self.rules))


def answer_fits(answer: RulesAnswer, rules: Rules) -> bool:
    """Whether the rules already have every value that the answer sets."""
    settings = rules.settings()
    return apply_changes(settings, answer.changes) == settings


def _likeliest_first() -> list[RuleSet]:
    """The built-ins, starting with those that a real table most likely resembles.

    A real table is more like a game as played, and most like the one that others stem from.
    """
    return sorted(
        map(RuleSet.built_in, built_ins()),
        key=lambda each: (each.template.family != "as-played", each.template.base != DEFAULT),
    )


def _nearest_built_in(answers: list[RulesAnswer]) -> RuleSet:
    """The built-in that most answers fit, among those with the usual or the answered layout."""
    layout = next((a.changes["table.layout"] for a in answers if "table.layout" in a.changes), None)

    def distance(each: RuleSet) -> tuple[int, bool]:
        misses = sum(not answer_fits(answer, each.rules) for answer in answers)
        return misses, each.rules.table.layout != (layout or "three")

    fitting = (s for s in _likeliest_first() if s.rules.table.layout in (layout, "three"))
    return min(fitting, key=distance)


def _changed_with_repairs(rules: Rules, changes: dict[str, Any], repairs: int) -> Rules | None:
    """The rules with the changes made, or `None` if they cannot be made valid.

    A setting that was not asked about gives way where it clashes.
    """
    try:
        return rules.changed(changes)
    except Problem as problem:
        clashing = [problem.reason.values[side] for side in ("first", "second")]
    for name in clashing if repairs else ():
        for value in () if name in changes else _usual_values(name):
            if found := _changed_with_repairs(rules, {**changes, name: value}, repairs - 1):
                return found
    return None


def _usual_values(name: str) -> list[Any]:
    values = [each.rules.settings()[name] for each in _likeliest_first()]
    return [value for at, value in enumerate(values) if value not in values[:at]]
