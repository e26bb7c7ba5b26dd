import pytest

from tests.support.game_tables import RUSSIAN, full_of_faults
from thousand import Game, coach, policy
from thousand.coach.win_chance import accounts_of, counter_points
from thousand.engine.game import rewound


@pytest.fixture(scope="module")
def reviewed():
    return coach.review(full_of_faults())


def test_each_unforced_move_gets_the_grade_it_had_at_the_table(reviewed):
    game = full_of_faults()
    own = {n: rewound(game, n).view(0) for n, move in enumerate(game.deal.moves) if move.seat == 0}
    real = {n: view for n, view in own.items() if len(view.actions) > 1}
    assert {decision.move: decision.view for decision in reviewed.decisions} == real != own
    for decision in reviewed.decisions:
        assert decision.grade == coach.grade(decision.view, game.deal.moves[decision.move].action)


def test_luck_and_choices_account_for_the_result(reviewed):
    game = full_of_faults()
    own, *others = game.totals + counter_points(RUSSIAN, accounts_of([game.standing]))[0]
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
    found = coach.review(game)
    assert found.decisions and found.cost == 0 and found.costliest == ()


def test_the_last_finished_deal_is_reviewed_unless_another_is_named(reviewed):
    game = full_of_faults().next_deal()
    assert coach.review(game) == coach.review(game, seat=0, deal=1) == reviewed
    assert coach.review(game, seat=1) != reviewed
    for wrong, cause in (
        ({"deal": 2}, "from 1 to 1"),
        ({"deal": 0}, "deal 0"),
        ({"seat": 3}, "seat 3"),
    ):
        with pytest.raises(ValueError, match=cause):
            coach.review(game, **wrong)
    with pytest.raises(ValueError, match="finished yet"):
        coach.review(Game.new(RUSSIAN, seed=1))
