"""Null-window search, and the exact value found by repeating it."""

from __future__ import annotations

from thousand.solver.kernel import table
from thousand.solver.kernel.bounds import bounds
from thousand.solver.kernel.jit import inner
from thousand.solver.kernel.model import NONE, UNBOUNDED, Board, SearchState
from thousand.solver.kernel.moves import after, cards_left
from thousand.solver.kernel.ordering import list_choices, move_in, run_in, take_best


@inner
def probe(board: Board, at: SearchState, need: int) -> int:
    """A bound on our points: a lower bound if it reaches `need`, and otherwise an upper bound.

    Numba can cache a recursive function only if it calls itself directly and with the very same
    types, so never pass a constant for `need`.
    """
    if need <= 0 or not at.ours | at.theirs:
        return 0
    key = least = most = 0
    hint = NONE
    if not at.played:
        key = table.key_of(at)
        slot = table.find(board, key)
        if slot != NONE:
            least, most, hint = table.read(board, slot)
        else:
            least, most = bounds(board, at)
        if least >= need:
            return least
        if most < need:
            return most

    # Scores are the mover's: our points, or their negative.
    sign = 1 if board.allied[at.turn] else -1
    goal = need if sign > 0 else 1 - need
    best = -UNBOUNDED
    depth = cards_left(at)
    size = list_choices(board, at, depth, hint)
    while size:
        choice = take_best(board, depth, size)
        size -= 1
        move = move_in(choice)
        then, gain = after(board, at, move)
        score = sign * (gain + probe(board, then, need - gain))
        best = max(best, score)
        if score >= goal:
            hint = board.killers[depth] = move
            break
        # A touching card can do better only by its difference in points.
        for place in range(size - 1, -1, -1):
            other = board.choices[depth, place]
            if run_in(other) == run_in(choice):
                hope = score + abs(board.points[move_in(other)] - board.points[move])
                if hope < goal:
                    best = max(best, hope)
                    size -= 1
                    board.choices[depth, place] = board.choices[depth, size]

    value = sign * best
    if not at.played:
        if value >= need:
            least = value
        else:
            most = value
        table.write(board, key, least, most, hint)
    return value


@inner
def exact_value(board: Board, at: SearchState, guess: int) -> int:
    """The exact value of a position.

    Stride away from the guess until the value is hemmed in, and then close on it.
    """
    least, most = 0, UNBOUNDED
    need, stride = max(guess, 1), 0
    while least < most:
        value = probe(board, at, need)
        if value >= need:
            least, need = value, value + 1 + stride
        else:
            most, need = value, value - stride
        if not least < need <= most:
            need = (least + most + 1) // 2
        stride = stride * 3 // 2 + 5
    return least
