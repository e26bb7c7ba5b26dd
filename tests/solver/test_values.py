"""The compiled search gives the plain search's value."""

from random import Random

import pytest

from tests.solver.positions import covered_rules, ending, first_lead, thinned
from thousand import Rules
from thousand.engine import flow
from thousand.rules.templates import built_ins
from thousand.solver import compiled, plain


def check(deals):
    points, _ = compiled.values(deals)
    assert points.tolist() == [plain.best_points(deal) for deal in deals]


def short_opening(rules, rng):
    """What endings never have: a first trick, and a stock."""
    deal = thinned(first_lead(rules, rng).deal, rng, 2 if rules.layout.stock else 3)
    for _ in range(rng.randrange(3)):
        deal = flow.act(deal, rng.choice(flow.legal_actions(deal)))
    return deal


@pytest.mark.slow
@pytest.mark.parametrize("name", built_ins())
def test_short_games_under_each_built_in(name):
    rules, rng = Rules.load(name), Random(name)
    check([ending(rules, rng, cards).deal for cards in (*range(1, 16), *range(8, 13))])
    check([short_opening(rules, rng) for _ in range(8)])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_short_games_under_house_rules(seed):
    rng = Random(seed)
    for _ in range(8):
        rules = covered_rules(rng)
        endings = [ending(rules, rng, rng.randint(6, 12)).deal for _ in range(3)]
        check([*endings, short_opening(rules, rng), short_opening(rules, rng)])


@pytest.mark.slow
@pytest.mark.parametrize("name", ["polish", "two-player-b"])
def test_a_whole_deal(name):
    check([first_lead(Rules.load(name), Random(2)).deal])


@pytest.mark.parametrize(("beat", "limit"), [("yes", 30_000), ("no", 80_000)])
def test_the_search_stays_small_and_starts_afresh(beat, limit):
    rules, rng = Rules.load().changed({"tricks.beat": beat}), Random(0)
    deals = [first_lead(rules, rng).deal for _ in range(40)]
    _, nodes = compiled.values(deals)
    assert nodes.mean() <= limit
    assert compiled.values(deals[::-1])[1].tolist() == nodes[::-1].tolist()


def test_deals_must_be_covered_and_share_their_rules():
    rng = Random(0)
    usual, other = (first_lead(Rules.load(name), rng).deal for name in ("russian", "polish"))
    with pytest.raises(ValueError, match="share their rules"):
        compiled.values([usual, other])
    with pytest.raises(ValueError, match="does not cover"):
        compiled.values([usual._replace(rules=usual.rules.changed({"marriages.drowned": True}))])
