"""The addresses that open a position in the sandbox."""

from __future__ import annotations

from urllib.parse import urlencode

from thousand.engine.deal import Deal
from thousand.engine.game import Game
from thousand.positions import Position, link_code
from thousand.positions.setup import game_of_deal


def address(game: Game, seat: int, **options: str) -> str:
    """The address of the game's latest deal as it now stands, seen from a seat."""
    code = link_code.encode(Position.of(game), seat)
    return "?" + urlencode({"page": "sandbox", "at": code, **options})


def address_of_deal(deal: Deal, seat: int, **options: str) -> str:
    """The address of a deal that belongs to no game, such as one that the coach has imagined."""
    return address(game_of_deal(deal), seat, **options)
