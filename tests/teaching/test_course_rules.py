"""Under any rules, a step that is shown has the engine's answer and no figure that they lack."""

import re

import pytest

from tests.support.courses import ELSEWHERE, prose_of, rule_set, words_of
from thousand import Rules, coach
from thousand.rules.templates import built_ins
from thousand.teaching.attempt import ANSWER, Attempt
from thousand.teaching.course import shipped_course
from thousand.teaching.course_rules import COURSES, has_whole_course, nearest_course
from thousand.teaching.decide import Decide, PositionTask
from thousand.teaching.drills.generating import for_an_ordinary_deal
from thousand.teaching.score_line import ScoreLine
from thousand.teaching.typed_numbers import NumberTask
from thousand.text.rule_figures import rule_figures

LANDMARKS = {555, 760, 780, 800, 880, 900, 1000}
"""The totals that mean something at one of the four tables."""


def lacked_words(rules):
    """A pattern for the words of other tables."""
    give_up, penalties = rules.talon.write_off, rules.penalties
    played = {
        "barrel": rules.barrel.at,
        r"\block": rules.game.lock,
        "bomba": give_up == "bomba",
        "writes?.off|writing off|wrote off": give_up not in ("bomba", "off"),
        "bolt": penalties.bolts,
        "no-win": penalties.no_wins,
        "dump truck": rules.game.dump_truck,
        "steps of 5\\b": rules.auction.step == 5,
        "steps of 10\\b": 10 in (rules.auction.step, rules.auction.step_at(200)),
        "nearest 5\\b": rules.scoring.round_to == 5,
        "nearest 10\\b": rules.scoring.round_to == 10,
        "need not beat": rules.tricks.beat == "no",
        "must also .?beat": rules.tricks.beat != "no",
        "first win a trick|win a trick first": rules.marriages.needs_trick,
    }
    return re.compile("|".join(words for words, has in played.items() if not has), re.IGNORECASE)


def numbers_of(task):
    """The totals that an exercise itself shows or asks for."""
    if isinstance(task, ScoreLine):
        return {task.total, *task.before.totals(task.rules), *map(int, task.replies)}
    return set(task.game.totals) if isinstance(task, PositionTask) else set()


def check_words(texts, rules, allowed=()):
    text = re.sub(r"\]\(\?.*?\)", "]", " ".join(texts))
    text = re.sub(r"Tables differ on whether [\w ]+", "", text)
    assert not lacked_words(rules).search(text), text
    stated = {int(number) for number in re.findall(r"\d+", text)}
    top_of_barrel = rules.game.target - 1 if rules.barrel.at else None
    assert not (stated & LANDMARKS) - {*rule_figures(rules).values(), top_of_barrel, *allowed}, text
    assert "{" not in text


def check_step(step, rules, home):
    task, attempt = step.task, Attempt(step.task)
    assert task.rules.settings() == for_an_ordinary_deal(rules).settings()
    for answer in task.solution():
        attempt = attempt.after(ANSWER, answer)
    assert attempt.clean
    assert not any(Attempt(task).after(ANSWER, wrong).verdict.right for wrong in task.replies)
    check_words(words_of(step), rules, numbers_of(task))
    if home and words_of(home) == words_of(step) and isinstance(task, NumberTask):
        assert task.total == home.task.total, "the same words for another answer"


def check_course(rules):
    course, nearest = shipped_course(rules), shipped_course(Rules.load(nearest_course(rules)))
    assert {"01-the-cards", "02-bidding", "04-marriages", "05-tricks"} <= set(course.openings)
    for name in course.openings.keys() - {ELSEWHERE}:
        lesson, at_home = course.draft(name), {s.id: s for s in nearest.lesson(name).steps}
        assert lesson.steps, name
        check_words([lesson.opening, *prose_of(lesson.closing)], rules)
        for step in lesson.steps:
            check_step(step, rules, at_home.get(step.id))
    first = course.draft("01-the-cards").steps[0].task
    assert len(first.hand) == 1, "the first step needs no choice"


@pytest.mark.parametrize("name", built_ins())
def test_under_a_built_in(name):
    check_course(Rules.load(name))


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [range(n, n + 20) for n in range(0, 200, 20)], ids=str)
def test_under_random_rules(seeds):
    for seed in seeds:
        check_course(rule_set(seed))


def all_words(rules, name):
    lesson = shipped_course(rules).draft(name)
    texts = (text for step in lesson.steps for text in words_of(step))
    return " ".join([*texts, *prose_of(lesson.closing)])


@pytest.mark.parametrize(
    ("changes", "lesson", "new", "old"),
    [
        ({"marriages.values": [95, 85, 65, 45]}, "04-marriages", "95 85 65 45", "100 80 60 40"),
        ({"game.lock": 900}, "06-scoring", "900 910", "800 810"),
        ({"auction.minimum": 60}, "02-bidding", "60 70", "110"),
        ({"cards.points": [12, 8, 5, 3, 1, 1]}, "01-the-cards", "12 8 5", "11"),
    ],
)
def test_the_figures_in_the_prose_are_those_of_the_rules(changes, lesson, new, old):
    rules = Rules.load("polish-kurnik").changed(changes)
    numbers = set(re.findall(r"\d+", all_words(rules, lesson)))
    assert numbers >= set(new.split()) and not numbers & set(old.split())


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        *(Rules.load(name) for name in ("ukrainian", "polish-kurnik-four")),
        Rules.load("polish-kurnik").changed({"tricks.trump": "no", "game.lock": 900}),
    ],
    ids=str,
)
def test_under_other_rules_the_coach_accepts_just_the_answers_of_each_step_shown(rules):
    course = shipped_course(rules)
    tasks = [step.task for name in course.openings for step in course.lesson(name).steps]
    judged = [task for task in tasks if isinstance(task, Decide) and task.goal == "best"]
    assert len(judged) >= 5
    for task in judged:
        for action in set(task.offered) & set(task.view.actions):
            sound = coach.grade(task.view, action).label in ("forced", "best", "fine")
            assert sound == (action in task.right)


@pytest.mark.slow
def test_a_step_that_the_coach_would_answer_otherwise_is_left_out():
    course = shipped_course(Rules.load("russian").changed({"talon.write_off": "bomba"}))
    drafted, shown = (
        {step.id for step in lesson.steps}
        for lesson in (course.draft("13-barrel"), course.lesson("13-barrel"))
    )
    assert "auction" in drafted - shown and "enough" in shown


def test_the_nearest_course():
    nearest = {name: nearest_course(Rules.load(name)) for name in built_ins()}
    assert [nearest[name] for name in COURSES] == list(COURSES)
    assert nearest["polish-kurnik-two"] == "polish-kurnik" and nearest["ukrainian"] == "russian"
    assert [name for name in built_ins() if has_whole_course(Rules.load(name))] == [
        name for name in built_ins() if name in COURSES
    ]
