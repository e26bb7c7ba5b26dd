"""The playouts' data. Cards and suits are numbered as in `kernel.model`; player 0 declares."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from thousand.solver.kernel.model import CARDS, SEATS, STOCK_SIZE, SUIT_SIZE, SUITS

ALL_CARDS = (1 << CARDS) - 1
PARTED = 2
"""The most cards that a declarer parts with."""
DISCARD = 0
"""The place of a card that is parted with, but not given to a player."""

# What a network is asked.
PLAYING, READY, BIDDING, PARTING = range(4)
PLAY_NETWORK, HAND_NETWORK = range(2)

WIDTH = 80
"""The width of each hidden layer."""
SUIT_OUTPUTS = SUIT_SIZE + 2
"""The scores for one suit: a score for each card, then for marrying with the lower and higher."""
GRID, GRID_STEP, LOWEST_TOTAL = 47, 5, 80
"""The estimate's grid of points.

It counts from the dearest marriage for a hand that is ready, and from `LOWEST_TOTAL` for a bidder.
"""
ESTIMATES = GRID + 1
"""The log-odds of reaching each point of the grid, then the defence's points in hundreds."""
SUIT_INPUTS, TABLE_INPUTS = 288, 256


def _record(kind: type, **shapes: int | tuple[int, ...]) -> list[tuple[str, type, Any]]:
    return [(name, kind, shape) for name, shape in shapes.items()]


LAYERS = {
    "suit": (SUIT_INPUTS, WIDTH),
    "table": (TABLE_INPUTS, WIDTH),
    "pool": (WIDTH, WIDTH),
    "share": (WIDTH, WIDTH),
    "back": (WIDTH, WIDTH),
    "score": (WIDTH, SUIT_OUTPUTS),
    "estimate": (WIDTH, ESTIMATES),
}
"""The inputs and outputs of each layer. `network` says how they are joined."""

NETWORK = np.dtype(
    _record(np.float32, **{name: (ins + 1, outs) for name, (ins, outs) in LAYERS.items()})
)
"""The record type of a network's weights. A layer's last row is its bias."""

PLAYOUT = np.dtype(
    [
        *_record(
            np.int64,
            hands=SEATS,  # Before the exchange. The declarer's includes the talon.
            stock=STOCK_SIZE,  # From the bottom up.
            parted=PARTED,  # The card for each of `Table.places`, or NONE while it is to be chosen.
            talon=(),  # The talon's cards, if everyone saw them.
            aside=(),  # The card points that nobody held and that go with the last trick.
            sides=SEATS,
            bids=SEATS,  # Each player's highest bid, or 0.
            contract=(),
            goal=(),  # The unrounded points that make the contract.
            shown=SEATS,  # The cards that each player showed before play.
            early=SEATS,  # What each player scored before play.
            trump=(),  # At the first lead.
            # What the playout finds, by player.
            card_points=SEATS,
            bonuses=SEATS,
            tricks=SEATS,
        ),
        # By card, what is added to its score, so that near ties do not all fall one way.
        *_record(np.float32, whims=CARDS),
        *_record(
            np.int8,
            moves=CARDS,  # The moves given, then NONE for those that the network is to make.
            movers=CARDS,  # Who made each move.
            takers=CARDS,  # By card, who won its trick.
        ),
    ],
    align=True,
)
"""The record type of one deal, as it is handed in and as it is played out."""

TABLE = np.dtype(
    [
        *_record(
            np.int64,
            # The rules that the search's board does not have.
            places=PARTED,  # Where each card that is parted with goes: a player, DISCARD or NONE.
            stock_size=(),
            needs_trick=(),
            gifts_face_up=(),
            aside_to_last_trick=(),
            bolts=(),
            # What the players remember.
            gifts=SEATS,  # What each player got. The declarer's entry has the discards.
            played=SEATS,
            shown=SEATS,
            lacks=SEATS,  # The cards that a player's choices have ruled out.
            on_table=(),
            # The network's working space.
            inputs=(SUITS + 1, WIDTH),  # The inputs that are on: each suit's, then the table's.
            sizes=SUITS + 1,
            active=WIDTH,
        ),
        *_record(
            np.float32,
            ones=WIDTH,
            levels=WIDTH,
            suits=(SUITS, WIDTH),
            shared=WIDTH,
            sums=WIDTH,
            suit_scores=SUIT_OUTPUTS,
            scores=64,  # By move.
        ),
    ],
    align=True,
)
"""The record type of the rules and the working space that playouts need beside the board."""

Network: TypeAlias = Any
Playout: TypeAlias = Any
Table: TypeAlias = Any
