"""Seeded deals under the built-ins and under random rules, stopped at every decision."""

from __future__ import annotations

from functools import cache
from random import Random

from tests.support.random_rules import random_rules, random_totals
from thousand import Game, Rules
from thousand.engine.actions import Action
from thousand.policy import suggest
from thousand.rules.templates import built_ins

DEALS_EACH = 12
RANDOM_TABLES = 350


@cache
def decisions() -> list[tuple[Game, Action]]:
    """Random moves are mixed in, to reach positions that the policy would never choose."""
    rng = Random(1)
    games = [Game.new(Rules.load(n), seed) for n in built_ins() for seed in range(DEALS_EACH)]
    for seed in range(RANDOM_TABLES):
        rules = random_rules(rng)
        games.append(Game.new(rules, seed, totals=random_totals(rng, rules)))
    found = []
    for game in games:
        slips = rng.choice((0, 0, 0.3))
        while game.turn is not None:
            suggestion = suggest(game.view(game.turn))
            found.append((game, suggestion))
            slipped = rng.random() < slips
            game = game.play(rng.choice(game.legal_actions()) if slipped else suggestion)
    return found
