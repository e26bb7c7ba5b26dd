"""Which habit a fault is filed under, and where each habit leads."""

import re
from pathlib import Path

import pytest

from tests.support.game_tables import RUSSIAN
from tests.support.reports import played
from tests.support.tables import GIFTS, WON_AUCTION, dealt
from thousand.coach.reasons import marriage_causes, motives, roles, topics
from thousand.coach.reasons.explanation import Explanation
from thousand.coach.reasons.joining import both
from thousand.engine.actions import parse_action
from thousand.practice.fault_habits import habit_of
from thousand.practice.grading import grades_of
from thousand.practice.habits import HABITS
from thousand.teaching.drills import why_not
from thousand.teaching.skills import SKILLS

ROOT = Path(__file__).parents[2]
NAMING = f"{WON_AUCTION}, {GIFTS}"
LEADING = f"{NAMING}, contract 120"
MAY_MARRY = f"{LEADING}, play AS, play JS, play KS"

FAULTS = [
    ("", "bid 120", "pass", topics.COUNT, "bidding-high"),
    ("", "bid 120", "bid 100", topics.BOMBA, "bidding-high"),
    ("", "bid 100", "bid 120", topics.COUNT, "bidding-low"),
    ("", "pass", "bid 100", topics.COUNT, "passing"),
    ("", "pass", "bid 100", topics.BOMBA, "passing-with-bomba"),
    ("", "pass", "bid 120", topics.TOTALS, "ignoring-totals"),
    ("", "bid mizere", "pass", topics.NAMED, None),
    ("", "blind 120", "look", topics.BLIND, None),
    ("", "pass", "contra", topics.STAKE, None),
    ("", "pass", "announce H", topics.KEEP_MARRIAGE, "not-announcing"),
    (WON_AUCTION, "write-off", "give 9D 1", topics.GIVING_UP, "writing-off"),
    (WON_AUCTION, "give 9D 1", "write-off", topics.GIVING_UP, "playing-on"),
    (WON_AUCTION, "give KH 1", "give 9D 1", topics.KEEP_MARRIAGE, "giving-marriage"),
    (WON_AUCTION, "give AS 1", "give 9D 1", topics.KEEP_WINNER, "giving-tricks"),
    (WON_AUCTION, "give QS 1", "give 9D 1", topics.RISKY_GIFT, "giving-tricks"),
    (WON_AUCTION, "give JS 1", "give 9D 1", topics.GUARD, "giving-guard"),
    (WON_AUCTION, "discard 9D", "discard QS", topics.DISCARD, None),
    (NAMING, "contract 200", "contract 150", topics.COUNT, "contract-high"),
    (NAMING, "contract 100", "contract 150", topics.COUNT, "contract-low"),
    (LEADING, "play KH", "play AS", topics.KEEP_MARRIAGE, "breaking-marriage"),
    (LEADING, "play 9C", "play AS", topics.ENTRY, "losing-entry"),
    (LEADING, "play 9C", "play AS", topics.CASH_FIRST, "losing-lead"),
    (LEADING, "play 9C", "play AS", topics.TAKE_NOW, "holding-back"),
    (LEADING, "play QS", "play AS", topics.KEEP_WINNER, "wasting-winner"),
    (LEADING, "play 9C", "play AS", topics.GUARD, "unguarding"),
    (LEADING, "play 9C", "play AS", topics.TRUMPS, "getting-trumped"),
    (LEADING, "play QS", "play 9C", topics.OWN_TRUMPS, "idle-trumps"),
    (LEADING, "play 9C", "play AS", topics.STOP_MARRIAGE, "allowing-marriage"),
    (LEADING, "play QS", "play 9C", topics.POINTS, "losing-points"),
    (LEADING, "play QS", "play 9C", topics.TEAMWORK, "playing-alone"),
    (LEADING, "play QS", "play 9C", topics.MIXED, None),
    (LEADING, "play AS", "play 9C", topics.AIM, None),
    (MAY_MARRY, "play KH", "marry KH", topics.KEEP_MARRIAGE, "not-announcing"),
    (MAY_MARRY, "play AH", "marry KH", topics.KEEP_MARRIAGE, "not-announcing"),
    (MAY_MARRY, "marry KH", "play AH", topics.CASH_FIRST, "announcing-early"),
]
MENTIONS = [
    (
        WON_AUCTION,
        "give QS 1",
        "give 9D 1",
        topics.RISKY_GIFT,
        marriage_causes.COMPLETES,
        "giving-half",
    ),
    (NAMING, "contract 120", "contract 125", topics.TOTALS, motives.MAKING_HITS, "ignoring-truck"),
    (LEADING, "play QS", "play 9C", topics.POINTS, roles.DEFENDER, None),
]


def filed(actions, made, best, topic, phrase=topics.ASK_TOTAL, chance=0.6):
    game, flaw = dealt(actions=actions), both(topics.ASK_WINNER(), phrase())
    made, best = parse_action(made), parse_action(best)
    why = Explanation(flaw, flaw, topic)
    return habit_of(game.view(game.turn), made, best, why, {made: chance, best: chance})


@pytest.mark.parametrize("case", [*FAULTS, *MENTIONS])
def test_a_fault_is_filed_by_its_phase_direction_and_cause(case):
    *fault, habit = case
    assert filed(*fault) == habit


def test_a_fault_that_no_count_would_prevent_is_not_put_down_to_the_count():
    assert filed("", "bid 120", "pass", topics.COUNT, chance=0.95) is None
    assert filed("", "pass", "bid 120", topics.COUNT, chance=0.1) is None


def test_every_habit_can_be_found():
    assert {case[-1] for case in (*FAULTS, *MENTIONS)} == {*HABITS, None}


@pytest.mark.parametrize(
    ("actions", "habit"),
    [
        ("pass", "passing"),
        (f"{WON_AUCTION}, write-off", "writing-off"),
        (f"{WON_AUCTION}, give KH 1", "giving-marriage"),
        (f"{NAMING}, contract 300", "contract-high"),
        (f"{NAMING}, contract 100", "contract-low"),
        (f"{LEADING}, play KH", "breaking-marriage"),
    ],
)
def test_the_coach_finds_the_habit_of_a_plain_fault(actions, habit):
    (done,) = played(dealt(actions=actions)).finished
    grades = grades_of(done, (0,))
    assert grades.habits[actions.count(",")] == habit
    assert {*grades.habits} <= {each.move for each in grades.decisions if each.cost}


def test_each_habit_has_its_lesson_its_drill_and_its_row_in_the_docs():
    docs = (ROOT / "docs/learning/after-a-game.md").read_text(encoding="utf-8").lower()
    for habit in HABITS.values():
        assert (ROOT / "lessons" / f"{habit.lesson}.ipynb").is_file()
        assert not why_not(habit.drill, RUSSIAN)
        row = rf"{habit.title}.* \| {int(habit.lesson[:2])} \| {SKILLS[habit.drill].title} \|"
        assert re.search(row.lower(), docs), habit.title
