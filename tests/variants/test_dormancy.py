"""Which settings are dormant, and that changing those never changes a game."""

from contextlib import suppress
from random import Random

import pytest

from tests.support.random_rules import VALUES, random_rules, random_totals
from thousand import Game, Rules
from thousand.rules.templates import built_ins
from thousand.variants.dormancy import dormant
from thousand.variants.observation import observe
from thousand.variants.schema import DOMAINS, value_in

NOBODY_FORCED = {"auction.forced": "none"}
NO_TALON = {"table.layout": "four-no-talon"}
TWO = {"table.layout": "two-fixed"}
NO_LIMIT = {"barrel.tries": None}
NO_DUTY = {"tricks.overtrump": "no"}
ONE_TRUMP = {"marriages.one_trump": True}

# A setting, the one responsible, the changes that leave it dormant, and what wakes it: further
# changes, or a new value for the setting responsible.
CASES = [
    ("deal.four_nines", "deal.three_nines", {"deal.three_nines": "mandatory"}, "optional"),
    ("deal.weak_hand_below", "deal.weak_hand", {"deal.weak_hand": "loose"}, "counted"),
    ("deal.all_pass", "auction.forced", {}, "none"),
    ("auction.high_step.step", "auction.cap", NO_TALON, 200),
    ("auction.blind.win", "auction.blind", {}, {"auction.blind.loss": 2}),
    ("auction.re_entry", "table.layout", TWO, NOBODY_FORCED),
    ("auction.concession", "auction.forced", NOBODY_FORCED, {"game.golden.deals": 3}),
    (
        "auction.concession",
        "auction.forced",
        NOBODY_FORCED,
        {"scoring.failed_contract_to": "as-concession"},
    ),
    ("auction.named_order", "auction.slam", {"auction.mizere": 120}, 240),
    ("talon.shown", "table.layout", NO_TALON, "three"),
    ("talon.gifts_face_up", "table.layout", TWO, "three"),
    ("talon.contract_cap", "table.layout", NO_TALON, {"auction.cap": None}),
    ("talon.write_off_on_barrel", "talon.write_off", {"talon.write_off": "off"}, "bomba"),
    ("talon.write_off_on_barrel", "barrel.at", {"barrel.at": None}, 900),
    ("talon.poor_below", "talon.poor", {}, "minimum"),
    ("marriages.trump_from", "marriages.one_trump", ONE_TRUMP, {"table.layout": "two-stock"}),
    ("marriages.trump_from", "marriages.one_trump", ONE_TRUMP, {"marriages.announce": "from-hand"}),
    (
        "marriages.trump_from",
        "marriages.announce",
        {"marriages.announce": "before-play", "marriages.needs_trick": False},
        "from-hand",
    ),
    ("tricks.overtrump_declarer", "tricks.overtrump", {}, {"tricks.trump": "no"}),
    ("tricks.overtrump_declarer", "tricks.overtrump", {"tricks.trump": "if-winning"}, "no"),
    ("tricks.overtrump_declarer", "table.layout", TWO | NO_DUTY, "three"),
    ("scoring.round_declarer", "scoring.round_to", {"scoring.round_to": 1}, 10),
    ("scoring.pooled_defence", "table.partners", NO_TALON | {"table.partners": True}, False),
    ("scoring.sitter", "table.layout", NOBODY_FORCED, "four-dealer-out"),
    ("penalties.bolts.in_a_row", "penalties.bolts.every", {"penalties.bolts.every": 1}, 2),
    ("penalties.bolts.on_barrel", "barrel.at", {"barrel.at": None}, 900),
    ("penalties.bolts.double_golden", "game.golden", {}, {"game.golden.deals": 3}),
    ("penalties.bolts.double_blind", "auction.blind", {}, {"game.golden.blind": True}),
    ("penalties.write_offs.every", "talon.write_off", {"talon.write_off": "off"}, "half"),
    ("barrel.tries", "barrel.at", {"barrel.at": None}, 900),
    ("barrel.fall", "barrel.tries", NO_LIMIT | {"barrel.collision": "coexist"}, 3),
    ("barrel.third_fall_to_zero", "barrel.tries", NO_LIMIT, {"barrel.exit": "own-contract"}),
    ("barrel.overshoot", "barrel.exit", {"barrel.exit": "own-contract"}, "any-points"),
]
every_case = pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case[0]}-{case[1]}")


def with_dormant_settings_changed(rules, rng):
    """Give each another value, unless that clashes or its whole setting is off."""
    changed = rules
    for name in dormant(rules):
        now = value_in(rules, name)
        if name in VALUES or now is not None:
            values = VALUES.get(name) or DOMAINS[name].named or (1, 2, 20)
            whole = name if name in VALUES else name.rpartition(".")[0]
            if name == whole or value_in(changed, whole) is not None:
                with suppress(ValueError):
                    changed = changed.changed({name: rng.choice([v for v in values if v != now])})
    return changed


def first_difference(rules, other, rng, deals=4):
    """Play the same random game under both rules, watching from each seat in turn."""
    seed, totals = rng.randrange(10**6), random_totals(rng, rules)
    one, two = (Game.new(each, seed, totals=totals) for each in (rules, other))
    step = 0
    while True:
        step += 1
        seen = [observe(game, step % rules.layout.seats) for game in (one, two)]
        if seen[0] != seen[1]:
            return seen
        if one.turn is not None:
            action = random_action(one, rng)
            one, two = one.play(action), two.play(action)
        elif one.winners or len(one.finished) == deals:
            return None
        else:
            one, two = one.next_deal(), two.next_deal()


def random_action(game, rng):
    """Early actions are passes and low numbers, so contracts are sometimes made."""
    actions = game.legal_actions()
    low = actions[0].card is None and rng.random() < 0.6
    return actions[0] if low else rng.choice(actions)


def check_sound(rules, rng):
    found = dormant(rules)
    assert set(found.values()) <= set(DOMAINS) - set(found)
    assert first_difference(rules, with_dormant_settings_changed(rules, rng), rng) is None


@every_case
def test_a_setting_sleeps_and_wakes(case):
    name, responsible, asleep, waking = case
    waking = waking if isinstance(waking, dict) else {responsible: waking}
    rules = Rules.load().changed(asleep)
    assert dormant(rules)[name] == responsible
    assert name not in dormant(rules.changed(waking))


@every_case
def test_each_kind_of_dormancy_is_sound(case):
    check_sound(Rules.load().changed(case[2]), Random(repr(case)))


@pytest.mark.parametrize("name", built_ins())
def test_dormancy_is_sound_for_the_built_ins(name):
    check_sound(Rules.load(name), Random(name))


@pytest.mark.parametrize("seed", range(40))
def test_dormancy_is_sound_under_random_rules(seed):
    rng = Random(seed)
    check_sound(random_rules(rng), rng)


def test_the_same_games_do_show_a_setting_that_is_awake():
    rules = Rules.load()
    assert first_difference(rules, rules.changed({"tricks.beat": "no"}), Random(0))


def test_the_root_cause_is_named():
    assert dormant(Rules.load("four-player-a"))["talon.poor_below"] == "table.layout"
    assert dormant(Rules.load("polish-kurnik"))["barrel.overshoot"] == "barrel.at"
