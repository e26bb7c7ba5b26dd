import pytest

from tests.support.game_tables import RUSSIAN, full_of_faults
from thousand import Game, coach, policy
from thousand.coach.deal_review import punishing_lines, review
from thousand.engine.game import rewound
from thousand.engine.view import view_of


@pytest.fixture(scope="module")
def reviewed():
    return review(full_of_faults().finished[-1], 0)


def test_each_unforced_move_gets_the_grade_it_had_at_the_table(reviewed):
    game = full_of_faults()
    own = {n: rewound(game, n).view(0) for n, move in enumerate(game.deal.moves) if move.seat == 0}
    real = {n: view for n, view in own.items() if len(view.actions) > 1}
    assert {decision.move: decision.view for decision in reviewed.decisions} == real != own
    for decision in reviewed.decisions:
        assert decision.grade == coach.grade(decision.view, game.deal.moves[decision.move].action)


def test_luck_and_choices_account_for_the_result(reviewed):
    own, *others = full_of_faults().totals
    assert reviewed.result == pytest.approx(own - sum(others) / 2)
    assert reviewed.start - reviewed.cost + reviewed.luck == pytest.approx(reviewed.result)
    for decision, following in zip(reviewed.decisions, reviewed.decisions[1:], strict=False):
        assert decision.after + decision.luck == pytest.approx(following.before)


def test_the_costliest_are_the_three_worst_faults(reviewed):
    costs = sorted((d.cost for d in reviewed.decisions if d.is_fault), reverse=True)
    assert [decision.cost for decision in reviewed.costliest] == costs[:3] != costs


def test_following_the_coach_costs_nothing():
    game = Game.new(RUSSIAN, seed=11)
    while game.turn is not None:
        view = game.view(game.turn)
        game = game.play(policy.suggest(view) if view.seat else coach.advise(view).best)
    found = review(game.finished[-1], 0)
    assert found.decisions and found.cost == 0 and found.costliest == ()


def test_a_punishing_layout_starts_at_the_decision_and_ends_worse(reviewed):
    decision = reviewed.costliest[0]
    made, better = punishing_lines(decision)
    for line, action in ((made, decision.action), (better, decision.grade.advice.best)):
        assert view_of(line.positions[0], 0, decision.view.actions) == decision.view
        assert line.positions[1].moves[-1].action == action and line.positions[-1].ending
    assert made.value < better.value
