import pytest

from tests.policy.self_play import decisions
from thousand import Game, Rules
from thousand.policy import suggest
from thousand.policy.outlook import outlook_of_hand


def test_every_suggestion_is_legal():
    for game, action in decisions():
        assert action in game.legal_actions()


def test_the_same_view_gets_the_same_suggestion():
    for game, action in decisions()[::50]:
        assert suggest(Game.from_record(game.to_record()).view(game.turn)) == action


@pytest.mark.slow
def test_a_raised_contract_is_made_about_as_often_as_forecast():
    forecast, made = [], []
    for seed in range(250):
        game, chance = Game.new(Rules.load(), seed), None
        while game.turn is not None:
            view = game.view(game.turn)
            action = suggest(view)
            if action.verb == "contract" and action.number > view.contract.bid:
                chance = outlook_of_hand(view, view.hand).chance(action.number)
            game = game.play(action)
        if chance is not None:
            forecast.append(chance)
            made.append(game.finished[-1].score.made)
    assert sum(made) / len(made) == pytest.approx(sum(forecast) / len(forecast), abs=0.07)
