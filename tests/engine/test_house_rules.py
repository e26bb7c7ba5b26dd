"""House rules from native sources, each with the case that its source gives."""

import pytest

from tests.support.scores import given_up, on_barrel, played, scored, took, totals
from thousand import Rules
from thousand.engine.cards import Cards
from thousand.engine.deal import Ending
from thousand.engine.outcome import Offence, Outcome
from thousand.rules.templates import built_ins
from thousand.variants.examples import examples_of

GOLDEN = {"game.golden": {"double_all": True}}
BLIND = {"auction.blind": {"defenders": True}}
STOP = {"game.defence_stop": 990, "barrel.at": None}
MADE = (120, took(70, "C"), 30, 20)
LEVEL = [0, 0, 0]


def test_a_golden_deal_doubles_every_score():
    assert totals(GOLDEN, LEVEL, played(*MADE)) == [240, 60, 40]
    assert totals(GOLDEN, LEVEL, given_up(120)) == [-240, 120, 120]


def test_a_golden_loss_is_doubled_only_once_and_a_penalty_not_at_all():
    both = {"game.golden": {"double_all": True, "double_penalty": True}, "penalties.bolts.every": 1}
    assert totals(both, LEVEL, played(120, 90, 30, 0)) == [-240, 60, -120]


def test_deals_after_the_golden_ones_are_not_doubled():
    one = {"game.golden": {"double_all": True, "deals": 1}}
    assert totals(one, LEVEL, played(*MADE), played(*MADE)) == [360, 90, 60]


def test_a_blind_deal_doubles_the_defenders_too():
    assert totals(BLIND, LEVEL, played(*MADE, blind=True)) == [240, 60, 40]
    assert totals(BLIND, LEVEL, played(*MADE)) == [120, 30, 20]
    assert totals({"auction.blind": {}}, LEVEL, played(*MADE, blind=True)) == [240, 30, 20]


def test_a_locked_defender_gains_nothing_from_a_doubling():
    locked = {**BLIND, "game.lock": 800, "barrel.at": None}
    assert totals(locked, [0, 810, 0], played(*MADE, blind=True)) == [240, 810, 40]


@pytest.mark.parametrize(
    ("duty", "cards"), [("if-winning", "QH 9H"), ("only-to-win", "QH 9H AD KD 9D 10C")]
)
def test_a_declarer_whose_trump_would_lose_may_discard(duty, cards):
    game = examples_of("tricks.trump")[-1].game(duty)
    assert Cards(action.card for action in game.legal_actions()) == Cards(cards.split())


@pytest.mark.parametrize("way", ["any-points", "own-contract"])
def test_any_failed_contract_on_the_barrel_is_a_plain_fall(way):
    rules = {"barrel.plain_fall": True, "barrel.exit": way}
    after = scored(rules, [880, 0, 0], played(150, 70, 30, 20)).standing.of(0)
    assert (after.total, after.frozen, after.falls) == (760, False, 1)


def test_defenders_round_down_and_the_declarer_does_not():
    rules = {"scoring.defenders_round_down": True, "scoring.round_to": 10}
    assert totals(rules, LEVEL, played(120, took(74, "C"), 28, 18)) == [120, 20, 10]
    assert totals(rules, LEVEL, played(120, took(76, "S"), 26, 18)) == [120, 20, 10]


@pytest.mark.parametrize(("before", "after"), [(900, 960), (950, 990), (990, 990), (995, 995)])
def test_a_defender_stops_at_the_figure(before, after):
    assert totals(STOP, [0, before, 0], played(100, took(60, "S"), 60, 0))[1] == after


def test_only_a_declarer_can_win_past_the_stop():
    assert scored(STOP, [990, 990, 0], played(*MADE)).standing.winners == (0,)
    assert totals(STOP, [0, 950, 0], given_up(120))[1] == 990
    rich_defence = played(100, 60, took(60, "H"), 0)
    on_it = scored({"game.defence_stop": 990}, [0, 880, 0], rich_defence).standing
    assert on_it.of(1) == on_barrel(1)


def test_giving_up_is_free_once_a_game_for_each_player():
    rules = {"talon.write_off": "first-free"}
    assert totals(rules, LEVEL, given_up(110)) == [0, 60, 60]
    assert totals(rules, LEVEL, given_up(110), given_up(110, by=1)) == [60, 60, 120]
    assert totals(rules, LEVEL, given_up(110), given_up(110)) == [-110, 120, 120]


@pytest.mark.parametrize(("passes", "dealer"), [(True, 0), (False, 2)])
def test_a_misdeal_costs_a_fine_and_may_pass_the_deal_on(passes, dealer):
    rules = {"offences.misdeal": 120, "offences.misdeal_passes": passes}
    after = scored(
        rules, LEVEL, Outcome(Ending.STOPPED, offences=(Offence("misdeal", 2),))
    ).standing
    assert ([each.total for each in after.accounts], after.dealer) == ([0, 0, -120], dealer)


def test_a_stop_at_the_target_is_a_clash():
    with pytest.raises(ValueError, match=r"game\.defence_stop.*game\.target"):
        Rules.load().changed({"game.defence_stop": 1000})


@pytest.mark.parametrize("name", built_ins())
def test_no_built_in_plays_any_of_them(name):
    rules = Rules.load(name)
    assert not (rules.game.golden or rules.auction.blind or rules.game.defence_stop)
    assert not (rules.barrel.plain_fall or rules.scoring.defenders_round_down)
    assert (rules.tricks.trump, rules.offences.misdeal_passes) == ("yes", False)
