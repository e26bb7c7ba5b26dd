"""What can be seen of a game, reduced to the facts that two sets of rules may differ in."""

from __future__ import annotations

from typing import Literal, NamedTuple

from thousand.engine.cards import Cards, Suit
from thousand.engine.game import Game

Aspect = Literal[
    "turn",
    "phase",
    "actions",
    "hand",
    "hand_sizes",
    "open_hand",
    "talon",
    "gifts",
    "contract",
    "trump",
    "trick_winner",
    "lines",
    "totals",
    "winners",
    "next_dealer",
]
"""The name of a field of `Observation`."""


class Observation(NamedTuple):
    """The state of a game as one seat sees it.

    It holds neither the rules nor any wording, so a difference is one in the game itself.
    """

    turn: int | None
    phase: str | None
    actions: tuple[str, ...]
    """The legal actions of whoever is to act."""
    hand: Cards
    hand_sizes: tuple[int, ...]
    open_hand: Cards
    talon: Cards
    """The talon cards that the seat has seen."""
    gifts: Cards
    """The gifts that the seat has seen."""
    contract: int | None
    """The contract's value or, during the auction, the highest bid so far."""
    trump: Suit | None
    trick_winner: int | None
    """Who won the deal's latest complete trick."""
    lines: tuple[tuple[int, int], ...]
    """Seat and points for each score line that moved a total in the latest finished deal."""
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    next_dealer: int | None
    """The seat that deals next, which is known only between deals."""


def observe(game: Game, seat: int = 0) -> Observation:
    view = game.view(seat)
    moves = (move.action for move in view.moves)
    lines = game.finished[-1].score.lines if game.finished else ()
    return Observation(
        turn=game.turn,
        phase=view.phase,
        actions=tuple(map(str, game.legal_actions())),
        hand=view.hand,
        hand_sizes=view.hand_sizes,
        open_hand=view.open_hand,
        talon=Cards(card for talon in view.talons for card in talon),
        gifts=Cards(action.card for action in moves if action.verb == "give" and action.card),
        contract=view.contract.value if view.contract else None,
        trump=view.trump,
        trick_winner=view.tricks[-1].winner if view.tricks else None,
        lines=tuple((line.seat, line.points) for line in lines if line.points),
        totals=game.totals,
        winners=game.winners,
        next_dealer=game.standing.dealer if game.turn is None and not game.winners else None,
    )
