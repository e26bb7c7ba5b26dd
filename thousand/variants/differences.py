"""The settings in which rule sets differ in a way that can matter."""

from __future__ import annotations

from typing import Any, NamedTuple

from thousand.rules import Rules
from thousand.rules.settings import CATALOGUE
from thousand.variants.dormancy import dormant


class Difference(NamedTuple):
    """A setting in which rule sets differ, with its value in each."""

    setting: str
    values: tuple[Any, ...]
    """The value in each rule set, as a template file has it."""
    dormant: tuple[bool, ...]
    """Whether it is dormant in each rule set. A dormant value does not count as differing."""


def _differ(name: str, values: list[Any], causes: list[dict[str, str]]) -> bool:
    in_force = [(v, each) for v, each in zip(values, causes, strict=True) if name not in each]
    if in_force and all(isinstance(value, dict) for value, _each in in_force):
        return any(
            _differ(
                f"{name}.{part}", [v[part] for v, _ in in_force], [each for _, each in in_force]
            )
            for part in in_force[0][0]
        )
    return any(value != in_force[0][0] for value, _each in in_force)


def differences(*rule_sets: Rules) -> list[Difference]:
    """The settings in which the rule sets differ, in the order of the catalogue."""
    settings, causes = [r.settings() for r in rule_sets], [dormant(r) for r in rule_sets]
    found = []
    for name in CATALOGUE:
        values = [each[name] for each in settings]
        if _differ(name, values, causes):
            found.append(Difference(name, tuple(values), tuple(name in each for each in causes)))
    return found
