"""A short run of the random checks. `scripts/fuzz_rules.py` is the long one."""

from collections import Counter
from random import Random

import pytest

from tests.support.invariants import EVERY_ACTION, check_random_game
from tests.support.random_rules import VALUES, named_values, random_rules
from thousand import Rules
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import built_ins


@pytest.mark.slow
@pytest.mark.parametrize("name", built_ins())
def test_random_games_under_a_built_in(name):
    seeds = range(25 if name == "russian" else 3)
    met = sum((check_random_game(seed, 5, Rules.load(name)) for seed in seeds), Counter())
    assert met["action play"] and met["swaps"]


@pytest.mark.slow
def test_random_games_under_random_rules_meet_every_verb():
    met = sum((check_random_game(seed, 3) for seed in range(250)), Counter())
    assert {action.verb for action in EVERY_ACTION if not met[f"action {action.verb}"]} == set()
    assert met["swaps"] > met["deals"]


@pytest.mark.parametrize("name", CATALOGUE)
def test_the_generator_knows_every_value_that_a_setting_names(name):
    about, values = CATALOGUE[name], VALUES[name]
    assert len(values) > 1
    assert all(value in values for value in named_values(about.kind))
    for part, kind in about.parts.items():
        for value in named_values(kind):
            assert any(whole and whole[part] == value for whole in values), (part, value)


def test_the_generator_gets_every_plain_value_past_the_clashes():
    drawn = [random_rules(Random(seed)).settings() for seed in range(300)]
    for name, values in VALUES.items():
        seen = [settings[name] for settings in drawn]
        missing = [v for v in values if not isinstance(v, dict | list) and v not in seen]
        assert not missing, name
