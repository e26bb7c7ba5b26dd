"""The rules under which to show an offence, which is an entry on a score sheet."""

from __future__ import annotations

from itertools import permutations

from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.scorekeeping import offence_example
from thousand.scorekeeping.examples import NEEDS
from thousand.variants.demonstrations.staging import DemonstrationKind
from thousand.variants.schema import DOMAINS, value_in
from thousand.variants.tried_moves import seated_alike, with_settings_from

_FINES = (120, 20)


def offence_rules(
    setting: str, first: Rules, second: Rules
) -> tuple[DemonstrationKind, tuple[Rules, Rules]]:
    """Two sets of rules under which the offence's example differs, and how they were chosen.

    As for a position, they are the real rules, else the real values, else two that differ.
    """

    def shown(rules: Rules) -> object:
        example = offence_example(setting, rules)
        return str(example.entry), example.effect

    control = with_settings_from(first, second, [setting])
    if control and seated_alike(first, second) and shown(first) != shown(control) == shown(second):
        return "real", (first, second)
    base = built_in(DEFAULT).changed(NEEDS.get(setting, {}))
    wanted = [value_in(rules, setting) for rules in (first, second)]
    domain = DOMAINS[setting]
    fallbacks = permutations([wanted[0], *domain.named, *(_FINES if domain.numbers else ())], 2)
    for number, values in enumerate((wanted, *fallbacks)):
        one, two = (base.changed({setting: value}) for value in values)
        if shown(one) != shown(two):
            return "nearest" if number else "matched", (one, two)
    raise LookupError(f"{setting} has no example")
