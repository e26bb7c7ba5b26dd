"""The learnt chance of winning has the shape that any sound one must have."""

from random import Random

import numpy as np
import pytest

from tests.support.random_rules import random_rules, random_totals
from thousand import Rules
from thousand.coach.win_chance import win_chances
from thousand.engine.standing import opening
from thousand.rules.templates import built_ins


def chance(rules, totals, **own):
    """The first side's chance, averaged over the dealers."""
    rules = Rules.load(rules) if isinstance(rules, str) else rules
    seats = rules.layout.seats
    starts = [opening(rules, list(totals) * (seats // rules.sides), n) for n in range(seats)]
    changed = [
        s._replace(accounts=(s.accounts[0]._replace(**own), *s.accounts[1:])) for s in starts
    ]
    return win_chances(rules, changed)[:, 0].mean()


@pytest.mark.parametrize("name", built_ins())
def test_level_sides_are_equal_and_more_points_are_better(name):
    sides = Rules.load(name).sides
    assert chance(name, [0] * sides) == pytest.approx(1 / sides)
    for rival in (0, 400, 750):
        own = range(-200, 791, 30)
        rising = [chance(name, [total] + [rival] * (sides - 1)) for total in own]
        assert (np.diff(rising) > 0).all()


def test_counters_and_tries_count():
    level = (300, 300, 300)
    for counter in ("bolts", "no_wins", "write_offs", "falls"):
        assert chance("russian", level, **{counter: 2}) < chance("russian", level) - 0.01
    assert chance("polish-kurnik", level, write_offs=1) < chance("polish-kurnik", level) - 0.01
    tries = [chance("russian-common", (880, 750, 750), tries_used=used) for used in range(3)]
    assert tries[0] > tries[1] > tries[2]


def test_a_counter_that_the_rules_do_not_have_changes_nothing():
    assert chance("polish", (300, 300, 300), bolts=2) == chance("polish", (300, 300, 300))


def test_a_tables_own_target_moves_the_whole_race():
    short = Rules.load("polish-kurnik").changed({"game.target": 600, "game.lock": 400})
    assert chance(short, (500, 200, 0)) == pytest.approx(chance("polish-kurnik", (900, 600, 400)))


def test_any_rules_get_chances_that_add_up():
    rng = Random(0)
    for _table in range(100):
        rules = random_rules(rng)
        found = win_chances(rules, [opening(rules, random_totals(rng, rules))])
        assert found.sum() == pytest.approx(1) and (found > 0).all()


def test_a_finished_game_is_certain():
    rules = Rules.load("four-player-a")
    assert win_chances(rules, [opening(rules)._replace(winners=(1, 3))]).tolist() == [[0, 1]]
