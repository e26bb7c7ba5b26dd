"""The worth of playing a contract, given the chance of making it and the defenders' points."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from thousand.coach.bits import Floats
from thousand.coach.estimator import Prospects
from thousand.coach.worth import Stakes
from thousand.engine.contracts import Contract


def worth_of_playing(
    stakes: Stakes, bid: Contract, numbers: Sequence[int], chances: Floats, defence: Floats
) -> Floats:
    """The worth of playing each contract with each hand, with last axes as in `Stakes.of`.

    `defence` has each side's points by hand.
    """
    made, failed = (
        np.array([stakes.typical(bid._replace(bid=n, value=n), outcome) for n in numbers])
        for outcome in (True, False)
    )
    goes_on = 1 - made[:, 2, stakes.standing.side(bid.declarer)]
    for side in defending_sides(stakes, bid.declarer):
        evenly, jumps = stakes.defending(bid, False, side, defence[:, side])
        failed = failed + (evenly + jumps)[:, None]
        evenly, jumps = stakes.defending(bid, True, side, defence[:, side])
        made = made + (evenly + jumps)[:, None] * goes_on[:, None, None]
    worth: Floats = failed + chances[:, :, None, None] * (made - failed)
    return worth


def defending_sides(stakes: Stakes, declarer: int) -> list[int]:
    side = stakes.standing.side
    return sorted({side(s) for s in stakes.standing.bidding_order(stakes.rules)} - {side(declarer)})


def shared_evenly(stakes: Stakes, declarer: int, prospects: Prospects) -> Floats:
    """For each hand and side, an equal share of the defence's expected points."""
    each = prospects.defence / len(defending_sides(stakes, declarer))
    return np.repeat(each[:, None], stakes.rules.sides, axis=1)
