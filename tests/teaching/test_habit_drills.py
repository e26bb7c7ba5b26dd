"""An exercise on a difference is right by the old habit at home, and wrong at their table."""

from itertools import permutations
from random import Random

import pytest

from tests.support.random_rules import random_rules
from thousand import Rules
from thousand.engine.duties import Turn, playable
from thousand.engine.scoring import settle
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import built_ins
from thousand.teaching.attempt import ANSWER, HINT, Attempt
from thousand.teaching.drills.habits import SEARCHES, trap
from thousand.teaching.pick_in_hand import PickLegal
from thousand.teaching.score_line import ScoreLine
from thousand.ui.compare.habit_panel import HabitPanel
from thousand.ui.kit.component import Event
from thousand.variants.differences import differences

RUSSIAN, COMMON, KURNIK = map(Rules.load, ("russian", "russian-common", "polish-kurnik"))
FOR_THREE = [name for name in built_ins() if Rules.load(name).layout.seats == 3]
OTHER_TABLES = [
    ("russian", "polish-kurnik-four"),
    ("polish-kurnik-two", "ukrainian-lviv"),
    ("russian-common", "two-player-a"),
    ("four-player-a", "russian-common"),
    ("polish-kurnik", "four-player-b"),
]
ALWAYS_DRILLED = {
    *("tricks.beat", "tricks.overtrump", "auction.step", "auction.cap", "auction.forced"),
    *("talon.contract_cap", "talon.write_off", "talon.write_off_on_barrel", "deal.four_nines"),
    *("marriages.needs_trick", "marriages.trump_from", "scoring.round_to", "penalties.no_wins"),
    *("scoring.round_declarer", "barrel.at", "barrel.tries", "barrel.exit", "barrel.collision"),
    "game.lock",
}


def check_trap(found, known, theirs):
    task, at_home, setting = found.task, found.at_home, found.setting
    assert task.rules.settings()[setting] == theirs.settings()[setting]
    assert at_home.rules.settings()[setting] == known.settings()[setting]
    assert found.habit and type(task) is type(at_home)
    for answer in found.habit:
        assert Attempt(at_home).after(ANSWER, answer).verdict.right
        panel = HabitPanel(found, theirs, lambda response: None)
        panel.handle(Event(do="answer", value=answer))
        assert panel.attempt.wrong_answers == 1
        assert "Old habit!" in (html := panel.render()) and CATALOGUE[setting].title in html
    attempt = Attempt(task)
    for _step in range(8):
        for _hint in range(4):
            attempt = attempt.after(HINT)
        if not attempt.solved:
            attempt = attempt.after(ANSWER, attempt.hint.answer)
    assert attempt.solved and not attempt.wrong_answers
    panel.attempt = attempt
    assert "Right!" in panel.render()


def check_with_the_engine(found, known):
    """Against the rules from home as they are, where the table is the same."""
    task = found.task
    if isinstance(task, PickLegal):
        assert found.habit <= set(playable(task.cards, Turn(known, task.trick)))
    if isinstance(task, ScoreLine) and not task.before.of(0).frozen:
        total = settle(known, task.before, task.outcome).standing.of(0).total
        assert found.habit == {str(total - task.before.of(0).total * (task.asks == "score"))}


@pytest.mark.slow
@pytest.mark.parametrize(("home", "away"), [*permutations(FOR_THREE, 2), *OTHER_TABLES])
def test_between_built_ins(home, away):
    known, theirs = Rules.load(home), Rules.load(away)
    for setting in (each.setting for each in differences(known, theirs)):
        found = trap(known, theirs, setting, 1)
        if home in FOR_THREE and away in FOR_THREE:
            assert found or setting not in ALWAYS_DRILLED, setting
        if found:
            check_trap(found, known, theirs)
        if found and known.sides == theirs.sides == 3:
            check_with_the_engine(found, known)


