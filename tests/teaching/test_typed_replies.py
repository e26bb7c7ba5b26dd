"""A wrong number gets the reply that is about that very mistake."""

import pytest

from tests.teaching.test_exercises import reply
from thousand.lesson import Count, Result, ScoreLine
from thousand.teaching.course import shipped_course

COURSE = shipped_course()


@pytest.mark.parametrize(
    ("lesson", "step", "typed"),
    [
        ("06-scoring", 7, -100),
        ("06-scoring", 7, -220),
        ("06-scoring", 9, 35),
        ("06-scoring", 10, 140),
        ("06-scoring", 11, 125),
        ("06-scoring", 12, 110),
        ("07-variations", 9, 50),
    ],
)
def test_the_deals_score_is_not_the_total(lesson, step, typed):
    right, said = reply(COURSE.lesson(lesson).steps[step - 1].task, str(typed))
    assert not right and said.startswith(("That is for this deal alone", "That is the change"))


def test_the_total_is_not_the_deals_score():
    task = ScoreLine(Result(100, (100, 10, 10)), totals=(200, 0, 0), ask="?")
    assert reply(task, "300")[1].startswith("That is the new total")


@pytest.mark.parametrize(
    ("rounded", "rules", "typed", "said"),
    [
        (True, "russian", 23, "That is the exact sum"),
        (True, "russian", 20, "Check your rounding: it goes to the nearest 5"),
        (True, "polish-kurnik", 25, "Check your rounding: it goes to the nearest 10"),
        (False, "russian", 25, "Give the exact sum"),
        (True, "russian", 30, "Count again"),
        (False, "russian", 24, "Count again"),
    ],
)
def test_only_a_wrong_count_is_told_to_count_again(rounded, rules, typed, said):
    task = Count(cards="A♥ 10♥ J♥", rounded=rounded, rules=rules, ask="?")
    assert said in reply(task, str(typed))[1]


def test_the_first_lessons_use_no_house_rules_and_mention_no_counter():
    for step in (step for name in [*COURSE.openings][:5] for step in COURSE.lesson(name).steps):
        assert step.task.rules == step.task.rules.load("russian"), step.id
        assert "no-win" not in [line.reason.id for line in getattr(step.task, "lines", ())]
