"""Drills agree with the lessons, and their replies with each other, under each course."""

import re

import pytest

from tests.teaching.test_drill_generators import BY_RULE, wrong_answers
from thousand import Rules
from thousand.engine.actions import PASS
from thousand.positions import Position
from thousand.teaching import moves
from thousand.teaching.attempt import ANSWER, Attempt
from thousand.teaching.course_rules import COURSES
from thousand.teaching.decide import Decide
from thousand.teaching.drills import drill
from thousand.teaching.equal_cards import equal_pairs
from thousand.teaching.give import Give
from thousand.teaching.hand_limit import limit_in, method_move
from thousand.teaching.play_a_card import Exercise

AGAINST_A_BID = re.compile("no sure entry|must bring|is only|wrong choice|But ")
NAMED = [
    ("gifts", "russian", 212),
    ("gifts", "polish-kurnik", 100),
    *(("hand-value", "russian", seed) for seed in (211, 221, 227, 229, 239)),
    ("defence", "polish-kurnik", 102),
    ("defence", "russian", 103),
    ("barrel-tactics", "russian", 100),
]
SWEEP = [
    (skill, name, 3 * n + seed)
    for skill in ("hand-value", "gifts", "defence", "barrel-tactics")
    for n, name in enumerate(COURSES)
    for seed in range(3)
]


def said(task, answer, so_far=()):
    return " ".join(map(str, task.judge(answer, so_far).says))


def sentences(text):
    return set(re.split(r"(?<=[.?]) ", text))


def check_method(task):
    """A move that the count gives is right, or else is told what the count leaves out."""
    counted = {method_move(task.view, task.offered)}
    if task.view.phase == "contract":
        counted.add(min(task.offered, key=lambda a: abs(a.number - limit_in(task.view))))
    for action in counted - set(task.right):
        assert any(task.game.totals) and "but it ignores" in said(task, str(action))


def check_equal_cards(task):
    for pair in map(set, equal_pairs(task.view)):
        if isinstance(task, Give):
            assert all(plan ^ pair in task.plans for plan in task.plans if len(plan & pair) == 1)
        else:
            assert len(pair & set(map(moves.answer_for, task.right))) != 1


@pytest.mark.slow
@pytest.mark.parametrize(("skill", "name", "seed"), NAMED + SWEEP)
def test_a_judged_drill_is_fair(skill, name, seed):
    task = drill(skill, Rules.load(name), seed)
    check_equal_cards(task)
    *first, last = task.solution()
    praise = said(task, last, first)
    assert len(sentences(praise)) > 1
    for answer in wrong_answers(task):
        assert not sentences(praise) & sentences(said(task, answer))
    if isinstance(task, Decide) and task.view.phase != "play":
        check_method(task)
        assert PASS not in task.offered or task.right == [PASS] or not AGAINST_A_BID.search(praise)


@pytest.mark.parametrize("best", ["J♦ 9♠", "9♦ 9♠"])
def test_a_written_key_accepts_the_equal_of_a_gift(best):
    position = Position("K♥ Q♥ J♦ 9♦ A♠ 10♠ 9♠", talon="A♣ K♣ Q♣", moves="bid 120, pass, pass")
    other = "9♦" if "J♦" in best else "J♦"
    task = Give(position, best=best, if_chosen={other: "Never shown."}, ask="")
    assert set(task.plans) == {frozenset(["JD", "9S"]), frozenset(["9D", "9S"])}
    assert not task.replies


def test_either_of_two_cards_that_win_is_right():
    assert set(Exercise(hand="A♠ 10♠ 9♠", trick="K♠ J♠", goal="win", ask="").right) == {"AS", "10S"}


@pytest.mark.slow
@pytest.mark.parametrize("seed", [2, 5, 11])
def test_with_no_duty_to_beat_a_defender_sometimes_ducks(seed):
    task = drill("defence", Rules.load("russian-common"), seed)
    trick = task.view.trick
    assert any(trick.would_win(card) for card in task.view.hand.of(trick.led))
    assert not any(trick.would_win(action.card) for action in task.right)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "foreign"),
    [
        ("polish-kurnik", "barrel|bolt|writ(e|ten)[ -]off|wrote off"),
        ("russian-common", "bomba|must beat|and beat"),
        ("ukrainian-lviv", "bomba|must beat|and beat"),
    ],
)
def test_no_drill_has_the_words_of_another_table(name, foreign):
    for skill in set(BY_RULE) - {"variations"}:
        for seed in range(8):
            task = drill(skill, Rules.load(name), seed)
            wrong = Attempt(task).after(ANSWER, wrong_answers(task)[0]).verdict
            hints = task.hints()
            # The third hint of a score quotes the sheet, whose words are the engine's.
            texts = [task.ask, hints[0].says, hints[1].says, hints[3].says, *wrong.says]
            assert not re.search(foreign, " ".join(map(str, texts)), re.IGNORECASE)
