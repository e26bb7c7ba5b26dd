"""Running a network on the inputs that `inputs` has listed.

All four suits go through the same weights, so what is learnt of one holds for the others. Their
sum is the whole position, which is handed back to each suit to score its cards.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from thousand.solver.kernel.bits import highest, lowest
from thousand.solver.kernel.jit import inlined, inner
from thousand.solver.kernel.model import MARRY, SUIT_SIZE, SUITS, WHOLE_SUIT, Board
from thousand.solver.playout.model import (
    ESTIMATES,
    SUIT_OUTPUTS,
    TABLE_INPUTS,
    WIDTH,
    Network,
    Table,
)
from thousand.solver.playout.vectors import row_sum

_hidden_sum, _score_sum, _estimate_sum = map(row_sum, (WIDTH, SUIT_OUTPUTS, ESTIMATES))
_ZERO = np.float32(0)


@inlined
def _positive(table: Table, values: Any) -> int:
    """List the values above 0 in `active` and `levels`, and tell how many there are."""
    size = 0
    for index in range(WIDTH):
        table.active[size], table.levels[size] = index, values[index]
        size += values[index] > _ZERO
    return size


@inner
def _through(table: Table, out: Any, start: Any, layer: Any, values: Any) -> None:
    _hidden_sum(out, start, layer, table.active, table.levels, _positive(table, values))


@inner
def _read(table: Table, network: Network) -> None:
    """Work out `suits` and `shared` from the inputs."""
    inputs, sizes, sums, shared = table.inputs, table.sizes, table.sums, table.shared
    bias = network.table[TABLE_INPUTS]
    _hidden_sum(shared, bias, network.table, inputs[SUITS], table.ones, sizes[SUITS])
    for suit in range(SUITS):
        _hidden_sum(table.suits[suit], shared, network.suit, inputs[suit], table.ones, sizes[suit])
    for index in range(WIDTH):
        total = _ZERO
        for suit in range(SUITS):
            total += max(table.suits[suit, index], _ZERO)
        sums[index] = total
    _through(table, sums, network.pool[WIDTH], network.pool, sums)
    _through(table, shared, network.share[WIDTH], network.share, sums)


@inner
def score_moves(board: Board, table: Table, network: Network, moves: int, whims: Any) -> int:
    """Fill in `table.scores` for these moves, and give the one that scores most."""
    _read(table, network)
    scores = table.suit_scores
    for suit in range(SUITS):
        if moves >> SUIT_SIZE * suit & WHOLE_SUIT:
            _through(table, table.sums, table.shared, network.back, table.suits[suit])
            size = _positive(table, table.sums)
            _score_sum(
                scores, network.score[WIDTH], network.score, table.active, table.levels, size
            )
            for rank in range(SUIT_SIZE):
                table.scores[SUIT_SIZE * suit + rank] = scores[rank]
            table.scores[MARRY + lowest(board.pair[suit])] = scores[SUIT_SIZE]
            table.scores[MARRY + highest(board.pair[suit])] = scores[SUIT_SIZE + 1]
    best = lowest(moves)
    while moves:
        move = lowest(moves)
        table.scores[move] += whims[move & MARRY - 1]
        if table.scores[move] > table.scores[best]:
            best = move
        moves &= moves - 1
    return best


@inner
def estimate(table: Table, network: Network, out: Any) -> None:
    """Fill `out` with the network's `ESTIMATES`."""
    _read(table, network)
    size = _positive(table, table.shared)
    _estimate_sum(out, network.estimate[WIDTH], network.estimate, table.active, table.levels, size)