@pytest.mark.parametrize("seed", range(3))
def test_between_house_rules(seed):
    known, theirs = (random_rules(Random(f"{seed}{side}")) for side in "ab")
    found = [trap(known, theirs, each.setting, 0) for each in differences(known, theirs)]
    assert any(found)
    for each in filter(None, found):
        check_trap(each, known, theirs)


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("cards.order", ["A", "K", "Q", "J", "10", "9"]),
        ("cards.points", {"A": 10, "10": 10, "K": 5}),
        ("deal.three_nines", "mandatory"),
        ("deal.four_jacks", "optional"),
        ("deal.weak_hand", "loose"),
        ("auction.minimum", 110),
        ("auction.high_step", None),
        ("auction.marriage_needed_from", 120),
        ("auction.negative_barred", True),
        ("marriages.values", {"S": 50}),
        ("marriages.announce", "from-hand"),
        ("marriages.one_trump", True),
        ("tricks.trump", "no"),
        ("scoring.actual_points", True),
        ("scoring.pooled_defence", True),
        ("scoring.failed_contract_to", "each"),
        ("penalties.bolts", None),
        ("penalties.write_offs", None),
        ("penalties.crosses", {"every": 2, "points": 120}),
        ("barrel.fall", 100),
        ("barrel.third_fall_to_zero", False),
        ("barrel.overshoot", True),
        ("barrel.pit", 700),
        ("game.exact", True),
        ("game.dump_truck", {"negative": False}),
    ],
)
def test_one_house_rule_in_both_directions(setting, value):
    for known, theirs in permutations((RUSSIAN, RUSSIAN.changed({setting: value}))):
        check_trap(trap(known, theirs, setting, 0), known, theirs)


@pytest.mark.parametrize(
    ("known", "theirs", "setting", "habit", "right"),
    [
        (RUSSIAN, COMMON, "auction.forced", "dealer", "forehand"),
        (KURNIK, Rules.load("polish"), "auction.forced", "forehand", "nobody"),
        (KURNIK, COMMON, "marriages.needs_trick", "yes", "no"),
        (RUSSIAN, COMMON, "talon.write_off_on_barrel", "yes", "no"),
        (COMMON, RUSSIAN, "deal.four_nines", "yes", "no"),
        (RUSSIAN, COMMON, "auction.high_step", "no", "yes"),
        (RUSSIAN, Rules.load("ukrainian"), "talon.write_off", "yes", "no"),
    ],
)
def test_what_the_rules_say(known, theirs, setting, habit, right):
    found = trap(known, theirs, setting, 3)
    assert (found.habit, found.task.solution()) == ({habit}, [right])


def test_an_old_trump_takes_a_marriage_only_where_trump_changes_later():
    found = trap(COMMON, RUSSIAN, "marriages.trump_from", 2)
    led = found.task.cards[0]
    assert led.rank in "KQ" and found.task.wanted[0].suit is not led.suit
    assert [card.suit for card in found.habit] == [led.suit]
    assert "tk-fact" not in HabitPanel(found, RUSSIAN, print).render()


def test_a_counter_starts_again_after_their_earlier_penalty():
    theirs = RUSSIAN.changed({"penalties.bolts.every": 2})
    for seed in range(8):
        task = trap(RUSSIAN, theirs, "penalties.bolts", seed).task
        charged = any(line.reason.id == "bolt" and line.points for line in task.lines)
        assert charged == (task.ask.values["n"] == 1)


def test_the_rules_from_home_without_their_lock_are_enough_for_an_exercise_on_it():
    learnt = KURNIK.changed({"game.lock": None})
    for seed in range(8):
        task = trap(KURNIK, COMMON, "game.lock", seed).task
        assert settle(learnt, task.before, task.outcome).standing.of(0).total == task.total


def test_a_seed_gives_one_exercise_and_the_next_gives_another():
    first, again, other = (trap(KURNIK, COMMON, "tricks.beat", n).task.hand for n in (7, 7, 8))
    assert first == again != other


def test_only_real_settings_are_searched():
    assert set(SEARCHES) <= set(CATALOGUE)
    assert trap(RUSSIAN, COMMON, "game.tie", 0) is None
