"""Best lines are legal, exact, and a function of their own layout and action alone."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest

from tests.solver.positions import covered_rules, ending, first_lead, replayed, reshuffled
from tests.support.tables import position
from thousand import IllegalAction, Rules
from thousand.engine import flow
from thousand.engine.actions import parse_action
from thousand.engine.outcome import hauls
from thousand.rules.templates import built_ins
from thousand.solver import compiled, plain, scope
from thousand.solver.encoding import KernelEncoder


def check_lines(game, rng):
    actions = game.legal_actions()
    deals = [game.deal, reshuffled(game.deal, rng)]
    found = compiled.lines(deals, actions)
    assert found.shape == (2, len(actions), scope.cards_left(game.deal))
    for deal, results in zip(deals, found, strict=True):
        for action, result in zip(actions, results, strict=True):
            line = list(map(KernelEncoder(game.rules).action, result.tolist()))
            end = replayed(deal, line)
            assert line[0] == action
            assert end.ending
            assert plain.points_taken(end) == value_of(flow.act(deal, action))


def value_of(deal):
    return plain.best_points(deal) if scope.cards_left(deal) < 9 else compiled.values([deal])[0][0]


@pytest.mark.parametrize("name", built_ins())
def test_lines_are_legal_and_keep_the_exact_value(name):
    rng = Random(name)
    for cards in (1, 5, 9, 13, 14, 19, 21 if name == "two-player-a" else 24):
        check_lines(ending(Rules.load(name), rng, cards), rng)


@pytest.mark.parametrize("seed", range(5))
def test_lines_under_house_rules(seed):
    rng = Random(seed)
    for _ in range(10):
        rules = covered_rules(rng)
        cards = rng.choice((8, 13, 17, 20, 20 if rules.layout.stock else 24))
        check_lines(ending(rules, rng, cards), rng)


@pytest.fixture(scope="module")
def sample():
    rng = Random(1)
    game = first_lead(Rules.load(), rng)
    deals, actions = [reshuffled(game.deal, rng) for _ in range(12)], game.legal_actions()
    return deals, actions, compiled.lines(deals, actions)


def test_a_result_does_not_depend_on_its_company(sample):
    deals, actions, found = sample
    assert np.array_equal(compiled.lines(deals[::-1], actions[::-1]), found[::-1, ::-1])
    assert np.array_equal(compiled.lines(deals[5:6], actions[3:4]), found[5:6, 3:4])


def test_threads_may_call_at_once(sample):
    deals, actions, found = sample
    with ThreadPoolExecutor(2) as pool:
        for again in pool.map(compiled.lines, [deals] * 4, [actions] * 4):
            assert np.array_equal(again, found)


def hauls_after(game, action):
    moves = compiled.lines([game.deal], [parse_action(action)])[0, 0].tolist()
    return hauls(replayed(game.deal, map(KernelEncoder(game.rules).action, moves)))


def test_a_defender_announces_a_marriage_that_costs_nothing():
    game = position("russian", ["9S 9D JD", "AS KH QH", "JS 9C JC"])
    assert hauls_after(game, "play 9S")[1][:3] == (24, 3, ("H",))


def test_the_declarer_draws_out_a_marriage_when_that_costs_nothing():
    game = position("russian", ["AS 9H 9D 9C", "9S KH QH AD", "JS JH JD JC"])
    assert hauls_after(game, "play AS")[1].marriages == ()


def test_an_illegal_action_is_refused(sample):
    deals, actions, _ = sample
    with pytest.raises(IllegalAction):
        compiled.lines(deals, [parse_action("pass")])
    swapped = deals[0]._replace(hands=(*deals[0].hands[1:], deals[0].hands[0]))
    with pytest.raises(ValueError, match="deal 1"):
        compiled.lines([deals[0], swapped], actions)
