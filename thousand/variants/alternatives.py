"""Another value for a setting, so that an example can show what the present one does."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.templates import built_ins
from thousand.text.phrases import Problem
from thousand.variants.controls import CONTROLS
from thousand.variants.rule_set import RuleSet


def pair_to_show(setting: str, rule_set: RuleSet) -> tuple[Rules, Rules]:
    """These rules, and a copy with another value of the setting.

    The same rules are returned twice if no other value is valid.
    """
    rules = rule_set.rules
    for changes in _other_values(setting, rule_set):
        try:
            other = rules.changed(changes)
        except Problem:
            continue
        if other.settings() != rules.settings():
            return rules, other
    return rules, rules


def _other_values(setting: str, rule_set: RuleSet) -> Iterator[dict[str, Any]]:
    """Changes to try, from the base rules, the examples, the built-ins and the setting's type."""
    from thousand.variants.examples import examples_of

    yield {setting: rule_set.base.settings()[setting]}
    for example in examples_of(setting):
        yield from ({example.setting: value} for value in example.values)
    yield from ({setting: built_in(name).settings()[setting]} for name in built_ins())
    control = CONTROLS[setting]
    yield from ({setting: value} for value in control.domain.named)
    if control.domain.numbers:
        yield {setting: control.start(rule_set.rules, rule_set.base)}
