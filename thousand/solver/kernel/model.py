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
"""What is added to a card's number to make the move that announces a marriage with it."""
NONE = -1
UNBOUNDED = 1 << 24
"""A value above what any deal is worth."""

# How strict a duty is.
FREE, MUST, HIGHEST, EXCUSED, ALL_EXCUSED = range(5)

# The flags of a position. Each is set only under rules that give it an effect.
LEAD_TRUMP = 1
"""The flag for a marriage that binds the next lead."""
TRUMP_FIXED = 2
TOO_EARLY = 4
"""The flag for a position in which no marriage may be announced yet.

It ends with the first trick, as every later leader has just won one.
"""

TABLE_BITS = 15
"""The size of the transposition table as a power of two, which comes to half a megabyte.

A larger table saves positions, but loses more by leaving the CPU cache.
"""


class SearchState(NamedTuple):
    """A position in the search."""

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
    taken=(),  # Our points so far.
    **dict.fromkeys(SearchState._fields[3:], ()),
)
"""The record type of a deal, as it is handed to the kernel."""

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
"""The record type of all that is not in a position: rules, deal and working space.

As one record it is passed as a bare pointer, which spares every call the reference counting that
arrays would need.
"""

Board: TypeAlias = Any
Start: TypeAlias = Any
