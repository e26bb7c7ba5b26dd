import math
import os
import subprocess
import sys
from random import Random

import pytest

from tests.coach.positions import TABLES, games_at
from tests.support.tables import play
from thousand import Game, IllegalAction, bots, coach
from thousand.coach.advising import advice_with, evidence_for
from thousand.coach.bidding import AuctionModel
from thousand.coach.grading import label_of
from thousand.coach.layouts import Layouts
from thousand.coach.win_chance import win_chances
from thousand.positions import Position
from thousand.text import words

STRONG = "AH 10H KH QH AD 10D AC"
WEAK = "9H JH 9D JD 9C JC 9S"
MIDDLING = "KD QD KC QC JS KS QS"
TALON = "10C AS 10S"


def dealt(actions="", hands=(STRONG, WEAK, MIDDLING), talon=TALON, totals=None, **rules):
    template = {"format": 1, "name": "test", "base": rules.pop("base", "russian"), "set": rules}
    record = {"format": 1, "rules": template, "totals": totals, "deals": []}
    return play(Game.from_record(record).next_deal(hands, talon), actions)


def advice_in(game):
    return coach.advise(game.view(game.turn))


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES[:24])
def test_every_kind_of_decision_gets_sound_advice_and_a_hint_is_never_graded_down(table):
    met = set()
    for game in games_at(table):
        view = game.view(game.turn)
        if view.phase in met or (view.phase == "play" and len(view.hand) > 4):
            continue
        met.add(view.phase)
        advice = coach.advise(view)
        assert sorted(map(str, view.actions)) == sorted(str(o.action) for o in advice.options)
        assert advice.options[0].value == max(option.value for option in advice.options)
        for option in advice.options:
            assert math.isfinite(option.value) and option.margin >= 0 and option.loss >= 0
            assert option.chance is None or 0 <= option.chance <= 1
            assert 0 <= option.win_chance <= advice.options[0].win_chance <= 1
            assert words.say(option.reason) and words.say(advice.how)
        assert coach.grade(view, advice.best).label == ("best" if view.actions[1:] else "forced")
        assert bots.create("hard", seed=len(met)).choose(view) == advice.best


@pytest.mark.parametrize(
    "actions", ["", "bid 100, pass, pass, give 10D 1, give 10C 2, contract 100"]
)
def test_swapping_unseen_cards_never_changes_the_advice(actions):
    rng, unseen = Random(0), f"{WEAK} {MIDDLING}".split()
    first = advice_with(dealt(actions).view(0), 1)
    for _swap in range(3):
        rng.shuffle(unseen)
        game = dealt(actions, (STRONG, unseen[:7], unseen[7:]))
        assert advice_with(game.view(0), 1) == first


@pytest.mark.slow
def test_another_process_gives_the_same_advice():
    script = (
        "from thousand import *; from thousand import coach\n"
        "game = Game.new(Rules.load('russian'), seed=7)\n"
        "while game.turn is not None and len(game.deal.moves) < 9:\n"
        "    advice = coach.advise(game.view(game.turn)); game = game.play(advice.best)\n"
        "    print([(str(o.action), o.value, o.margin, o.chance) for o in advice.options])"
    )
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    )
    assert one == other and one.count(b"\n") == 9


def test_a_strong_hand_bids_and_a_weak_one_is_faulted_for_it():
    assert advice_in(dealt()).best.verb == "bid"
    view = dealt("pass").view(1)
    assert str(coach.advise(view).best) == "pass"
    assert coach.grade(view, "bid 120").label == "blunder"
    with pytest.raises(IllegalAction):
        coach.grade(view, "bid 95")


def test_early_in_a_game_a_value_is_the_lead_in_points():
    game = dealt("bid 100, pass, pass", **{"penalties.write_offs": None})
    assert advice_in(game).option(game.legal_actions()[-1]).value == -100 - 50


def test_giving_up_is_valued_with_the_penalty_that_is_due_or_nearer():
    game = dealt("bid 100, pass, pass")
    values = [advice_in(game).option(game.legal_actions()[-1]).value]
    strict = dealt("bid 100, pass, pass", **{"penalties.write_offs": {"every": 1}})
    values.append(advice_in(strict).option(strict.legal_actions()[-1]).value)
    # The first also takes a step towards the penalty, which has its price.
    assert -100 - 50 - 40 < values[0] < -100 - 50 and values[1] == -100 - 120 - 50


READY = "bid 100, pass, pass, give 10D 1, give 10C 2"


def test_a_sure_hand_raises_unless_the_barrel_or_the_target_makes_that_pointless():
    assert advice_in(dealt(READY)).best.number >= 200
    on_barrel = advice_in(dealt(READY, totals=[880, 0, 0]))
    values = {option.action.number: option.value for option in on_barrel.options}
    assert values[115] < 0 < values[120] == max(values.values())


def test_a_locked_defender_expects_no_points():
    actions = "pass, pass, give 10C 0, give JS 1, contract 100, play AS"
    hands = (WEAK, MIDDLING.replace("JS", "AC"), STRONG.replace("AC", "JS"))
    game = dealt(actions, (hands[1], hands[0], hands[2]), **{"game.lock": 800}, totals=[810, 0, 0])
    assert all(option.own <= 0 for option in advice_in(game).options)


