"""Changing settings, and refusing names and values that are wrong."""

import pytest

from tests.support.mutations import with_wrong_types
from tests.support.random_rules import VALUES
from thousand import Rules
from thousand.rules.settings import CATALOGUE
from thousand.text.phrases import Problem
from thousand.text.words import say

BASE = Rules.load()


def test_a_change_gives_new_rules_and_leaves_the_old():
    changed = BASE.changed({"tricks.beat": "no", "game.dump_truck": None})
    assert (changed.tricks.beat, changed.game.dump_truck) == ("no", None)
    assert (BASE.tricks.beat, BASE.game.dump_truck.at) == ("yes", 555)
    assert BASE.changed({}) == BASE != changed


@pytest.mark.parametrize(
    "change", [{"penalties.bolts.every": 2}, {"penalties.bolts": {"every": 2}}]
)
def test_changing_one_part_keeps_the_others(change):
    bolts = Rules.load("russian-common").changed(change).penalties.bolts
    assert (bolts.every, bolts.points, bolts.on_barrel) == (2, 120, False)


@pytest.mark.parametrize(
    ("changes", "typed", "near"),
    [
        ({"tricks.bet": "no"}, "tricks.bet", "tricks.beat"),
        ({"dump_truck": None}, "dump_truck", "game.dump_truck"),
        ({"Barrel.At": 900}, "Barrel.At", "barrel.at"),
        ({"penalties.bolts.evry": 2}, "penalties.bolts.evry", "penalties.bolts.every"),
        ({"penalties.bolts": {"evry": 2}}, "penalties.bolts.evry", "penalties.bolts.every"),
        ({"cards.points": {"k": 5}}, "cards.points.k", "cards.points.K"),
    ],
)
def test_an_unknown_name_is_quoted_with_the_nearest(changes, typed, near):
    with pytest.raises(ValueError) as caught:
        BASE.changed(changes)
    assert str(caught.value) == f"there is no setting “{typed}”; did you mean “{near}”?"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("tricks.beat", "maybe", "'yes', 'no' or 'highest'"),
        ("table.partners", "perhaps", "true or false"),
        ("auction.step", 0, "at least 1"),
        ("auction.step", True, "whole number"),
        ("auction.step", 2.5, "whole number"),
        ("auction.cap", "lots", "'marriages'"),
        ("game.target", None, "whole number"),
        ("game.target", 10**9, "at most"),
        ("scoring.round_to", 3, "5, 10 or 1"),
        ("cards.order", ["A", "A", "K", "Q", "J", "9"], "once"),
        ("marriages.values", [100, 80], "one number for each"),
        ("auction.named_order", ["slam"], "once"),
        ("auction.concession", [0.5, 0.6], "add up to 1"),
        ("auction.concession", [1.5, -0.5], "add up to 1"),
        ("auction.concession", [True, False], "add up to 1"),
        ("penalties.bolts", 3, "in braces"),
        ("penalties.bolts.every", 0, "at least 1"),
        ("barrel.reverse", 760, "at most 0"),
    ],
)
def test_a_bad_value_is_refused_with_the_setting_and_what_is_wanted(name, value, cause):
    with pytest.raises(ValueError) as caught:
        BASE.changed({name: value})
    assert f"“{name}” cannot be" in str(caught.value)
    assert cause in str(caught.value)


@pytest.mark.parametrize("name", CATALOGUE)
def test_a_wrong_type_in_any_setting_is_refused_by_name(name):
    for place, value, hopeless in with_wrong_types(VALUES[name][-1]):
        try:
            BASE.changed({name: value})
        except Problem as problem:
            assert name in say(problem.reason) or problem.reason.id == "clash", place
        else:
            assert not hopeless, place
