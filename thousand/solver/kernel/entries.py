"""The kernel's two entry points. Importing this compiles them, unless they are cached."""

from __future__ import annotations

from typing import Any

import numba

from thousand.solver.kernel import table
from thousand.solver.kernel.bits import points_of
from thousand.solver.kernel.jit import entry, inner
from thousand.solver.kernel.lines import play_line
from thousand.solver.kernel.model import BOARD, NONE, START, Board, SearchState, Start
from thousand.solver.kernel.moves import cards_left, legal_moves
from thousand.solver.kernel.search import exact_value

_numba: Any = numba
_BOARD, _STARTS = _numba.from_dtype(BOARD)[::1], _numba.from_dtype(START)[::1]
_INT = _numba.int64


@inner
def _set_up(board: Board, start: Start) -> SearchState:
    """Put a deal on the board, and forget the one before."""
    ours = theirs = stock = 0
    for place in range(start.stock_size):
        board.draws[place] = start.stock[place]
        stock |= 1 << start.stock[place]
    for player in range(board.players):
        board.may_hold[player] = start.hands[player] | stock
        board.allied[player] = start.sides[player] == start.sides[start.declarer]
        if board.allied[player]:
            ours |= start.hands[player]
        else:
            theirs |= start.hands[player]
    for suit in range(len(start.worth)):
        board.worth[suit] = start.worth[suit]
    board.declarer = start.declarer
    board.last_prize = board.last_bonus + start.aside
    for depth in range(len(board.killers)):
        board.killers[depth] = NONE
    board.nodes = 0
    at = SearchState(
        ours,
        theirs,
        stock,
        start.turn,
        start.trump,
        start.next_trump,
        start.flags,
        start.played,
        start.led,
        start.best,
        start.winner,
        start.pot,
    )
    table.clear(board, at)
    return at


@inner
def _first_guess(board: Board, at: SearchState) -> int:
    return points_of(board, at.ours | at.theirs | at.stock) // 2


@entry(_BOARD, _STARTS, _INT[::1], _INT[::1])
def solve(boards: Any, starts: Any, points: Any, nodes: Any) -> None:
    """Fill in each deal's final points for us, and the positions searched to find them."""
    board = boards[0]
    for deal in range(len(starts)):
        start = starts[deal]
        at = _set_up(board, start)
        points[deal] = start.taken + exact_value(board, at, _first_guess(board, at))
        nodes[deal] = board.nodes


@entry(_BOARD, _STARTS, _INT[::1], _INT[:, :, ::1])
def play_out(boards: Any, starts: Any, moves: Any, played: Any) -> int:
    """Fill in the best line after each move in each deal.

    It returns the index of a deal that does not fit the moves, or else `NONE`.
    """
    board = boards[0]
    for deal in range(len(starts)):
        at = _set_up(board, starts[deal])
        value = _first_guess(board, at)
        for index in range(len(moves)):
            move = moves[index]
            if not legal_moves(board, at) >> move & 1 or cards_left(at) != played.shape[2]:
                return deal
            value = play_line(board, at, move, value, played[deal, index])
    return NONE
