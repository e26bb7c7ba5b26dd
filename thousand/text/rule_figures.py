"""The figures of a set of rules, by the names that a text may use as gaps."""

from __future__ import annotations

from functools import lru_cache

from thousand.engine.cards import Suit
from thousand.engine.phases.bids import highest_within
from thousand.rules import Rules

_RANKS = {"ace": "A", "ten": "10", "king": "K", "queen": "Q", "jack": "J", "nine": "9"}


@lru_cache(maxsize=16)
def rule_figures(rules: Rules) -> dict[str, int]:
    """Each figure that the rules have. One that they lack, such as a barrel's, is left out."""
    auction, barrel, game = rules.auction, rules.barrel, rules.game
    cap = highest_within(auction.cap, rules) if isinstance(auction.cap, int) else None
    figures = {
        **{name: rules.cards.points.of[rank] for name, rank in _RANKS.items()},
        **{suit.name.lower(): rules.marriages.values.of[suit] for suit in Suit},
        "dealt": rules.layout.hand,
        "deck": rules.cards.total,
        "minimum": auction.minimum,
        "step": auction.step,
        "cap": cap,
        "unit": rules.scoring.round_to,
        "target": game.target,
        "lock": game.lock,
        "dump_truck": game.dump_truck.at if game.dump_truck else None,
        "barrel": barrel.at,
        "gap": game.target - barrel.at if barrel.at else None,
        "fallen": barrel.at - barrel.fall if barrel.at else None,
    }
    return {name: figure for name, figure in figures.items() if figure is not None}
