"""Nothing that a learner has done in the same deals is lost by a teacher's press."""

import pytest

from tests.classroom.test_results import exported
from tests.support.classes import pulse
from tests.support.reports import finish_grading
from tests.support.same_deals import by_the_coach, on_the_table, play, started, timidly

POINTS = "[data-role=by-points]"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("do", "value"), [("ready", "45"), ("rules", "polish-kurnik"), ("drop", "")]
)
def test_results_outlast_a_change_of_plan(tmp_path, do, value):
    workshop, teacher, (anna,) = started(tmp_path, "Anna", coached=False, level="easy")
    play(workshop, "Anna", anna, by_the_coach)
    finish_grading()
    pulse(teacher)
    shown, plan = teacher.text(POINTS), workshop.class_editor.snapshot.plan
    cells = {cell for title, cell in exported(workshop)["Anna"].items() if "deals" in title}
    workshop.teacher("plan").send({"do": do, "value": value, "moment": "d"})
    workshop.class_editor.refresh()
    assert workshop.class_editor.snapshot.plan != plan
    assert workshop.teacher("deals", more="&deals=d").text(POINTS) == shown
    after = {cell for title, cell in exported(workshop)["Anna"].items() if "deals" in title}
    assert cells and after == cells


@pytest.mark.parametrize("change", ["level hard", "coached off"])
def test_a_deal_under_way_keeps_its_opponents_and_hints(tmp_path, change):
    workshop, teacher, (anna,) = started(tmp_path, "Anna", level="easy")
    anna.let_bots_move()
    anna.insist(by_the_coach(on_the_table(workshop, "Anna").view(0)))
    game = on_the_table(workshop, "Anna")
    teacher.send({"do": "set", "value": change})
    pulse(anna)
    anna.let_bots_move()
    assert on_the_table(workshop, "Anna").deal.moves[: len(game.deal.moves)] == game.deal.moves
    assert anna.has("[data-do=hint]") and "add another round" in teacher.text("[data-role=begun]")
    teacher.press("[data-do=add]")
    teacher.send({"do": "set", "value": change})
    assert teacher.has(f"[data-value='{change}'][aria-pressed=true]")


def test_a_round_that_nobody_has_begun_can_be_changed(tmp_path):
    _workshop, teacher, (anna,) = started(tmp_path, "Anna")
    teacher.press("[data-value='coached off']")
    pulse(anna)
    anna.let_bots_move()
    assert anna.has("[data-role=hand]") and not anna.has("[data-do=hint]")


def test_a_learners_review_stays_open_and_a_mistake_has_its_auction(tmp_path):
    workshop, teacher, (anna,) = started(tmp_path, "Anna", coached=False, level="easy")
    play(workshop, "Anna", anna, timidly)
    finish_grading()
    anna.press("[data-do=review]")
    anna.press("[data-role=decision]")
    before = anna.text("main")
    pulse(teacher)
    for control in ("[data-do=reveal]", "[data-do=start]", "[data-value='count 2']"):
        teacher.press(control)
        pulse(anna)
        anna.settle()
        assert anna.text("main") == before
    teacher.press("[data-do=reveal]")
    assert "Dealer: " in workshop.teacher(page="projector").text("[data-role=mistakes] li")