def test_the_last_tricks_are_listed_and_a_made_contract_is_certain():
    game = dealt(f"{READY}, contract 100")
    while len(game.deal.tricks) < 6:
        game = game.play(advice_in(game).best)
    advice = advice_in(game)
    assert advice.method == "listed"
    assert {(option.margin, option.chance) for option in advice.options} == {(0, 1)}


def test_a_rule_beyond_the_search_is_played_out_and_the_advice_says_so():
    advice = advice_in(dealt(f"{READY}, contract 100", **{"marriages.drowned": True}))
    assert advice.method == "playouts" and "do not cover" in words.say(advice.how)


def test_the_rival_is_the_strongest_clearly_worse_move_and_why_names_both():
    hands = ("AH KH QH 9D 9C 9S JD", "10H AD 10D JH JC QS KC", "9H KD QD AC 10C KS QC")
    game = dealt("bid 100, pass, pass, give 9S 1, give 9C 2, contract 130", hands, "JS AS 10S")
    view, advice = game.view(0), advice_in(game)
    worse = [
        option for option in advice.options if option.action not in (advice.best, *advice.equals)
    ]
    assert advice.rival == max(worse, key=lambda option: option.value).action
    assert advice.best.card in str(advice.why) and advice.rival.card in str(advice.why)
    assert coach.explain(view, advice.best) == advice.why
    assert coach.grade(view, "play QH").label == "blunder"
    assert "QH breaks up KH and QH" in str(coach.explain(view, "play QH"))
    with pytest.raises(IllegalAction, match="play AD"):
        coach.explain(view, "play AD")


def test_moves_that_all_tie_have_no_rival():
    game = dealt(f"{READY}, contract 100")
    while len(game.deal.tricks) < 6:
        game = game.play(advice_in(game).best)
    advice = advice_in(game)
    assert advice.rival is None and "does not matter" in str(advice.why)


def test_a_lessons_position_is_advised_for_whoever_is_to_act():
    start = Position(STRONG)
    assert coach.advise(start) == coach.advise(start.game.view(0))
    assert coach.grade(start, "pass").option.reason == coach.explain(start, "pass")
    with pytest.raises(ValueError, match="not your turn"):
        coach.advise(start.game.view(1))


def test_touching_cards_differ_by_their_points_alone():
    hands = ("AH 10H KH QH AD 10D AC", "9H JH 9D JD 9C JC 9S", MIDDLING)
    advice = advice_in(dealt(f"{READY}, contract 100, play AH", hands))
    assert advice.rival is None and advice.options[1].loss <= 5


@pytest.mark.parametrize("rules", ["russian", "two-player-b", "polish-kurnik-two", "polish"])
def test_every_gift_that_is_graded_has_been_played_out_with_its_partner(rules):
    game = next(game for game in games_at(rules, deals=4) if game.view(0).phase == "exchange")
    view = game.view(game.turn)
    evidence = evidence_for(view)
    for action in (each for each in view.actions if each.card):
        played = evidence.lines(action)
        (partner,) = (each for each in evidence.sequel(action) if each.card)
        assert len(played.turns) >= 100 and partner in game.play(action).legal_actions()
        for part in (action, partner):
            holder = part.value if part.verb == "give" else -1
            assert (played.holders[:, part.card.place] == holder).all()


@pytest.mark.parametrize(
    ("own", "chance", "label"), [(20, 0.9, "mistake"), (35, 0.9, "fine"), (20, 0.4, "fine")]
)
def test_a_defender_is_not_faulted_for_serving_the_other_aim(own, chance, label):
    view = dealt(f"{READY}, contract 100, play AH").view(1)
    advice = coach.advise(view)
    best, other = advice.options
    options = (
        best._replace(own=30, chance=0.5),
        other._replace(own=own, chance=chance, loss=30, loss_margin=5),
    )
    assert label_of(view, advice._replace(options=options), other.action) == label


def test_importing_the_coach_does_not_load_the_compiler():
    script = "import sys, thousand.coach, thousand.solver; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize("totals", [(880, 620, 840), (300, 510, 525)])
def test_a_jump_in_a_defenders_total_is_not_taken_for_a_slope(totals):
    """Clara may reach the barrel, or 555. Neither can happen more than once in a deal."""
    hand, talon = "J♥ 9♥ J♦ 9♦ J♣ 9♣ 9♠", "10♥ 10♣ J♠"
    game = Position(hand, talon=talon, dealer=0, moves="pass, pass", totals=totals).game
    for option in coach.advise(game.view(0)).options:
        assert -121 <= option.own <= -60 and option.value <= 0
        assert 0 < option.win_chance < win_chances(game.rules, [game.standing])[0, 0]


@pytest.mark.parametrize(("own_total", "rivals_may_bid"), [(0, False), (-50, True)])
def test_rivals_below_zero_are_expected_to_bid_only_when_the_rules_let_them(
    own_total, rivals_may_bid
):
    rules = {"auction.negative_barred": True, "auction.forced": "none"}
    game = dealt(hands=(WEAK, STRONG, MIDDLING), totals=[own_total, -50, -50], **rules)
    assert (len(game.play("pass").legal_actions()) > 1) == rivals_may_bid
    view = game.view(0)
    limits = AuctionModel(view, Layouts(view), 64).limit(1)
    assert (limits.max() >= 0) == rivals_may_bid
