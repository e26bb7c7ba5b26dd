"""The compiled search, for deals that `scope.covers`. Importing this loads numba and the kernel.

Every call works on a table of its own and releases the GIL, so threads may call at once.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from thousand.engine import flow
from thousand.engine.actions import Action
from thousand.engine.deal import Deal
from thousand.solver import scope
from thousand.solver.encoding import KernelEncoder, Numbers
from thousand.solver.kernel import entries, model


def values(deals: Sequence[Deal]) -> tuple[Numbers, Numbers]:
    """For each deal, the final points of the declarer's side, and the positions searched.

    The deals need share only their rules. Each is searched from an empty table, and every card
    that the search plays counts as a position.
    """
    points, nodes = np.zeros((2, len(deals)), np.int64)
    if deals:
        encoder = _encoder_for(deals)
        entries.solve(encoder.board(), encoder.starts(deals), points, nodes)
    return points, nodes


def lines(deals: Sequence[Deal], actions: Sequence[Action]) -> Numbers:
    """Each action and then best play to the end, as the kernel's moves.

    The deals are layouts of one position: the same but for `hands`, `stock`, `aside` and
    `discards`. The result is indexed by deal, action and turn; each line depends on its own
    deal and action alone.
    """
    if not deals:
        raise ValueError("there must be at least one deal")
    first, encoder = deals[0], _encoder_for(deals[:1])
    legal = flow.legal_actions(first)
    for action in actions:
        if action not in legal:
            raise flow.refusal(first, action)
    moves = np.array([encoder.move(action) for action in actions], np.int64)
    played = np.zeros((len(deals), len(actions), scope.cards_left(first)), np.int64)
    misfit = entries.play_out(encoder.board(), encoder.layouts(deals), moves, played)
    if misfit != model.NONE:
        raise ValueError(f"deal {misfit} is not a layout in which all the actions are legal")
    return played


def _encoder_for(deals: Sequence[Deal]) -> KernelEncoder:
    rules = deals[0].rules
    if not all(map(scope.covers, deals)):
        raise ValueError("the compiled search does not cover this deal")
    if any(deal.rules is not rules and deal.rules != rules for deal in deals):
        raise ValueError("the deals must share their rules")
    return KernelEncoder(rules)
