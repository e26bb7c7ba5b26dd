"""What a network would be asked in a position, kept as a training example's input."""

from __future__ import annotations

from typing import Any, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from thousand.solver.encoding import Numbers, Records
from thousand.solver.kernel.model import SUITS
from thousand.solver.kernel.moves import hand_of, legal_moves
from thousand.solver.playout import model
from thousand.solver.playout.course import begin, given_move, make_move
from thousand.solver.playout.inputs import list_inputs
from thousand.solver.playout.network import score_moves
from thousand.solver.playout.player import LearntPlayer

MOST_INPUTS = 24
MOVES = 64


class Observed(NamedTuple):
    """One position in each of some deals."""

    inputs: NDArray[np.int16]
    """The inputs that are on, for each suit and then for the table, padded with -1."""
    legal: NDArray[np.bool_]
    scores: NDArray[np.float32]
    turn: Numbers


@numba.njit(nogil=True)
def _observe(
    boards: Any, tables: Any, networks: Any, deals: Any, question: int, step: int, found: Any
) -> None:
    board, table = boards[0], tables[0]
    for row in range(len(deals)):
        deal, playing = deals[row], question == model.PLAYING
        at = begin(board, table, deal, model.PARTED if playing else step)
        for index in range(step if playing else 0):
            at = make_move(board, table, deal, at, index, given_move(deal, index))
        list_inputs(board, table, deal, at, question)
        moves = legal_moves(board, at) if playing else hand_of(board, at, 0)
        network = networks[model.PLAY_NETWORK if playing else model.HAND_NETWORK]
        score_moves(board, table, network, moves, deal.whims)
        for part in range(SUITS + 1):
            for index in range(table.sizes[part]):
                found.inputs[row, part, index] = table.inputs[part, index]
        for move in range(MOVES):
            found.legal[row, move], found.scores[row, move] = moves >> move & 1, table.scores[move]
        found.turn[row] = at.turn


def observe(player: LearntPlayer, deals: Records, question: int, step: int) -> Observed:
    """Each deal's position after `step` moves or, before play, after so many gifts."""
    count = len(deals)
    found = Observed(
        np.full((count, SUITS + 1, MOST_INPUTS), -1, np.int16),
        np.zeros((count, MOVES), bool),
        np.zeros((count, MOVES), np.float32),
        np.zeros(count, np.int64),
    )
    _observe(*player.arguments, deals, question, step, found)
    return found
