"""Which moves are worth searching, and in what order.

Cards of one hand *touch* if no card that still matters ranks between them. Bridge solvers try just
one card of such a run, but here they differ in points. Still, playing one or another leaves the
same game, except that their difference in points lies in this trick or in later ones. So:

- if this trick is sure to be won, the richest card is as good as any: it banks the difference;
- if it is sure to be lost, the poorest is;
- otherwise their values differ by no more than their points do, which the search makes use of.

A card that may yet be part of a marriage touches nothing. Along a run, points never rise as the
ranks fall, so the differences between neighbours add up to that between the ends.
"""

from __future__ import annotations

from thousand.solver.kernel.bits import highest, suit_of
from thousand.solver.kernel.jit import inlined
from thousand.solver.kernel.model import MARRY, NONE, TOO_EARLY, Board, SearchState
from thousand.solver.kernel.move_scores import (
    promise_of_lead,
    promise_of_marriage,
    promise_of_reply,
)
from thousand.solver.kernel.moves import hand_of, pairs_in, playable
from thousand.solver.kernel.trick_fate import LOST, WON, fate_of, possible_winners

_FIRST = 1 << 30


@inlined
def _choice(promise: int, run: int, move: int) -> int:
    """A move, packed so that the greatest number is the one to try first."""
    return promise << 16 | run << 8 | move


@inlined
def move_in(choice: int) -> int:
    return choice & 255


@inlined
def run_in(choice: int) -> int:
    """A number that only the cards of one run share."""
    return choice >> 8 & 255


@inlined
def list_choices(board: Board, at: SearchState, depth: int, hint: int) -> int:
    """Fill `board.choices[depth]`, and tell how many there are. The hinted move ranks first."""
    hand = hand_of(board, at, at.turn)
    cards = playable(board, at, hand)
    if not cards & cards - 1 and at.played:
        board.choices[depth, 0] = highest(cards)
        return 1
    pairs = pairs_in(board, hand | at.stock)
    others = (at.ours | at.theirs | at.stock) & ~hand
    dividers = others | pairs | (1 << at.best if at.played else 0)
    friends, foes = possible_winners(board, at, at.led) if at.played else (0, 0)
    size, suit, above, run, fate = 0, 0, NONE, NONE, LOST
    while cards:
        card = highest(cards)
        cards ^= 1 << card
        if not suit >> card & 1:
            suit, touches = suit_of(card), False
            if not at.played:
                friends, foes = possible_winners(board, at, suit)
        else:
            span = (2 << above) - (1 << card)
            touches = not dividers & span and board.points[above] >= board.points[card]
        above = card
        if not touches:
            run, fate = card, fate_of(board, at, card, friends, foes)
        elif fate == WON:
            continue
        elif fate == LOST:
            size -= 1
        if at.played:
            promise = promise_of_reply(board, at, card, fate, pairs)
        else:
            promise = promise_of_lead(board, at, card, fate, pairs, foes)
        board.choices[depth, size] = _choice(_FIRST if card == hint else promise, run, card)
        size += 1
        if not at.played and not at.flags & TOO_EARLY and pairs_in(board, hand) >> card & 1:
            move = card + MARRY
            promise += promise_of_marriage(board, at, card)
            board.choices[depth, size] = _choice(_FIRST if move == hint else promise, move, move)
            size += 1
    return size


@inlined
def take_best(board: Board, depth: int, size: int) -> int:
    """Remove the most promising of so many choices."""
    place, best = 0, board.choices[depth, 0]
    for other in range(1, size):
        if board.choices[depth, other] > best:
            place, best = other, board.choices[depth, other]
    board.choices[depth, place] = board.choices[depth, size - 1]
    return int(best)
