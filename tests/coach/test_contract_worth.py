"""Contracts and defenders' scores, put together from tables, agree with the engine's settling."""

from random import Random

import numpy as np
import pytest

from tests.support.tables import dealt
from thousand import Game, Rules, coach
from thousand.coach.contract_worth import contract_worth
from thousand.coach.worth import LEAD, OWN, WIN
from thousand.engine.outcome import Haul


@pytest.mark.parametrize("name", ["russian", "polish-kurnik", "four-player-b", "two-player-b"])
@pytest.mark.parametrize("total", [0, 520, 790])
def test_the_tables_agree_with_the_engine(name, total):
    rules, rng = Rules.load(name), Random(name)
    view = Game.new(rules, 1, totals=[total] * rules.layout.seats).view(0)
    table, errors = contract_worth(view, 0), []
    for _deal in range(40):
        level, made = rng.randrange(8), rng.random() < 0.7
        hauls = {side: Haul(rng.choice([0, 13, 35, 68]), 1) for side in table.defenders}
        outcome = table.outcome(rules.ladder[level], made, hauls)
        points, tricks = np.array([haul[:2] for haul in outcome.hauls]).T
        chances = np.full(len(rules.ladder), float(made))
        for side in range(rules.sides):
            found, exact = (
                table.played(side, points, tricks, chances)[level],
                table.stakes.of(outcome),
            )
            assert found[[OWN, LEAD]] == pytest.approx(exact[[OWN, LEAD], side])
            errors.append(abs(found[WIN] - exact[WIN, side]))
    assert np.mean(errors) < 0.01


def test_a_golden_deals_120_has_a_worth_though_nobody_could_bid_it():
    game = dealt({"auction.minimum": 130, "auction.cap": 300, "game.golden": {"deals": 1}})
    view = game.view(game.turn)
    assert view.contract.bid == 120 and 120 not in view.rules.ladder
    options = coach.advise(view).options
    assert all(np.isfinite(option.value) for option in options)
