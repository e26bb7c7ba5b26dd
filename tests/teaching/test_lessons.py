"""A teacher's copy of a lesson follows its cards."""

import re

import pytest

from thousand import Rules
from thousand.parsing.files import shipped
from thousand.teaching.notebooks import read_lesson

FIRST = shipped("lessons") / "01-the-cards.ipynb"


def test_the_figures_in_the_first_lessons_prose_are_the_rules():
    cards, lesson = Rules.load("russian").cards, read_lesson(FIRST)
    table = next(step for step in lesson.steps if step.id == "points").prose[0].splitlines()
    ranks, points = (re.findall(r"\w+", row) for row in (table[-3], table[-1]))
    assert tuple(ranks) == cards.order
    assert [int(each) for each in points] == [cards.points.of[rank] for rank in ranks]
    assert f"{', '.join(points[:-1])} and {points[-1]} points" in lesson.closing[1]
    assert (
        f"{cards.total // 4} points, so the whole deck holds {cards.total}"
        in lesson.steps[-1].task.why
    )


def copy_with(tmp_path, old, new):
    copy = tmp_path / "club.ipynb"
    copy.write_text(FIRST.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    return copy


def test_changing_a_hand_changes_the_answer(tmp_path):
    lesson = read_lesson(copy_with(tmp_path, "10♠ Q♠", "A♠ Q♠"))
    assert lesson.steps[3].task.solution() == ["AS"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("10♠ Q♠", "8♠ Q♠", "cell 11: “8♠” is not a card"),
        ("PickSuit(", "PickSiut(", "cell 7: NameError"),
        ("PickSuit(", "PickSuit((", "cell 7: SyntaxError"),
        ("# The cards", "The cards", "must open with"),
        ('"cells"', '"sells"', "not a Jupyter notebook"),
    ],
)
def test_a_mistake_in_a_copy_is_placed(tmp_path, old, new, said):
    with pytest.raises(ValueError, match=said):
        read_lesson(copy_with(tmp_path, old, new))
