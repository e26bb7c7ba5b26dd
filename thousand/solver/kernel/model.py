"""The kernel's data.

A card is a number: six to a suit, the weakest first. A set of cards is a mask of those bits, and
a suit is the set of its cards. Players count from 0 in the order of play. *We* are the declarer's
side, and a value is what we have still to take, the cards on the table included.
"""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

import numpy as np

SEATS = 4
SUITS = 4
SUIT_SIZE = 6
CARDS = SUITS * SUIT_SIZE
WHOLE_SUIT = (1 << SUIT_SIZE) - 1
STOCK_SIZE = 6

MARRY = 32
"""A move is a card, plus this if it announces a marriage."""
NONE = -1
UNBOUNDED = 1 << 24
"""More than any deal is worth."""

# How strict a duty is.
FREE, MUST, HIGHEST, EXCUSED = range(4)

# The flags of a position. Each is set only under rules that give it an effect.
LEAD_TRUMP = 1
"""A marriage binds the next lead."""
TRUMP_FIXED = 2
TOO_EARLY = 4
"""No marriage yet. This ends with the first trick, as every later leader has just won one."""

TABLE_BITS = 15
"""Half a megabyte. A larger table saves positions, but loses more by leaving the CPU cache."""


class SearchState(NamedTuple):
    ours: int
    """The cards in our hands."""
    theirs: int
    stock: int
    turn: int
    trump: int
    """The suit that is trump in this trick, or no cards."""
    next_trump: int
    flags: int
    played: int
    """How many cards are on the table. With none, the fields below mean nothing."""
    led: int
    best: int
    winner: int
    pot: int
    """The card points on the table."""


def _record(**shapes: int | tuple[int, ...]) -> np.dtype[np.void]:
    return np.dtype([(name, np.int64, shape) for name, shape in shapes.items()], align=True)


START = _record(
    hands=SEATS,
    stock=STOCK_SIZE,  # From the bottom up.
    stock_size=(),
    aside=(),  # Card points that go with the last trick.
    sides=SEATS,
    declarer=(),
    worth=SUITS,  # Of each marriage.
    taken=(SEATS, 3),  # Each side's card points, bonuses and tricks so far.
    **dict.fromkeys(SearchState._fields[3:], ()),
)
"""A deal, as it is handed to the kernel."""

BOARD = _record(
    # The rules.
    players=(),
    points=CARDS,
    pair=SUITS,  # The king and queen.
    beat=(),
    ruff=(),
    overtrump=(),
    overtrump_declarer=(),
    always_beat=(),  # Whether whoever can win a trick must, once the stock is gone.
    lead_trump=(),
    marriages=(),  # Whether they are announced during play.
    trump_at_once=(),
    one_trump=(),
    last_bonus=(),
    cheapest=(WHOLE_SUIT + 1, SUIT_SIZE + 1),  # By holding and n: the points of its cheapest n.
    # The deal.
    declarer=(),
    allied=SEATS,  # Whether each player is one of us.
    may_hold=SEATS,  # A player's first hand and the stock.
    draws=STOCK_SIZE,
    worth=SUITS,
    last_prize=(),  # All that the last trick wins beyond its own cards.
    # The search's working space.
    nodes=(),
    choices=(CARDS + 1, CARDS),  # By the number of cards left, the moves still to try there.
    killers=CARDS + 1,  # By the number of cards left, the lead that last proved good enough.
    table_shift=(),
    table=2 << TABLE_BITS,
)
"""All that is not in a position. As one record it is passed as a bare pointer, which spares
every call the reference counting that arrays would need."""

Board: TypeAlias = Any
Start: TypeAlias = Any
