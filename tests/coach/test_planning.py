"""The declarer's plan, and how the later hints keep to it."""

import pytest

from tests.coach.positions import games_at
from thousand import coach
from thousand.coach.advising import cached_advice
from thousand.coach.layouts import Layouts
from thousand.coach.planning import first_lead_before
from thousand.policy import suggest
from thousand.positions import Position

MOVES = "bid 120, pass, pass, give 9C 1, give JC 2, contract 120"
START = Position("AS 10S AH KD QD 9H 9C", talon="JC JH 9S", moves=MOVES).game


def to_own_turn(game):
    while game.turn not in (0, None):
        game = game.play(suggest(game.view(game.turn)))
    return game


def test_the_plan_takes_the_winners_before_the_marriage_and_the_hints_follow_it():
    advice, plan = cached_advice(START.view(0))
    assert [step.kind for step in plan.steps[:2]] == ["win", "marry"]
    assert {"AS", "10S"} <= {lead.card for lead in plan.steps[0].leads}
    text = str(advice.plan)
    assert text.index("AS") < text.index("announce KD and QD") and len(text.split()) <= 50
    game = START
    for _lead in range(len(plan.steps[0].leads) + 1):
        view = game.view(0)
        later = coach.advise(view)
        assert later.best in plan.next_steps(view) or "has changed" in str(later.plan)
        game = to_own_turn(game.play(later.best))
    assert game.deal.marriages[0].name == "D"


def test_a_hint_that_leaves_the_plan_says_what_changed():
    plan = cached_advice(START.view(0))[1]
    view = to_own_turn(START.play("play AS")).view(0)
    unplanned = next(action for action in view.actions if action not in plan.next_steps(view))
    assert plan.change(view, plan.next_steps(view)[0]) is None
    assert str(plan.change(view, unplanned)).startswith("The plan has changed: ")


def test_only_the_declarer_on_lead_gets_a_plan():
    assert coach.advise(START.play("play AS").view(1)).plan is None
    assert coach.advise(Position("AS 10S AH KD QD 9H 9C")).plan is None


@pytest.mark.parametrize(
    "table", ["russian-common", "polish", "polish-kurnik-two", "four-player-a"]
)
def test_the_first_lead_is_recalled_from_the_view_alone(table):
    first, recalled = None, 0
    for game in games_at(table, deals=3):
        view = game.view(game.turn)
        if view.trick and not view.tricks and not view.trick.cards:
            first = view
        elif earlier := first_lead_before(view, Layouts(view, candidates=32)):
            assert earlier == first
            recalled += 1
    assert recalled
