"""The exact value of a game in play, from whichever search suits it."""

from __future__ import annotations

from thousand.engine.game import Game
from thousand.solver import plain, scope
from thousand.text.phrases import Phrase, Problem

NOT_IN_PLAY = Phrase("not-in-play", "A deal can be solved only while its cards are being played.")
NO_DECLARER = Phrase("no-declarer", "This deal has no declarer.")

SHORT_ENDING = 12
"""With this many cards left, the plain search is done before numba could be imported."""


def open_hand_points(game: Game) -> int:
    """The final points of the declarer's side, unrounded, from cards and marriages.

    All hands and the stock are open, and everyone else plays to keep the figure down.
    """
    deal = game.deal
    if deal is None or not scope.in_play(deal):
        raise Problem(NOT_IN_PLAY())
    if deal.contract is None:
        raise Problem(NO_DECLARER())
    if scope.cards_left(deal) <= SHORT_ENDING or not scope.covers(deal):
        return plain.best_points(deal)

    from thousand.solver import compiled

    points, _ = compiled.values([deal])
    return int(points[0])
