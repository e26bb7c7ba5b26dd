"""The compiled playouts keep the engine's rules, and their player sees only its own cards."""

from random import Random

import numpy as np
import pytest

from tests.solver.positions import covered_rules, ending, replayed
from thousand import Rules
from thousand.coach.layouts import Layouts
from thousand.coach.lines import lines_of_deals, lines_of_records
from thousand.rules.templates import built_ins
from thousand.solver.kernel.model import MARRY
from thousand.solver.playout import model


def check_playouts(game):
    view = game.view(game.turn)
    layouts = Layouts(view, candidates=64)
    sample, deals = layouts.playable(4)
    maker, done = layouts.maker, sum(m.action.verb in ("play", "marry") for m in view.moves)
    played = maker.player.play(maker.vary(maker.in_play(sample.rows)))
    ends = []
    for deal, moves in zip(deals, played["moves"].tolist(), strict=True):
        actions = [maker.player.encoder.action(move) for move in moves[done:] if move >= 0]
        ends.append([replayed(deal, actions)])
        assert ends[-1][0].ending
    found, expected = (
        lines_of_records(maker, view.contract.declarer, played[:, None]),
        lines_of_deals(ends),
    )
    early = view.rules.marriages.announce == "before-play"
    for name in set(found._fields) - ({"married", "married_on"} if early else set()):
        assert np.array_equal(getattr(found, name), getattr(expected, name)), name


@pytest.mark.parametrize("name", built_ins())
def test_playouts_are_legal_and_score_as_the_engine_does(name):
    rng = Random(name)
    for cards in (24, 19, 13, 5):
        check_playouts(ending(Rules.load(name), rng, cards))


@pytest.mark.parametrize("seed", range(4))
def test_playouts_under_house_rules(seed):
    rng = Random(seed)
    for _ in range(10):
        check_playouts(ending(covered_rules(rng), rng, rng.choice((8, 13, 17, 20, 24))))


@pytest.mark.parametrize("name", built_ins())
def test_the_players_choice_and_estimates_do_not_depend_on_hidden_cards(name):
    rng = Random(name)
    for cards in (24, 20, 17, 13, 10):
        game = ending(Rules.load(name), rng, cards)
        view = game.view(game.turn)
        if view.rules.layout.stock and not view.stock_size:
            continue
        layouts = Layouts(view, candidates=64)
        deals = layouts.maker.in_play(np.flatnonzero(layouts.weights))
        turn = sum(move.action.verb in ("play", "marry") for move in view.moves)
        assert len(set(layouts.maker.player.play(deals.copy())["moves"][:, turn].tolist())) == 1
        if view.seat == view.contract.declarer and not view.rules.layout.stock:
            assert len(np.unique(layouts.maker.player.estimates(deals, model.READY), axis=0)) == 1


def test_an_illegal_move_that_is_handed_in_is_refused():
    game = ending(Rules.load(), Random(0), 24)
    maker = Layouts(game.view(game.turn), candidates=8).maker
    deals = maker.in_play(np.arange(2))
    deals["moves"][1, 0] = MARRY
    with pytest.raises(ValueError, match="deal 1"):
        maker.player.play(deals)
