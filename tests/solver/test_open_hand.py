"""The public function, and the plain search that defines its answer."""

from random import Random

import pytest

from tests.solver.positions import ending, first_lead, thinned
from tests.support.random_rules import random_rules
from tests.support.tables import dealt, position
from thousand import Rules
from thousand.engine import flow
from thousand.solver import compiled, open_hand_points, plain, scope
from thousand.text.phrases import Problem


def minimax(deal):
    """Every line, with no cut and no memo."""
    if deal.ending:
        return plain.points_taken(deal)
    side = deal.standing.side
    pick = max if side(deal.phase.turn) == side(deal.contract.declarer) else min
    return pick(minimax(flow.act(deal, action)) for action in flow.legal_actions(deal))


def test_the_plain_search_equals_minimax_under_any_rules():
    rng = Random(0)
    for _ in range(40):
        rules = random_rules(rng)
        each = 2 if rules.layout.stock else 4 if rules.layout.players == 2 else 3
        for deal in ending(rules, rng, 8).deal, thinned(first_lead(rules, rng).deal, rng, each):
            assert plain.best_points(deal) == minimax(deal)


@pytest.mark.parametrize(
    ("changes", "points"),
    [({}, 120), ({"scoring.last_trick": 10}, 130), ({"marriages.announce": "from-hand"}, 120)],
)
def test_a_trick_and_then_a_marriage(changes, points):
    game = position(changes, ["AS KH QH", "9S 9D 9C", "JS 9H JC"])
    assert open_hand_points(game) == points + 2


def test_a_whole_deal_is_solved():
    game = first_lead(Rules.load(), Random(0))
    assert open_hand_points(game) == compiled.values([game.deal])[0][0]


def test_rules_beyond_the_compiled_search_are_solved_too():
    game = ending(Rules.load().changed({"marriages.drowned": True}), Random(0), 14)
    assert not scope.covers(game.deal)
    assert open_hand_points(game) == plain.best_points(game.deal)


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (dealt(), "not-in-play"),
        (ending(Rules.load(), Random(0), 0), "not-in-play"),
        (
            dealt({"auction.forced": "none", "deal.all_pass": "raspasy"}, "pass, pass, pass"),
            "no-declarer",
        ),
    ],
)
def test_only_a_contract_in_play_has_a_value(game, reason):
    with pytest.raises(Problem) as caught:
        open_hand_points(game)
    assert caught.value.reason.id == reason
