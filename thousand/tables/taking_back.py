"""Which move a person may ask to take back, without a hidden card having been given away."""

from __future__ import annotations

from itertools import chain

from thousand.engine.cards import Card
from thousand.engine.game import Game, rewound
from thousand.engine.view import View


def before_last_move(game: Game, seat: int) -> Game | None:
    """The game just before a seat's latest move in the deal, if it may go back there.

    It may not once anyone has seen a card that would then be hidden again, other than that seat's.
    """
    moves = game.deal.moves if game.deal and game.turn is not None else ()
    own = [index for index, move in enumerate(moves) if move.seat == seat]
    if not own:
        return None
    earlier = rewound(game, own[-1])
    shown_willingly = set(earlier.view(seat).hand)
    for each in range(game.rules.layout.seats):
        if _cards_in(game.view(each)) - _cards_in(earlier.view(each)) - shown_willingly:
            return None
    return earlier


def _cards_in(view: View) -> set[Card]:
    played = (move.action.card for move in view.moves if move.action.card)
    married = (marriage.cards for marriage in view.marriages)
    return {*view.hand, *view.open_hand, *played, *chain(*view.talons, *married)}
