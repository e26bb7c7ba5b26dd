"""The figures by which differences are ordered: the method, and what is shipped."""

from itertools import combinations
from random import Random

import pytest

from tests.support.random_rules import random_rules
from thousand.engine.deal import Ending
from thousand.rules.model import built_in, from_template, to_template
from thousand.rules.templates import built_ins
from thousand.variants import measuring
from thousand.variants.differences import differences
from thousand.variants.dormancy import dormant
from thousand.variants.measuring import Impact, estimates, shipped_figures
from thousand.variants.measuring.games import deals_of, summarise_game
from thousand.variants.measuring.impacts import missing_trials
from thousand.variants.measuring.known_figures import GameCounts, digest, shipped, trial_key
from thousand.variants.measuring.pairing import deal_changes
from thousand.variants.measuring.sampling import sample, tally
from thousand.variants.measuring.trials import Trial, trials_between

STALE = "run scripts/measure_rules.py"
BUILT_INS = [built_in(name) for name in built_ins()]
COMMON, KURNIK, LVIV = map(built_in, ("russian-common", "polish-kurnik", "ukrainian-lviv"))


@pytest.fixture(scope="module")
def game():
    return list(deals_of(COMMON, 2))


def tried(game, change):
    return list(deal_changes(Trial(COMMON, COMMON.changed(change), tuple(change)), game))


def order(*rule_sets):
    return [each.setting for each in measuring.ordered(differences(*rule_sets), rule_sets)]


def test_what_is_shipped_is_what_the_built_ins_need():
    data = shipped()
    assert set(data.tallies) == set(shipped_figures.built_in_trials()), STALE
    assert set(data.games) == set(map(digest, BUILT_INS)), STALE
    assert {len(games) for games in data.games.values()} == {shipped_figures.GAMES}


def test_every_difference_of_every_pair_has_a_figure_or_a_reason_for_none():
    unmeasured = set()
    for pair in combinations(BUILT_INS, 2):
        assert missing_trials(pair) == []
        for difference in differences(*pair):
            found = measuring.impact(difference.setting, pair)
            if found.kind == "measured":
                assert found.deals > shipped_figures.REPLAYS / 3  # Polish throws many deals in.
            else:
                unmeasured.add((difference.setting, found.in_words))
    assert unmeasured == {
        ("table.layout", "Changes every deal."),
        ("table.partners", "Changes every deal."),
        ("deal.bottom_card", "Changes only the shuffle."),
        ("offences.misdeal", "Matters only at a real table."),
    }


@pytest.mark.slow
def test_the_code_reproduces_a_sample_of_what_is_shipped():
    rules, data = built_in("four-player-a"), shipped()
    games = shipped_figures.games_under(rules)
    assert [summarise_game(game) for game in games] == data.games[digest(rules)], STALE
    own = [trial for trial in shipped_figures.built_in_trials().values() if trial.base == rules]
    by_method = {t.method: t for t in sorted(own, key=lambda t: data.tallies[trial_key(t)].changed)}
    assert len(by_method) >= 3
    for trial in by_method.values():
        assert shipped_figures.measure_trial(trial, games) == data.tallies[trial_key(trial)], STALE


@pytest.mark.parametrize("rules", BUILT_INS, ids=str)
def test_the_first_game_under_each_built_in_is_as_shipped(rules):
    assert summarise_game(list(deals_of(rules, 0))) == shipped().games[digest(rules)][0], STALE


def test_a_copy_of_a_built_in_has_its_figures():
    copy = from_template({**to_template(KURNIK), "name": "Ours"})
    assert missing_trials([copy, LVIV]) == []
    assert measuring.impact("tricks.beat", [copy, LVIV]) == measuring.impact(
        "tricks.beat", [KURNIK, LVIV]
    )


def test_only_what_is_new_in_a_template_is_missing():
    ours = KURNIK.changed({"scoring.last_trick": 15})
    assert {trial.changed for trial in missing_trials([ours, LVIV])} <= {
        ("scoring.last_trick",),
        ("game.lock",),  # The other has no lock, so its games cannot be used.
    }
    assert measuring.impact("scoring.last_trick", [ours, LVIV]) is None
    assert measuring.impact("tricks.beat", [ours, LVIV]).share > 0


def test_a_duty_of_most_deals_comes_before_a_rare_heavy_penalty():
    names = order(COMMON, KURNIK, LVIV)
    assert names.index("tricks.beat") < names.index("penalties.bolts")
    assert names.index("penalties.bolts") < names.index("game.dump_truck")
    assert Impact(0.5, 0).weight > Impact(0.2, 120).weight > Impact(0.2, 10).weight


def test_seating_comes_first_and_offences_last():
    names = order(built_in("ukrainian"), built_in("polish-kurnik-two"), built_in("russian"))
    assert (names[0], names[-1]) == ("table.layout", "offences.misdeal")


