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
    """`given` has an answer's id by its question's. Any other question was met with “not sure”.

    With a `start`, what is not answered stays as it has it.
    """

    def __init__(self, given: Mapping[str, str], start: RuleSet | None = None) -> None:
        self._start = start
        self.source = start or _nearest([])
        self.rules = self.source.rules
        self.asked: list[RulesQuestion] = []
        """Less those that the earlier answers leave without a point."""
        self.answers: dict[str, RulesAnswer] = {}
        for question in QUESTIONS:
            if dormant(self.rules).keys() >= set(question.settings):
                continue
            self.asked.append(question)
            for answer in question.answers:
                if answer.id == given.get(question.id):
                    self._take(question, answer)

    def _take(self, question: RulesQuestion, answer: RulesAnswer) -> None:
        if found := self._outcome([*self.answers.values(), answer]):
            self.answers[question.id] = answer
            self.source, self.rules = found

    def _outcome(self, answers: list[RulesAnswer]) -> tuple[RuleSet, Rules] | None:
        source = self._start or _nearest(answers)
        changes = {name: value for answer in answers for name, value in answer.changes.items()}
        rules = _fitted(source.rules, changes, _MOST_REPAIRS)
        return (source, rules) if rules else None

    def offered(self, question: RulesQuestion) -> list[RulesAnswer]:
        """The answers that can stand with the earlier ones."""
        before = self.asked[: self.asked.index(question)]
        earlier = [self.answers[each.id] for each in before if each.id in self.answers]
        return [answer for answer in question.answers if self._outcome([*earlier, answer])]

    def confirmed(self) -> set[str]:
        """The settings that an answer has settled, now or when the `start` was made."""
        answered = (name for answer in self.answers.values() for name in answer.changes)
        return {*self.source.confirmed, *answered}

    def changed(self) -> list[str]:
        return list(changes_from(self.source.rules, self.rules))


def holds(answer: RulesAnswer, rules: Rules) -> bool:
    settings = rules.settings()
    return apply_changes(settings, answer.changes) == settings


def _likeliest_first() -> list[RuleSet]:
    """A real table is more like a game as played, and most like the one that others stem from."""
    return sorted(
        map(RuleSet.built_in, built_ins()),
        key=lambda each: (each.template.family != "as-played", each.template.base != DEFAULT),
    )


def _nearest(answers: list[RulesAnswer]) -> RuleSet:
    """Among those with the usual layout or the one answered, the one that most answers fit."""
    layout = next((a.changes["table.layout"] for a in answers if "table.layout" in a.changes), None)

    def distance(each: RuleSet) -> tuple[int, bool]:
        misses = sum(not holds(answer, each.rules) for answer in answers)
        return misses, each.rules.table.layout != (layout or "three")

    fitting = (s for s in _likeliest_first() if s.rules.table.layout in (layout, "three"))
    return min(fitting, key=distance)


def _fitted(rules: Rules, changes: dict[str, Any], repairs: int) -> Rules | None:
    """The changes made. A setting that was not asked about gives way where it clashes."""
    try:
        return rules.changed(changes)
    except Problem as problem:
        clashing = [problem.reason.values[side] for side in ("first", "second")]
    for name in clashing if repairs else ():
        for value in () if name in changes else _usual_values(name):
            if found := _fitted(rules, {**changes, name: value}, repairs - 1):
                return found
    return None


def _usual_values(name: str) -> list[Any]:
    values = [each.rules.settings()[name] for each in _likeliest_first()]
    return [value for at, value in enumerate(values) if value not in values[:at]]
