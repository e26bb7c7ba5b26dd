"""How likely a move is to be good enough. The weights affect only speed, and were fitted to it."""

from __future__ import annotations

from thousand.solver.kernel.bits import beaters, count, suit_number
from thousand.solver.kernel.jit import inlined
from thousand.solver.kernel.model import Board, SearchState
from thousand.solver.kernel.moves import cards_left
from thousand.solver.kernel.trick_fate import LIKELY_WON

# By the fate of the trick.
_LEAD = (0, -10, 50, 80)
_REPLY = (0, 10, 60, 80)


@inlined
def promise_of_lead(
    board: Board, at: SearchState, card: int, fate: int, pairs: int, foes: int
) -> int:
    """How early to try a lead.

    Cash rich winners, repeat what worked, keep a marriage whole and attack the foes' own.
    """
    allied, pair = board.allied[at.turn], board.pair[suit_number(card)]
    promise = _LEAD[fate] - 2 * count(foes)
    if fate >= LIKELY_WON:
        promise += board.points[card] * (1 if at.stock else 4)
    if card == board.killers[cards_left(at)]:
        promise += 60
    if pairs >> card & 1:
        promise -= 60 if allied else 20
    if foes & pair == pair:
        promise += 10 if allied else 30
    if at.trump >> card & 1 and not at.stock:
        promise -= 30
    return promise


@inlined
def promise_of_marriage(board: Board, at: SearchState, card: int) -> int:
    """What announcing adds to the lead. A defender gains nothing here but the change of trump."""
    worth: int = board.worth[suit_number(card)]
    return (150 if board.allied[at.turn] else 20) + worth * 3 // 8


@inlined
def promise_of_reply(board: Board, at: SearchState, card: int, fate: int, pairs: int) -> int:
    """How early to try a reply.

    Fatten a trick that is won, starve one that is lost, and keep marriages, trumps and tops.
    """
    allied = board.allied[at.turn]
    points: int = board.points[card]
    promise = _REPLY[fate]
    promise += points if fate >= LIKELY_WON else -points
    if pairs >> card & 1:
        promise -= 60 if allied else 10
    if at.trump >> card & 1:
        promise -= 10
    if not beaters(card, 0) & (at.theirs if allied else at.ours):
        promise -= 15 if at.stock else 50
    return promise
