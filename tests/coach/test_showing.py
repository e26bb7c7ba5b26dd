"""Show me plays both moves out on a layout that fits the view, and the better one ends better."""

import pytest

from tests.coach.positions import games_at
from thousand import coach
from thousand.coach.showing import side_by_side
from thousand.engine import flow
from thousand.engine.actions import parse_action
from thousand.engine.view import view_of
from thousand.positions import Position

MOVES = "bid 110, pass, pass, give 9D 1, give JD 2, contract 110"


def check(view, better, worse, shown):
    assert shown.better.positions[0] == shown.worse.positions[0]
    for line, action in ((shown.better, better), (shown.worse, worse)):
        first, end = line.positions[0], line.positions[-1]
        assert view_of(first, view.seat, view.actions) == view
        assert end.moves[len(first.moves)].action == action and end.ending
        for before, after in zip(line.positions, line.positions[1:], strict=False):
            assert after.moves[-1].action in flow.legal_actions(before)
    assert shown.better.value > shown.worse.value
    assert (
        len(view.tricks)
        <= shown.tricks
        <= max(len(line.positions[-1].tricks) for line in shown[:2])
    )


@pytest.mark.slow
@pytest.mark.parametrize("table", ["russian", "polish-kurnik-two", "polish", "two-player-a", 3, 8])
def test_a_clear_mistake_can_be_shown_in_every_phase(table):
    tried, found = 0, 0
    for game in games_at(table, deals=2):
        view = game.view(game.turn)
        advice = coach.advise(view)
        if advice.options[-1].loss - advice.options[-1].loss_margin >= 12:
            worst = advice.options[-1].action
            tried += 1
            if shown := side_by_side(view, advice.best, worst):
                check(view, advice.best, worst, shown)
                found += 1
    assert found >= 0.9 * tried > 0


def test_the_lines_stop_where_the_marriage_is_made_in_one_and_not_in_the_other():
    view = Position("KH QH AC 9S JS 9C JD", talon="9D JC QS", moves=MOVES).game.view(0)
    better, worse = parse_action("play AC"), parse_action("play 9S")
    shown = side_by_side(view, better, worse)
    check(view, better, worse, shown)
    good, bad = (line.positions[-1].marriages for line in shown[:2])
    assert (0, "H", shown.tricks - 1) in good and all(each.seat != 0 for each in bad)
    assert shown.reason == coach.explain(view, worse)
    assert shown.better.changes[0] == 110 == -shown.worse.changes[0]
