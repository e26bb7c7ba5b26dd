"""Random moments of real games."""

from tests.support.random_rules import random_totals
from thousand import Game


def somewhere(rules, rng):
    """A game that is a few deals old, so that its counters are running."""
    game = Game.new(rules, rng.getrandbits(30), totals=random_totals(rng, rules))
    for _move in range(rng.randrange(150)):
        if game.winners:
            break
        game = (
            game.next_deal() if game.turn is None else game.play(rng.choice(game.legal_actions()))
        )
    return game
