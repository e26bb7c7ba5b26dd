"""Seeded positions from every part of a deal, under built-in and random rules."""

from random import Random

from tests.support.random_rules import random_rules, random_totals
from thousand import Game, Rules
from thousand.policy import suggest
from thousand.rules.templates import built_ins

TABLES = [*built_ins(), *range(30), 56, 77, 156, 185, 292, 339, 374]
"""A built-in's name, or the seed of some random rules. The last few combine rules, such as a stock
and redeals, under which the hands as dealt are hardest to work out."""


def games_at(table, deals=1):
    """The game before each action. Some moves are wild, as a learner's are."""
    rng = Random(str(table))
    rules = Rules.load(table) if isinstance(table, str) else random_rules(rng)
    for _deal in range(deals):
        game = Game.new(rules, seed=rng.getrandbits(32), totals=random_totals(rng, rules))
        while game.turn is not None:
            yield game
            wild = [a for a in game.legal_actions() if a.verb not in ("write-off", "redeal")]
            sensible = suggest(game.view(game.turn))
            game = game.play(rng.choice(wild) if rng.random() < 0.25 else sensible)
