"""The coached games' cards and scores bring their ideas, and their words are true."""

import re
from functools import partial
from random import Random

import pytest

from tests.support.coached import by_rule_of_thumb, passing, played_out
from tests.support.random_rules import random_rules
from thousand import Rules, coach
from thousand.engine.contracts import Contract
from thousand.engine.deal import Ending
from thousand.engine.outcome import Haul, Outcome
from thousand.engine.scoring import settle
from thousand.practice.coached_games import (
    COACHED_GAMES,
    CONTRACT,
    DEFENCE,
    FINISH,
    RIVAL,
    THIRD,
    declarer_of,
    games_under,
    last_stop,
)
from thousand.practice.game import SEAT
from thousand.rules.templates import built_ins
from thousand.teaching.course_rules import COURSES
from thousand.ui.course.coached_text import account, situation

OFFERED = (*COURSES, "ukrainian")
NAMES = ["You", "Boris", "Clara"]

each_game = pytest.mark.parametrize("coached", COACHED_GAMES.values(), ids=list(COACHED_GAMES))


def advised(view):
    return coach.advise(view).best


def cheapest(view):
    if view.phase != "play":
        return passing(view)
    return min(view.actions, key=lambda action: view.rules.cards.points.of[action.card.rank])


def test_the_built_ins_that_have_them():
    assert {name for name in built_ins() if games_under(Rules.load(name))} == set(OFFERED)


@pytest.mark.parametrize(
    "change",
    [
        {"game.exact": True},
        {"game.lock": 350},
        {"barrel.at": 750},
        {"marriages.values": [0, 0, 20, 20]},
    ],
    ids=str,
)
def test_rules_that_spoil_a_score_or_a_goal_have_none(change):
    rules = Rules.load("russian-common")
    assert games_under(rules.changed({"game.dump_truck": None}))
    assert not games_under(rules.changed(change))


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("name", OFFERED)
def test_following_the_coach_reaches_the_goal(coached, name):
    done = played_out(coached.start(Rules.load(name)), advised)
    assert coached.is_reached(done)
    assert declarer_of(done) == (RIVAL if coached is DEFENCE else SEAT)


@pytest.mark.slow
@pytest.mark.parametrize("name", COURSES)
def test_a_defender_who_passes_and_then_follows_the_coach_feeds_and_reaches_the_goal(name):
    done = played_out(DEFENCE.start(Rules.load(name)), partial(passing, otherwise=advised))
    assert DEFENCE.is_reached(done)
    fed = [
        trick.cards[trick.seats.index(SEAT)] for trick in done.deal.tricks if trick.winner == THIRD
    ]
    assert {"A", "10"} & {card.rank for card in fed}


@pytest.mark.parametrize("name", COURSES)
def test_a_defender_who_always_plays_the_cheapest_card_loses_the_game(name):
    done = played_out(DEFENCE.start(Rules.load(name)), cheapest)
    assert done.score.standing.winners == (RIVAL,)
    assert account(DEFENCE, done, NAMES)[1] == "Boris has won the game."


@each_game
@pytest.mark.parametrize("name", COURSES)
def test_careless_cards_can_miss_the_goal(coached, name):
    rng, game = Random(1), coached.start(Rules.load(name))

    def careless(view):
        return rng.choice(view.actions) if view.phase == "play" else by_rule_of_thumb(view)

    assert not all(coached.is_reached(played_out(game, careless)) for _try in range(6))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("russian", "barrel at 880, where small scores gain you nothing. Score 120 "),
        ("russian-common", "at 880, where defending gains you nothing. Make a contract of 120 "),
        ("ukrainian-lviv", "at 900, where defending gains you nothing. Make a contract of 100 "),
        (
            "polish-kurnik",
            "900, and from 800 up you gain only as declarer. Make a contract of 100 ",
        ),
    ],
)
def test_the_last_game_says_how_to_win_under_each_course(name, words):
    assert words in situation(FINISH, FINISH.start(Rules.load(name)))


def test_with_neither_barrel_nor_lock_any_points_win():
    rules = Rules.load("polish-kurnik").changed({"game.lock": None})
    assert games_under(rules)
    assert situation(FINISH, FINISH.start(rules)) == "You have 900. Score 100 more, and you win."


def settled(game, declarer, contract, points):
    """The standing after a deal in which the seats took these points."""
    hauls = tuple(Haul(each, tricks=2) for each in points)
    outcome = Outcome(Ending.PLAYED, Contract(declarer, contract, contract), hauls)
    return settle(game.rules, game.standing, outcome).standing


def check_openings(rules):
    gap = rules.game.target - last_stop(rules)
    assert not CONTRACT.start(rules).standing.anyone_is_held(rules)
    defence, finish = DEFENCE.start(rules), FINISH.start(rules)
    assert settled(defence, RIVAL, gap, (10, gap + 10, 10)).winners == (RIVAL,)
    assert ("barrel" in situation(DEFENCE, defence)) == defence.standing.of(RIVAL).on_barrel
    said = situation(FINISH, finish)
    assert ("barrel" in said) == finish.standing.of(SEAT).on_barrel
    assert settled(finish, SEAT, gap, (gap + 10, 10, 10)).winners == (SEAT,)
    as_defender = settled(finish, THIRD, 100, (gap + 10, gap + 10, 110))
    assert (as_defender.totals(rules)[SEAT] > finish.totals[SEAT]) == ("Score" in said)


def check_closing(coached, done):
    result, consequence = account(coached, done, NAMES)
    if figures := re.findall(r"\d+", result):
        promised, taken = map(int, figures)
        assert (taken >= promised) == done.score.made
    praise = {
        CONTRACT: "You are now",
        DEFENCE: "His contract failed",
        FINISH: "You have won",
    }[coached]
    assert ("won the game" in consequence) == bool(done.score.standing.winners)
    if coached is FINISH or not done.score.standing.winners:
        assert consequence.startswith(praise) == coached.is_reached(done)


@pytest.mark.slow
def test_under_any_rules_that_have_them_nothing_false_is_said():
    rng = Random(1)
    candidates = [*map(Rules.load, built_ins()), *(random_rules(rng) for _each in range(1000))]
    offered = [rules for rules in candidates if games_under(rules)]
    assert len(offered) > 30
    for rules in offered:
        check_openings(rules)
        for coached in games_under(rules):
            for choose in (by_rule_of_thumb, passing, lambda view: rng.choice(view.actions)):
                check_closing(coached, played_out(coached.start(rules), choose))
