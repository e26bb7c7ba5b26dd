"""The addresses that open a position in the sandbox."""

from __future__ import annotations

from urllib.parse import urlencode

from thousand.engine.deal import Deal
from thousand.engine.game import Game
from thousand.practice.position_code import encode, table_at


def address(game: Game, seat: int, **options: str) -> str:
    """The game's latest deal as it now stands, seen from a seat."""
    return "?" + urlencode({"page": "sandbox", "at": encode(game, seat), **options})


def address_of_deal(deal: Deal, seat: int, **options: str) -> str:
    """For a deal that belongs to no game, such as one that the coach has imagined."""
    return address(Game(table_at(deal.rules, deal.standing).setup, deal=deal), seat, **options)
