"""Every skill under every built-in gives drills that can be failed, solved and drawn."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tests.support.random_rules import random_rules
from tests.support.screen import Screen
from thousand import Rules, coach
from thousand.engine.actions import Action
from thousand.engine.duties import Turn, playable
from thousand.engine.scoring import settle
from thousand.rules.templates import built_ins
from thousand.teaching.attempt import ANSWER, HINT, Attempt
from thousand.teaching.course_rules import COURSES
from thousand.teaching.decide import Decide
from thousand.teaching.drills import drill, why_not
from thousand.teaching.drills.catalogue import KINDS
from thousand.teaching.pick_in_hand import PickLegal
from thousand.teaching.score_line import ScoreLine
from thousand.teaching.skills import SKILLS
from thousand.teaching.typed_numbers import NumberTask
from thousand.text.phrases import Problem
from thousand.ui.course.exercises.drill_panel import DrillPanel, OneTryPanel

JUDGED = ("hand-value", "gifts", "defence", "barrel-tactics")
BY_RULE = [skill for skill in SKILLS if skill not in JUDGED]
RUSSIAN = Rules.load("russian")


def wrong_answers(task):
    """Those that the page offers first, and that the exercise turns down."""
    if isinstance(task, NumberTask):
        return [str(task.total + 5)]
    controls = Screen(DrillPanel(Attempt(task))).page.select("[data-action], [data-do=answer]")
    offered = [control.get("data-action") or control["data-value"] for control in controls]
    return [answer for answer in offered if Attempt(task).after(ANSWER, answer).missed]


def check_sound(task, skill):
    assert task.skill == skill and task.ask
    attempt = Attempt(task)
    for _step in range(12):
        for _hint in range(4):
            attempt = attempt.after(HINT)
        if not attempt.solved:
            attempt = attempt.after(ANSWER, attempt.hint.answer)
    assert attempt.solved and not attempt.wrong_answers
    assert "Right!" in DrillPanel(attempt).render()
    wrong = Attempt(task).after(ANSWER, wrong_answers(task)[0])
    assert "Not quite." in OneTryPanel(wrong, hints=False).render()


@pytest.mark.slow
@pytest.mark.parametrize("name", built_ins())
def test_each_kind_of_each_skill_that_the_rules_judge(name):
    rules = Rules.load(name)
    for skill in (skill for skill in BY_RULE if not why_not(skill, rules)):
        for seed in range(sum(bool(kind.fits(rules)) for kind in KINDS[skill]) or 4):
            check_sound(drill(skill, rules, seed), skill)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("skill", "name", "seed"),
    [
        ("hand-value", "russian", 1),
        ("hand-value", "two-player-a", 0),
        ("gifts", "russian", 0),
        ("gifts", "polish-kurnik-two", 2),
        ("defence", "russian", 1),
        ("defence", "four-player-a", 0),
        ("barrel-tactics", "russian", 0),
        ("barrel-tactics", "polish-kurnik", 3),
    ],
)
def test_the_coach_agrees_with_a_judged_drill(skill, name, seed):
    task = drill(skill, Rules.load(name), seed)
    check_sound(task, skill)
    task.check_key()
    options = coach.advise(task.view).options
    for answer in wrong_answers(task):
        meant = [option for option in options if answer in (str(option.action), option.action.card)]
        assert all(option.loss - option.loss_margin >= 6 for option in meant)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "seed"), [("russian", 212), ("polish-kurnik", 100)])
def test_a_nine_may_go_wherever_the_jack_of_its_suit_may(name, seed):
    task = drill("gifts", Rules.load(name), seed)
    for plan in task.plans:
        for jack in (card for card in plan if card[0] == "J"):
            nine = f"9{jack[1]}"
            assert nine not in task.cards or nine in plan or plan - {jack} | {nine} in task.plans


@pytest.mark.slow
@pytest.mark.parametrize(
    ("skill", "name", "seed"),
    [
        ("defence", "polish-kurnik", 102),
        ("defence", "russian", 103),
        ("barrel-tactics", "russian", 100),
    ],
)
def test_the_right_answer_is_argued_for_and_each_wrong_one_against(skill, name, seed):
    task = drill(skill, Rules.load(name), seed)
    right = Attempt(task).after(ANSWER, task.solution()[0]).verdict
    found = right.comparison.result()
    assert found.better == task.right[0] and found.worse not in (None, *task.right)
    for answer in wrong_answers(task):
        wrong = Attempt(task).after(ANSWER, answer).verdict
        assert not set(map(str, wrong.says)) & set(map(str, right.says))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_house_rules(seed):
    rules = random_rules(Random(seed))
    for skill in (skill for skill in BY_RULE if not why_not(skill, rules)):
        check_sound(drill(skill, rules, seed), skill)


def test_a_seed_gives_one_exercise_and_the_next_gives_another():
    for skill in BY_RULE:
        first, again, other = (
            DrillPanel(Attempt(drill(skill, RUSSIAN, seed))).render() for seed in (7, 7, 8)
        )
        assert first == again != other


def test_what_has_no_meaning_is_not_offered():
    left_out = {
        (name, skill)
        for name in built_ins()
        for skill in SKILLS
        if why_not(skill, Rules.load(name))
    }
    without_talon = ("polish", "two-player-a", "four-player-a")
    assert left_out == {(name, skill) for name in without_talon for skill in ("talon", "gifts")}
    flat = Rules.load("polish-kurnik").changed({"game.lock": None})
    for skill in ("barrel", "barrel-tactics"):
        with pytest.raises(Problem, match="no barrel and no lock"):
            drill(skill, flat, 0)


@pytest.mark.parametrize("name", built_ins())
def test_a_variation_is_set_at_another_table_and_gives_the_answer_at_ones_own(name):
    own = Rules.load(name)
    for seed in range(6):
        task = drill("variations", own, seed)
        theirs, setting = task.rules, task.turns_on
        assert theirs.table == own.table
        assert name not in COURSES or theirs.name in set(COURSES) - {name}
        assert own.settings()[setting] != theirs.settings()[setting]
        named = Rules.load(theirs.name).settings()
        assert theirs.name == name or theirs.settings()[setting] == named[setting]
        at_home = task.why.values
        if "cards" in at_home:
            cards = task.cards if isinstance(task, PickLegal) else task.hand
            assert set(at_home["cards"]) <= set(playable(cards, Turn(own, task.trick)))
            assert set(at_home["cards"]) != set(task.solution())
        elif isinstance(task, Decide):
            usual = Action(task.right[0].verb, None, at_home["number"])
            assert usual in task.offered and usual not in task.right
        elif isinstance(task, NumberTask):
            assert at_home["number"] != task.total
        else:
            assert at_home["answer"] != task.options[task.right]
        if isinstance(task, ScoreLine) and task.asks == "score":
            score = settle(own, task.before, task.outcome)
            assert score.standing.of(0).total == at_home["number"]


def test_only_a_judged_drill_loads_the_coachs_libraries():
    script = f"""
import sys
from thousand import Rules
from thousand.teaching.drills import drill
import thousand.ui.app
for skill in {BY_RULE}:
    drill(skill, Rules.load(), 1).hints()
assert not {{"numpy", "numba"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)


@pytest.mark.parametrize("skill", ["scoring", "barrel", "variations"])
def test_a_short_game_has_drills_on_the_totals(skill):
    rules = RUSSIAN.changed({"barrel.at": None, "game.target": 100})
    for seed in range(3):
        check_sound(drill(skill, rules, seed), skill)
