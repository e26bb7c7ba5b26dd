"""Playing a best line to the end, to see how the points fall among all the sides.

Each player takes the move they prefer among those that keep the exact value. The preference depends
on the position alone, and keeping the value is a fact, so the table's content never shows.
"""

from __future__ import annotations

from typing import Any

from thousand.solver.kernel.bits import beaters, count, lowest, suit_number, suit_of
from thousand.solver.kernel.jit import inner
from thousand.solver.kernel.model import MARRY, Board, SearchState
from thousand.solver.kernel.moves import (
    after,
    cards_left,
    hand_of,
    legal_moves,
    next_player,
    pairs_in,
)
from thousand.solver.kernel.ordering import move_in, take_best
from thousand.solver.kernel.search import exact_value, probe
from thousand.solver.kernel.trick_fate import LIKELY_WON, fate_of, possible_winners, takes_over


@inner
def play_line(board: Board, at: SearchState, move: int, guess: int, played: Any) -> int:
    """Make the move and play on, filling in `played`. Gives the move's value."""
    value = to_come = 0
    for index in range(len(played)):
        if index:
            move = _best_move(board, at, to_come)
        played[index] = move
        at, gain = after(board, at, move)
        if not index:
            value = to_come = gain + exact_value(board, at, guess - gain)
        to_come -= gain
    return value


@inner
def _best_move(board: Board, at: SearchState, value: int) -> int:
    moves, depth = legal_moves(board, at), cards_left(at)
    size = count(moves)
    if size == 1:
        return lowest(moves)
    for place in range(size):
        move = lowest(moves)
        moves ^= 1 << move
        board.choices[depth, place] = _preference(board, at, move) << 8 | move
    # Some move keeps the value, so the last needs no test.
    for left in range(size, 1, -1):
        move = move_in(take_best(board, depth, left))
        then, gain = after(board, at, move)
        need = value - gain + (not board.allied[at.turn])
        if (probe(board, then, need) >= need) == (board.allied[at.turn] != 0):
            return move
    return move_in(board.choices[depth, 0])


@inner
def _preference(board: Board, at: SearchState, move: int) -> int:
    """Roughly the points that a move gains for its own player, or denies the defenders."""
    card = move & MARRY - 1
    suit, points = suit_of(card), board.points[card]
    worth: int = board.worth[suit_number(card)]
    hand = hand_of(board, at, at.turn)
    friends, foes = possible_winners(board, at, at.led if at.played else suit)
    threats = beaters(card, at.trump)
    if takes_over(at, card) and not threats & (friends | foes):
        preference = 20 + points
    elif board.allied[at.turn] and fate_of(board, at, card, friends, foes) >= LIKELY_WON:
        preference = 10 + points
    else:
        preference = -points
    if move & MARRY:
        preference += worth + 40
    elif pairs_in(board, hand) >> card & 1:
        preference -= worth
    if not board.allied[at.turn]:
        return int(preference)

    # A defender's marriage is denied by drawing one of its cards, and by keeping them off lead.
    player = at.turn
    for _ in range(at.played + 1, board.players):
        player = next_player(board, player)
        theirs = hand_of(board, at, player)
        pairs = 0 if board.allied[player] else pairs_in(board, theirs)
        if not at.played and pairs & suit and theirs & suit == pairs & suit:
            preference += worth
        elif pairs and takes_over(at, card) and theirs & foes & threats:
            preference -= 40
    return int(preference)
