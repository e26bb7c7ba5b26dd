"""The addresses that open a position in the sandbox."""

from __future__ import annotations

from urllib.parse import urlencode

from thousand.engine.game import Game
from thousand.practice.position_code import encode


def address(game: Game, seat: int, **options: str) -> str:
    """The game's latest deal as it now stands, seen from a seat."""
    return "?" + urlencode({"page": "sandbox", "at": encode(game, seat), **options})
