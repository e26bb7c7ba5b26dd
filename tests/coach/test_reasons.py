"""Every claim in the coach's real advice is checked on its own layouts, replayed by the engine."""

from functools import cache, partial
from random import Random

import pytest

from tests.support.claims import games
from tests.support.claims.case import Case, Decision
from tests.support.claims.checking import CHECKS, FRAGMENTS, check, check_pair, check_tie, phrases
from tests.support.claims.replays import replayed
from thousand import coach
from thousand.coach import advising, bidding, card_play, declaring, evaluation, exchanging, playouts
from thousand.policy import suggest

FEW_LAYOUTS = (
    (card_play, "LAYOUTS", 16),
    (card_play, "LAYOUTS_SEARCHED", 6),
    (card_play, "PLAYOUTS_WITH_SEARCH", 6),
    (exchanging, "LAYOUTS", 12),
    (declaring, "LAYOUTS", 16),
    (bidding, "LAYOUTS", 16),
    (playouts, "FEWEST_LAYOUTS", 3),
    (playouts, "MOST_LAYOUTS", 3),
)


def forget_advice():
    advising.cached_advice.cache_clear()
    evaluation.try_actions.cache_clear()


@pytest.fixture
def few_layouts(monkeypatch):
    for module, name, count in FEW_LAYOUTS:
        monkeypatch.setattr(module, name, count)
    forget_advice()
    yield
    forget_advice()


def check_advice(game):
    """Check the reason for each option, and the plan. Return the ids of their phrases."""
    view = game.view(game.turn)
    advice, evidence = coach.advise(view), advising.evidence_for(view)
    decision = Decision(game, evidence, cache(partial(replayed, evidence)))
    case, best = partial(Case, decision), advice.best
    if advice.rival:
        flaw = advice.option(advice.rival).flaw
        ids = check_pair(case(advice.why, best, advice.rival, advice.equals), flaw)
    else:
        ids = check_tie(case(advice.why, best, advice.equals[0], advice.equals))
    for option in advice.options[1:]:
        reason = coach.explain(view, option.action)
        assert (option.flaw is not None) == option.is_worse
        if option.is_worse:
            ids |= check_pair(case(reason, best, option.action), option.flaw)
        else:
            ids |= check_tie(case(reason, option.action, best, [best]))
    return ids | (check(case(advice.plan, best, best)) if advice.plan else set())


def can_be_replayed(game):
    """Whether the trials keep to the rules.

    Those made before play do not know that an early marriage can force the first lead.
    """
    rules = game.rules
    forces = rules.marriages.announce == "before-play" and rules.tricks.lead_trump_after_marriage
    return game.deal.phase.name == "play" or not forces


def choices(some_games, rng):
    found = games.decisions(some_games, rng, lambda game: suggest(game.view(game.turn)))
    return (game for game in found if len(game.legal_actions()) > 1 and can_be_replayed(game))


def test_every_phrase_has_a_check_and_an_id_of_its_own():
    assert sorted(phrase.id for phrase in phrases()) == sorted([*CHECKS, *FRAGMENTS])


@pytest.mark.slow
@pytest.mark.usefixtures("few_layouts")
@pytest.mark.parametrize(("deals_each", "random_tables"), [(2, 0), (0, 16)])
def test_every_claim_in_the_advice_is_true(deals_each, random_tables):
    rng, said = Random(1), set()
    for game in choices(games.shuffled(rng, deals_each, random_tables), rng):
        said |= check_advice(game)
    assert len(said) > len(CHECKS) / 2


@pytest.mark.slow
@pytest.mark.usefixtures("few_layouts")
def test_every_claim_in_rare_positions_is_true():
    said = set().union(*map(check_advice, games.rare()))
    assert {"breaks-marriage", "barrel-free-try", "plan-outlook"} <= said
