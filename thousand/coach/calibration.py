"""Figures that are fitted to the coach's own play, by `scripts/fit_calibration.py`.

The playouts' player is not quite the coach, and real opponents are neither. So the share of
playouts that make a contract is corrected before it is shown as a chance.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from thousand.coach.bits import Floats, logistic
from thousand.engine.view import View
from thousand.policy.sides import is_ours

FILE = Path(__file__).with_name("calibration.json")

SURE = 0.995
"""The most that is claimed for a contract that is still open, however the playouts went."""


def log_odds(chances: Floats) -> Floats:
    inside = np.clip(chances, 1 - SURE, SURE)
    odds: Floats = np.log(inside / (1 - inside))
    return odds


class LinearFit(NamedTuple):
    """A correction to the log-odds of a chance."""

    slope: float
    bias: float

    def of(self, chances: Floats) -> Floats:
        return logistic(self.slope * log_odds(chances) + self.bias).clip(1 - SURE, SURE)


@cache
def fitted() -> dict[str, Any]:
    stored: dict[str, Any] = json.loads(FILE.read_text(encoding="utf-8"))
    return stored


def moment(view: View) -> str:
    """Which decisions are calibrated together: `bidding`, `ready`, `declaring` or `defending`."""
    if view.phase == "play" and view.contract:
        return "declaring" if is_ours(view, view.contract.declarer) else "defending"
    return "bidding" if view.phase == "auction" else "ready"


def chance_fit(view: View) -> LinearFit:
    return LinearFit(**fitted()["chances"][moment(view)])


def bidder_kind(view: View, seat: int) -> str:
    """What makes a seat keener to bid: being `held` by the barrel or the lock, or the `bomba`."""
    account, lock = view.standing.of(seat), view.rules.held_from
    if account.on_barrel or (lock is not None and account.total >= lock):
        return "held"
    return "bomba" if view.rules.talon.write_off == "bomba" else "plain"


class BiddingHabit(NamedTuple):
    """How a player's readiness to make a bid follows from the chance of making it."""

    threshold: float
    """The chance at which a player is as likely to bid as to pass."""
    noise: float


def bidding_habit(view: View, seat: int) -> BiddingHabit:
    return BiddingHabit(**fitted()["bids"][bidder_kind(view, seat)])
