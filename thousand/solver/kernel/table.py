"""The transposition table: bounds on the value of positions at a lead, and the best lead found.

An entry is two words, its key and its content. The whole key is kept, so a hit is never false.
A key has two slots to choose from, and evicts the position with fewer cards, the cheaper to redo.
"""

from __future__ import annotations

from thousand.solver.kernel.bits import count, lowest
from thousand.solver.kernel.jit import inlined
from thousand.solver.kernel.model import CARDS, NONE, TABLE_BITS, UNBOUNDED, Board, SearchState
from thousand.solver.kernel.moves import cards_left

_SCRAMBLE = 0x2545F4914F6CDD1D
_HANDS = (1 << 2 * CARDS) - 1
_VALUE = UNBOUNDED - 1


@inlined
def clear(board: Board, at: SearchState) -> None:
    """Empty as much of the table as this position can use: less is quicker, and stays in cache."""
    bits = min(4 + cards_left(at) // 2, TABLE_BITS)
    board.table_shift = 64 - bits
    for word in range(2 << bits):
        board.table[word] = 0


@inlined
def key_of(at: SearchState) -> int:
    """The table's key for a position at a lead.

    Within one deal, the two sides' cards tell every hand and the stock.
    """
    state = lowest(at.trump | 1 << CARDS) << 5 | at.flags << 2 | at.turn
    return state << 2 * CARDS | at.theirs << CARDS | at.ours


@inlined
def _bucket(board: Board, key: int) -> int:
    shift: int = board.table_shift
    return 2 * (key * _SCRAMBLE >> shift & (1 << 64 - shift) - 2)


@inlined
def find(board: Board, key: int) -> int:
    """The slot that holds this key, if one does."""
    slot = _bucket(board, key)
    if board.table[slot] == key:
        return slot
    return slot + 2 if board.table[slot + 2] == key else NONE


@inlined
def read(board: Board, slot: int) -> tuple[int, int, int]:
    """The least and the most that the position is worth, and the lead to try first."""
    content = board.table[slot + 1]
    return content & _VALUE, content >> 24 & _VALUE, content >> 48


@inlined
def write(board: Board, key: int, least: int, most: int, lead: int) -> None:
    slot = _bucket(board, key)
    first, second = board.table[slot], board.table[slot + 2]
    if second == key or (first != key and count(second & _HANDS) < count(first & _HANDS)):
        slot += 2
    board.table[slot] = key
    board.table[slot + 1] = lead << 48 | most << 24 | least
