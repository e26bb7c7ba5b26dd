"""The playouts' entry points. Importing this compiles them, unless they are cached."""

from __future__ import annotations

from typing import Any

import numba
import numpy as np

from thousand.solver import cache
from thousand.solver.kernel import entries as _search  # noqa: F401 - so that one import compiles all
from thousand.solver.kernel.bits import count, lowest
from thousand.solver.kernel.jit import entry, inner
from thousand.solver.kernel.model import BOARD, NONE, Board
from thousand.solver.kernel.moves import cards_left, hand_of, legal_moves
from thousand.solver.playout.course import begin, given_move, make_move
from thousand.solver.playout.inputs import list_inputs
from thousand.solver.playout.model import (
    BIDDING,
    HAND_NETWORK,
    NETWORK,
    PARTED,
    PARTING,
    PLAY_NETWORK,
    PLAYING,
    PLAYOUT,
    TABLE,
    Network,
    Playout,
    Table,
)
from thousand.solver.playout.network import estimate, score_moves

_numba: Any = numba
_COMMON = [_numba.from_dtype(record)[::1] for record in (BOARD, TABLE, NETWORK, PLAYOUT)]
_INT, _FLOAT = _numba.int64, _numba.float64
# Given a plain constant, numba would compile each function again for that very number.
_ALL_PARTED: Any = np.int64(PARTED)
_PLAYING: Any = np.int64(PLAYING)


@inner
def _score_parting(board: Board, table: Table, network: Network, deal: Playout, index: int) -> int:
    """Score the cards for the place with that index, and give the best."""
    at = begin(board, table, deal, index)
    list_inputs(board, table, deal, at, PARTING + table.places[index])
    return score_moves(board, table, network, hand_of(board, at, 0), deal.whims)


@entry(*_COMMON)
def exchange(boards: Any, tables: Any, networks: Any, deals: Any) -> None:
    """Choose the cards that each declarer has yet to part with."""
    board, table = boards[0], tables[0]
    for deal in deals:
        for index in range(PARTED):
            if table.places[index] != NONE and deal.parted[index] == NONE:
                best = _score_parting(board, table, networks[HAND_NETWORK], deal, index)
                deal.parted[index] = best


@entry(*_COMMON, _INT, _numba.float32[:, ::1])
def appraise(boards: Any, tables: Any, networks: Any, deals: Any, question: int, out: Any) -> None:
    """Fill in the estimates for each declarer's hand: as `READY`, or as dealt for `BIDDING`."""
    board, table = boards[0], tables[0]
    for row in range(len(deals)):
        at = begin(board, table, deals[row], PARTED * (question != BIDDING))
        list_inputs(board, table, deals[row], at, question)
        estimate(table, networks[HAND_NETWORK], out[row])


@entry(*_COMMON)
def play(boards: Any, tables: Any, networks: Any, deals: Any) -> int:
    """Make the moves that were handed in, then let the network play to the end.

    It returns the index of a deal in which a given move is illegal, or else `NONE`.
    """
    board, table = boards[0], tables[0]
    for row in range(len(deals)):
        deal = deals[row]
        at = begin(board, table, deal, _ALL_PARTED)
        for index in range(cards_left(at)):
            moves, move = legal_moves(board, at), given_move(deal, index)
            if move == NONE and count(moves) == 1:
                move = lowest(moves)
            elif move == NONE:
                list_inputs(board, table, deal, at, _PLAYING)
                move = score_moves(board, table, networks[PLAY_NETWORK], moves, deal.whims)
            elif not moves >> move & 1:
                return row
            at = make_move(board, table, deal, at, index, move)
    return NONE


@inner
def _chance_of(table: Table, moves: int, best: int, move: int, blur: float, wild: float) -> float:
    """How likely a player is to choose a move, given the scores of all the moves."""
    total = chosen = 0.0
    size = count(moves)
    while moves:
        # Near the exponential, and with no call to a library.
        odds = 1 / (1 + (table.scores[best] - table.scores[lowest(moves)]) / blur / 8)
        for _square in range(3):
            odds *= odds
        total += odds
        chosen += odds * (lowest(moves) == move)
        moves &= moves - 1
    return (1 - wild) * chosen / total + wild / size


@entry(*_COMMON, _INT, _FLOAT, _FLOAT, _FLOAT[::1])
def weigh_exchange(
    boards: Any,
    tables: Any,
    networks: Any,
    deals: Any,
    made: int,
    blur: float,
    wild: float,
    out: Any,
) -> None:
    """Multiply each deal's weight by the chance that its declarer parts with those cards."""
    board, table = boards[0], tables[0]
    for row in range(len(deals)):
        deal, hand = deals[row], deals[row].hands[0]
        for index in range(made):
            best = _score_parting(board, table, networks[HAND_NETWORK], deal, index)
            out[row] *= _chance_of(table, hand, best, deal.parted[index], blur, wild)
            hand &= ~(1 << deal.parted[index])


@entry(*_COMMON, _INT, _FLOAT, _FLOAT, _FLOAT[::1])
def weigh_moves(
    boards: Any, tables: Any, networks: Any, deals: Any, me: int, blur: float, wild: float, out: Any
) -> None:
    """Multiply each deal's weight by the chance that the players but `me` make the given moves."""
    board, table = boards[0], tables[0]
    for row in range(len(deals)):
        deal = deals[row]
        at = begin(board, table, deal, _ALL_PARTED)
        for index in range(cards_left(at)):
            moves, move = legal_moves(board, at), given_move(deal, index)
            if move == NONE:
                break
            if at.turn != me and count(moves) > 1:
                list_inputs(board, table, deal, at, _PLAYING)
                best = score_moves(board, table, networks[PLAY_NETWORK], moves, deal.whims)
                out[row] *= _chance_of(table, moves, best, move, blur, wild)
            at = make_move(board, table, deal, at, index, move)


cache.mark_filled()
READY = True