def test_with_no_figures_the_order_is_a_fixed_one():
    change = {"game.exact": True, "scoring.last_trick": 7, "marriages.drowned": True}
    assert order(LVIV, LVIV.changed(change)) == list(reversed(change))


@pytest.mark.parametrize("name", ["tricks.beat", "auction.step", "deal.four_nines", "barrel.at"])
def test_the_same_rules_change_nothing_by_any_method(game, name):
    assert tally(deal_changes(Trial(COMMON, COMMON, (name,)), game)) == (len(game), 0, 0)


def test_a_penalty_changes_just_the_deals_in_which_it_falls(game):
    fined = [
        any(line.points for line in played.score.lines if line.reason.id == "bolt")
        for played in game
    ]
    assert any(fined)
    assert tried(game, {"penalties.bolts": None}) == [(fine, 120 * fine) for fine in fined]


def test_a_way_of_counting_shows_though_no_one_deal_would_show_it(game):
    bolts = {**COMMON.settings()["penalties.bolts"], "in_a_row": True}
    assert tally(tried(game, {"penalties.bolts": bolts})).changed > 0


def test_the_barrel_changes_no_deal_far_below_it(game):
    found = tried(game, {"barrel.at": None})
    highest = [max(played.score.standing.totals(COMMON)) for played in game]
    assert any(change.changed for change in found)
    assert not any(c.changed for c, total in zip(found, highest, strict=True) if total < 700)


def test_other_legal_cards_change_a_deal_that_scores_the_same(game):
    assert (True, 0) in tried(game, {"tricks.beat": "yes"})


def test_bids_that_nobody_would_make_change_nothing(game):
    assert tally(tried(game, {"talon.contract_cap": None})).changed == 0


def test_cards_that_are_shown_change_a_deal(game):
    found = tried(game, {"talon.gifts_face_up": True})
    assert all(
        c.changed for c, p in zip(found, game, strict=True) if p.deal.ending is Ending.PLAYED
    )


def test_a_setting_brings_what_it_needs_to_be_valid_and_awake():
    other = COMMON.changed({"marriages.announce": "before-play", "marriages.needs_trick": False})
    trial = trials_between(COMMON, other)["marriages.announce"][0]
    assert trial.changed == ("marriages.announce", "marriages.needs_trick")
    one = COMMON.changed({"deal.weak_hand": "loose"})
    other = COMMON.changed({"deal.weak_hand": "counted", "deal.weak_hand_below": 20})
    assert trials_between(one, other)["deal.weak_hand"][0].varied == other


@pytest.mark.parametrize("seed", range(4))
def test_any_two_rule_sets_can_be_tried(seed):
    rng = Random(seed)
    one, other = random_rules(rng), random_rules(rng)
    deals = {rules: [next(deals_of(rules, seed))] for rules in (one, other)}
    trials = [(name, t) for name, found in trials_between(one, other).items() for t in found]
    assert len(trials) > 10
    for name, trial in trials:
        assert name not in dormant(trial.varied) and trial.varied.layout == trial.base.layout
        assert len(list(deal_changes(trial, deals[trial.base]))) == 1


def test_replays_are_spread_over_whole_games():
    slow = Trial(COMMON, COMMON, ("tricks.beat",))
    assert sample(slow, [range(4), range(4, 12)], 3) == [[2], [6], [10]]


def games_of(*lengths, ended=1):
    return [GameCounts(ended, deals, deals, deals // 2, 0, 2) for deals in lengths]


def test_length_has_students_interval_over_the_games_that_ended():
    games = games_of(10, 20, 30, 10, 20, 30) + games_of(300, ended=0)
    assert estimates.length(games) == pytest.approx((20, 10.61, 29.39), abs=0.06)
    assert estimates.length(games_of(10) + games_of(300, ended=0)) is None


def test_an_interval_is_over_games_and_not_over_deals():
    def all_or_none(deals):
        return [GameCounts(1, deals, deals, deals * (n % 2), 0, 0) for n in range(20)]

    few, many = (estimates.contracts_made(all_or_none(deals)) for deals in (10, 1000))
    assert few == pytest.approx(many)
    assert few == pytest.approx((50, 26, 74), abs=0.1)


def test_what_was_never_seen_is_not_called_impossible():
    assert estimates.write_offs(games_of(*[20] * 60)) == pytest.approx((0, 0, 6), abs=0.1)


@pytest.mark.parametrize(
    ("found", "text"),
    [
        (
            Impact(0.42, 37.4, 480),
            "Swapping this rule changes about 42% of deals, by 37 points on average.",
        ),
        (Impact(0.42, 0.2, 480), "Swapping this rule changes about 42% of deals."),
        (Impact(0.002, 555, 1200), "Swapping this rule changes under 1% of deals."),
        (Impact(0, 0, 1200), "Swapping this rule changes under 1% of deals."),
        (Impact(0, 0, 40), "Changed nothing in 40 deals between bots."),
    ],
)
def test_an_impact_in_words(found, text):
    assert found.in_words == text
