"""Finding a demonstration of a setting: under the real rules, the real values, or the nearest."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from typing import Any

from thousand.engine.actions import Action
from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.text.phrases import Problem
from thousand.variants.demonstrations.cases import DemonstrationCase, case_of
from thousand.variants.demonstrations.staging import (
    Demonstration,
    StagedTable,
    stage_demonstrations,
    stop_like,
)
from thousand.variants.demonstrations.tailoring import tailored_cases
from thousand.variants.examples import Example, examples_of
from thousand.variants.schema import value_in
from thousand.variants.tried_moves import seated_alike, seats_apart, with_settings_from


def demonstration(setting: str, first: Rules, second: Rules) -> Demonstration:
    """A position that shows how two sets of rules differ in the setting.

    The offences have none, since no table on the screen can commit one.
    """
    values = [value_in(rules, setting) for rules in (first, second)]
    if values[0] == values[1]:
        return _with_nearest_values(setting, first, second)
    return (
        _under_real_rules(setting, first, second, values)
        or _on_the_base_game(setting, json.dumps(values))
        or _with_real_values(setting, first, values)
        or _with_real_values(setting, second, values)
        or _with_nearest_values(setting, first, second)
    )


def _examples(setting: str, values: list[Any]) -> list[Example]:
    """The setting's examples. Where both values have parts, those of a differing part are first."""
    one, two = values
    if not (isinstance(one, dict) and isinstance(two, dict)):
        return examples_of(setting)
    parts = [f"{setting}.{part}" for part in one if one[part] != two[part]]
    return sorted(examples_of(setting), key=lambda example: example.setting not in parts)


def _staged_case(case: DemonstrationCase, first: Rules, second: Rules) -> Iterator[Demonstration]:
    if (one := case.course(first)) and (two := case.course(second)):
        yield from stage_demonstrations(case.caption, one, two, choice=case.choice)


def _under_real_rules(
    setting: str, first: Rules, second: Rules, values: list[Any]
) -> Demonstration | None:
    """A demonstration under the two real sets of rules, if there is one."""
    if not seated_alike(first, second):
        return None
    for case in (
        *tailored_cases(setting, first, second),
        *map(case_of, _examples(setting, values)),
    ):
        for candidate in _staged_case(case, first, second):
            if found := _isolated(setting, case, candidate):
                return replace(found, kind="real")
    return None


def _isolated(setting: str, case: DemonstrationCase, found: Demonstration) -> Demonstration | None:
    """The demonstration cut down to this setting's effect, or `None` if it does not show it.

    It shows the setting if changing that alone turns one table's result into the other's.
    """
    for changed, other in (found.tables, found.tables[::-1]):
        rules = with_settings_from(changed.start.rules, other.start.rules, [setting])
        if course := rules and case.course(rules):
            control = stop_like(course, found)
            seats = tuple(seats_apart(changed.tried(found.key), control.tried(found.key)))
            moves = tuple(move for move in found.moves if _agree(control, other, move, seats))
            cards_kept = all(move in moves for move in found.moves if move.verb == "play")
            if found.key in moves and cards_kept and not _agree(changed, other, found.key, seats):
                return replace(found, moves=moves, seats=seats)
    return None


def _agree(one: StagedTable, two: StagedTable, move: Action, seats: tuple[int, ...]) -> bool:
    return one.tried(move).effect(seats) == two.tried(move).effect(seats)


@lru_cache(maxsize=256)
def _on_the_base_game(setting: str, values: str) -> Demonstration | None:
    return _with_real_values(setting, built_in(DEFAULT), json.loads(values))


def _with_real_values(setting: str, base: Rules, values: list[Any]) -> Demonstration | None:
    """A demonstration of the two values, with the other settings alike on both tables."""
    for number, example in enumerate(_examples(setting, values)):
        try:
            pair = [base.changed({**example.needs}).changed({setting: value}) for value in values]
        except Problem:
            continue
        for case in (*(() if number else tailored_cases(setting, *pair)), case_of(example)):
            if found := _from_case(case, *pair):
                return found
    return None


def _from_case(case: DemonstrationCase, first: Rules, second: Rules) -> Demonstration | None:
    """The case as a demonstration, for rules that differ in only one setting."""
    found = next(_staged_case(case, first, second), None)
    return found and replace(found, seats=tuple(seats_apart(*found.tried(found.key))))


def _with_nearest_values(setting: str, first: Rules, second: Rules) -> Demonstration:
    """A demonstration with an example's own values, as near to the real ones as possible."""
    for _distance, example, values in sorted(
        _example_values(setting, first, second), key=lambda x: x[0]
    ):
        if found := _from_case(case_of(example), *map(example.rules, values)):
            return replace(found, kind="nearest")
    raise LookupError(f"{setting} has no example")


def _example_values(setting: str, *pair: Rules) -> Iterator[tuple[Any, Example, tuple[Any, Any]]]:
    """Each example with each two of its own values, after a key that sorts the nearest first.

    Those of a part that differs sort before the rest.
    """
    for example in examples_of(setting):
        wanted = [value_in(rules, example.setting) for rules in pair]
        for values in permutations(example.values, 2):
            yield (wanted[0] == wanted[1], sum(map(_distance, wanted, values))), example, values


def _distance(wanted: Any, value: Any) -> float:
    if type(wanted) is type(value) is int:
        return float(abs(wanted - value) / (abs(wanted) + abs(value) + 1))
    return 0 if wanted == value else 1 if type(wanted) is type(value) else 2
