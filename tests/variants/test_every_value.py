"""The walk over the schema: no value of any setting is accepted and then ignored."""

from dataclasses import replace
from itertools import combinations
from typing import Literal

import pytest

from thousand import Rules
from thousand.rules.fields import Points
from thousand.scorekeeping import offence_example
from thousand.scorekeeping.examples import NEEDS
from thousand.variants.examples import EXAMPLES, examples_of
from thousand.variants.schema import DOMAINS, Domain, domain_of


class AtARealTable:
    """An offence has no position on the screen, so its example is an entry on a score sheet."""

    def __init__(self, setting):
        domain = DOMAINS[setting]
        self.setting, self.values = setting, (*domain.named, *(20, 120) * domain.numbers)

    def shown(self, value):
        changes = {**NEEDS.get(self.setting, {}), self.setting: value}
        return offence_example(self.setting, Rules.load().changed(changes)).effect


EVERY_EXAMPLE = [*EXAMPLES, *(AtARealTable(n) for n in DOMAINS if n.startswith("offences."))]


def label(value, domain):
    if repr(value) in map(repr, domain.named):
        return repr(value)
    return {int: "a number", list: "a list", dict: "parts"}[type(value)]


def not_shown(domain, examples):
    """The pairs of values that no example tells apart. Two numbers are a pair, as are two lists."""
    open_ended = ["a number"] * domain.numbers + ["a list"] * domain.lists
    labels = [*map(repr, domain.named), *open_ended, *["parts"] * domain.parts]
    wanted = {frozenset(pair) for pair in combinations(labels, 2)}
    wanted |= {frozenset([kind]) for kind in open_ended}
    for example in examples:
        seen = [(label(value, domain), example.shown(value)) for value in example.values]
        wanted -= {frozenset([a, b]) for (a, one), (b, two) in combinations(seen, 2) if one != two}
    return sorted(" and ".join(sorted(pair)) for pair in wanted)


@pytest.mark.parametrize("name", DOMAINS)
def test_every_pair_of_values_is_told_apart(name):
    own = [example for example in EVERY_EXAMPLE if example.setting == name]
    assert own or examples_of(name), f"{name} needs an example in thousand/variants/examples"
    assert not_shown(DOMAINS[name], own) == []


def test_a_new_value_without_an_example_is_noticed():
    wider = domain_of(Literal["next-trick", "at-once", "never"])
    missing = not_shown(wider, examples_of("marriages.trump_from"))
    assert missing == ["'at-once' and 'never'", "'never' and 'next-trick'"]


def test_values_that_an_example_merely_lists_are_noticed():
    at_the_minimum = examples_of("talon.poor")[:1]
    assert not_shown(DOMAINS["talon.poor"], at_the_minimum) == ["'any' and 'minimum'"]


def test_one_number_is_not_enough():
    example = replace(examples_of("barrel.at")[0], values=(880, None))
    assert not_shown(DOMAINS["barrel.at"], [example]) == ["a number"]


def test_a_domain_lists_everything_in_a_type():
    assert domain_of(Points | Literal["double"] | None) == Domain(("double", None), numbers=True)
    assert DOMAINS["scoring.round_to"] == Domain((5, 10, 1))
    assert DOMAINS["game.golden"] == Domain((None,), parts=True)
    assert DOMAINS["game.golden.blind"] == Domain((False, True))


def test_a_type_that_cannot_be_walked_is_refused():
    with pytest.raises(TypeError, match="cannot be listed"):
        domain_of(str)
