"""One deal on two tables: where it stops, and which settings are responsible."""

from itertools import combinations
from random import Random

import pytest

from tests.support.random_rules import random_rules
from thousand.engine.actions import parse_action
from thousand.rules.model import built_in
from thousand.rules.templates import built_ins
from thousand.variants.lockstep import (
    Lockstep,
    Start,
    find_diverging_deal,
    responsible_settings,
    starting_totals,
)
from thousand.variants.tried_moves import seated_alike, with_settings_from

RUSSIAN, KURNIK, LVIV = map(built_in, ("russian", "polish-kurnik", "ukrainian-lviv"))
ALIKE = [p for p in combinations(built_ins(), 2) if seated_alike(*map(built_in, p))]


def stops(first, second, start):
    tables = Lockstep.begin(first, second, start)
    while True:
        if tables.parting:
            yield tables
        if not (tables.is_open or tables.bridge):
            return
        tables = tables.played_on()


def causes_of(tables):
    return responsible_settings(tables, next(iter(tables.disputed), None))


def test_equal_rules_never_part():
    assert find_diverging_deal(RUSSIAN, RUSSIAN, None) is None


@pytest.mark.parametrize("names", ALIKE, ids="/".join)
def test_built_ins_that_can_share_a_deal_have_one_that_parts(names):
    pair = [built_in(name) for name in names]
    start = next(
        filter(
            None, (find_diverging_deal(*pair, totals) for totals in starting_totals(*pair).values())
        )
    )
    found = list(stops(*pair, start))
    assert found and all(causes_of(tables) for tables in found)


@pytest.mark.parametrize(
    ("change", "parting"),
    [
        ({"tricks.beat": "no"}, "legal"),
        ({"auction.forced": "forehand"}, "course"),
        ({"auction.contra": {"times": 2}}, "course"),
        ({"cards.order": ["A", "K", "Q", "J", "10", "9"]}, "trick"),
        ({"scoring.round_to": 1}, "score"),
    ],
    ids=str,
)
def test_the_setting_that_acts_is_named_and_not_one_that_merely_differs(change, parting):
    other = RUSSIAN.changed({**change, "game.lock": 800, "barrel.at": 900})
    found = [stop for seed in range(4) for stop in stops(RUSSIAN, other, Start(seed))]
    assert parting in {tables.parting for tables in found}
    assert all(causes_of(tables) == list(change) for tables in found)


def test_each_disputed_move_has_its_own_cause():
    other = RUSSIAN.changed({"auction.step": 10, "auction.cap": 150})
    tables = Lockstep.begin(RUSSIAN, other, Start(0))
    assert responsible_settings(tables, parse_action("bid 105")) == ["auction.step"]
    assert responsible_settings(tables, parse_action("bid 130")) == ["auction.cap"]


def test_settings_that_it_takes_together_are_all_named():
    other = RUSSIAN.changed({"auction.step": 1, "auction.cap": 150, "barrel.at": 900})
    tables = Lockstep.begin(RUSSIAN, other, Start(0))
    assert responsible_settings(tables, parse_action("bid 131")) == ["auction.step", "auction.cap"]


def test_a_forced_forehand_is_matched_by_a_bid_on_the_other_table():
    tables = Lockstep.begin(RUSSIAN, KURNIK, Start(0))
    assert [(each.table, str(each.move.action)) for each in tables.bridge] == [(0, "bid 100")]
    assert tables.bridged().shared


def test_totals_near_the_end_bring_out_the_lock():
    start = find_diverging_deal(KURNIK, LVIV, starting_totals(KURNIK, LVIV)["near"])
    *_, last = stops(KURNIK, LVIV, start)
    assert last.parting == "score" and "game.lock" in causes_of(last)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_any_two_rule_sets_play_the_same_cards_and_name_a_cause_at_each_stop(seed):
    rng, second = Random(seed), None
    while second is None:
        first = random_rules(rng)
        second = with_settings_from(random_rules(rng), first, ["table.layout", "table.partners"])
    for totals in starting_totals(first, second).values():
        for tables in stops(first, second, Start(seed, totals)):
            one, two = (game.deal.dealt for game in tables.games)
            assert one == two and one.hands[0]
            assert causes_of(tables)
