import pytest

from tests.support.classes import pulse
from tests.support.same_deals import by_the_coach, item_with, on_the_table, play, started, timidly
from tests.support.servers import eventually
from thousand import policy
from thousand.classroom import same_deals
from thousand.classroom.class_snapshot import ClassSnapshot
from thousand.practice import game as practice
from thousand.rules.templates import built_ins
from thousand.storage.classes import ClassRow
from thousand.storage.database import Database
from thousand.ui.classroom.deals_board import ranking_of, render_for_projector
from thousand.ui.teacher import deals as tab


@pytest.mark.parametrize("rules", built_ins())
def test_the_deals_are_fixed_by_the_seed_and_have_the_learner_in_both_roles(tmp_path, rules):
    room = ClassSnapshot(Database(tmp_path), ClassRow(1, "", "", True, {"rules": rules}, {}, 0, 0))
    boards = same_deals.shared_deals(room, item_with(seed=3, count=2))
    same_deals._shared_deal.cache_clear()
    assert same_deals.shared_deals(room, item_with(seed=3, count=3))[:2] == boards
    for board, declares in zip(boards, (True, False), strict=True):
        game = board.game
        assert game.setup.seed is None
        while game.turn is not None:
            game = game.play(policy.suggest(game.view(game.turn)))
        assert (game.deal.contract.declarer == 0) == declares


@pytest.mark.slow
def test_the_rankings_the_commonest_mistake_and_the_projector(tmp_path):
    names = ("Wise", "Timid", "<b>Shy", "Late")
    workshop, teacher, learners = started(tmp_path, *names, coached=False, level="easy")
    for name, screen, choose in zip(
        names, learners, (by_the_coach, timidly, timidly), strict=False
    ):
        play(workshop, name, screen, choose)
    assert on_the_table(workshop, "Timid").deal == on_the_table(workshop, "<b>Shy").deal

    def graded():
        pulse(teacher)
        return len(teacher.page.select("[data-role=by-decisions] tr[data-key]")) == 3

    eventually(graded)
    rows = teacher.page.select("[data-role=by-decisions] tr[data-key]")
    cells = [[cell.get_text() for cell in row.select("td, th")] for row in rows]
    assert cells[0] == ["1", "Wise", "0"]
    assert [row[:2] for row in cells[1:]] == [["2", "Timid"], ["2", "<b>Shy"]]
    points = on_the_table(workshop, "Wise").totals[0]
    assert f"Wise +{points} +{points}" in teacher.text("[data-role=by-points]")
    assert "Late 0/1" in teacher.text("[data-role=playing]")
    assert "2 learners" in teacher.text("[data-role=mistakes] li")
    assert "✗ Pass" in teacher.text("[data-role=mistakes] li")

    class_editor, item = workshop.class_editor, item_with(coached=False, level="easy")
    assert "3 of 4" in render_for_projector(
        class_editor, item
    ) and "Pass" not in render_for_projector(class_editor, item)
    teacher.press("[data-do=reveal]")
    class_editor.refresh()
    assert "Pass" in render_for_projector(class_editor, item)
    assert not any(
        name in render_for_projector(class_editor, item) for name in ("Wise", "Timid", "Shy")
    )
    teacher.press("[data-do=look]")
    assert teacher.has("[data-do=leave_review]")
    learners[1].act("continue")
    assert learners[1].has("[data-role=deals-done]") and "Wise" not in learners[1].html


def test_without_the_coach_no_message_gets_help_or_the_hidden_cards(tmp_path):
    _workshop, _teacher, (anna,) = started(tmp_path, "Anna", coached=False)
    anna.let_bots_move()
    anna.act("pass")
    anna.let_bots_move()
    before = anna.html
    for do, value in (("hint", ""), ("undo", ""), ("coach", "options"), ("menu", "sandbox")):
        anna.send({"do": do, "value": value})
        anna.send({"do": "review", "value": "1"})
        assert anna.html == before
    assert not anna.has("[data-do=hint]")
    anna.send({"do": "go", "value": "page=games&game=1"})
    assert "no such saved game" in anna.text("[data-role=error]")


def test_help_is_counted_and_a_finished_deal_stays_finished(tmp_path, monkeypatch):
    monkeypatch.setattr(practice, "grade_in_background", lambda *_: None)
    monkeypatch.setattr(tab, "GRADING_SECONDS", 0)
    workshop, teacher, (anna,) = started(tmp_path, "Anna", count=2)
    anna.let_bots_move()
    anna.whole_hint()
    play(workshop, "Anna", anna, by_the_coach)
    anna.send({"do": "undo"})
    assert on_the_table(workshop, "Anna").finished
    assert "Deal 2 of 2" in workshop.stranger("page=class", "Anna").text()

    def entry():
        pulse(teacher)
        return ranking_of(workshop.class_editor, item_with(count=2)).entries(
            workshop.class_editor.members()
        )[0]

    eventually(lambda: entry().lost is not None)
    assert (entry().lost, entry().helps, entry().finished) == (0, 1, False)
