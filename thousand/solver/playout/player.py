"""The learnt player, for many deals at once. Importing this loads numba and the kernel."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from thousand.engine.cards import Suit
from thousand.engine.marriages import value_of
from thousand.rules import Rules
from thousand.solver.encoding import KernelEncoder, Numbers, Records
from thousand.solver.kernel.model import NONE
from thousand.solver.playout import entries, model

Floats = NDArray[np.float64]

WEIGHTS = Path(__file__).with_name("weights.npz")
"""The networks' weights, which `scripts/fit_player.py` makes."""


@cache
def shipped_networks() -> Records:
    networks = np.zeros(2, model.NETWORK)
    with np.load(WEIGHTS) as stored:
        for name in model.LAYERS:
            networks[name] = stored[name]
    return networks


def places_of(rules: Rules) -> list[int]:
    """Where the cards that a declarer parts with go: to each next player, then to the discards."""
    return [*range(1, rules.layout.gifts + 1), *[model.DISCARD] * rules.layout.discards]


class LearntPlayer:
    """The networks at one table's rules. Each has its own working space, for one thread.

    A marriage that the rules have shown from the hand is played as if it were led.
    """

    def __init__(self, rules: Rules, golden: bool = False, networks: Records | None = None) -> None:
        self.rules, self.encoder, self.places = rules, KernelEncoder(rules), places_of(rules)
        board, table = self.encoder.board(), np.zeros(1, model.TABLE)
        self.values = np.array([value_of(suit, rules, golden=golden) for suit in Suit])
        self.pairs = board["pair"][0].copy()
        board["worth"], board["marriages"] = self.values, rules.marriages.announce != "before-play"
        settings = {
            "places": [*self.places, NONE, NONE][: model.PARTED],
            "stock_size": rules.layout.stock,
            "needs_trick": rules.marriages.needs_trick,
            "gifts_face_up": rules.talon.gifts_face_up,
            "aside_to_last_trick": rules.layout.aside_to_last_trick,
            "bolts": rules.penalties.bolts is not None,
            "ones": 1,
        }
        for name, value in settings.items():
            table[name] = value
        self.arguments = board, table, shipped_networks() if networks is None else networks
        """What every entry point takes first."""

    def blank(self, count: int) -> Records:
        """Deals with no cards yet, and nothing chosen."""
        deals = np.zeros(count, model.PLAYOUT)
        deals["parted"] = deals["moves"] = deals["takers"] = deals["movers"] = NONE
        return deals

    def exchange(self, deals: Records) -> None:
        """Choose the cards that each declarer has yet to part with."""
        entries.exchange(*self.arguments, deals)

    def play(self, deals: Records) -> Records:
        """The same deals, once each has been played on from its given moves to the end."""
        if (misfit := entries.play(*self.arguments, deals.reshape(-1))) != NONE:
            raise ValueError(f"deal {misfit} is not a layout in which its moves are legal")
        return deals

    def kept(self, deals: Records) -> Numbers:
        """Each declarer's hand after the exchange."""
        parted = 1 << deals["parted"][..., : len(self.places)]
        kept: Numbers = deals["hands"][..., 0] & ~parted.sum(axis=-1)
        return kept

    def marriages(self, hands: Numbers) -> Numbers:
        """The value of each suit's marriage if a hand holds it, else 0, along a new last axis."""
        held: Numbers = (hands[..., None] & self.pairs == self.pairs) * self.values
        return held

    def ready(self, deals: Records, goals: Sequence[int] | Numbers) -> tuple[Floats, Floats]:
        """Each declarer's chance of each goal when playing for it, and the defence's points."""
        found = self.estimates(deals, model.READY)
        dearest = self.marriages(self.kept(deals)).max(axis=1)
        chances = _chances(found, np.asarray(goals) - dearest[:, None])
        return chances, np.maximum(100.0 * found[:, model.GRID], 0).astype(float)

    def bidding(self, deals: Records, goals: Sequence[int] | Numbers) -> Floats:
        """The chance of each goal that a bidder sees in a hand, before the cards to come."""
        above = np.broadcast_to(np.asarray(goals) - model.LOWEST_TOTAL, (len(deals), len(goals)))
        return _chances(self.estimates(deals, model.BIDDING), above)

    def estimates(self, deals: Records, question: int) -> NDArray[np.float32]:
        found = np.zeros((len(deals), model.ESTIMATES), np.float32)
        entries.appraise(*self.arguments, deals, question, found)
        return found

    def exchange_likelihood(self, deals: Records, blur: float, wild: float) -> Floats:
        """How likely each declarer is to part with those cards. See `move_likelihood`."""
        weights = np.ones(len(deals))
        entries.weigh_exchange(*self.arguments, deals, len(self.places), blur, wild, weights)
        return weights

    def move_likelihood(self, deals: Records, me: int, blur: float, wild: float) -> Floats:
        """How likely the players other than `me` are to make the given moves.

        `blur` divides the network's scores, and `wild` is the share of moves made at random.
        """
        weights = np.ones(len(deals))
        entries.weigh_moves(*self.arguments, deals, me, blur, wild, weights)
        return weights


def _chances(estimates: NDArray[np.float32], points: Numbers) -> Floats:
    """The chance of reaching so many points of the grid. More points are never likelier."""
    odds = np.minimum.accumulate(estimates[:, : model.GRID], axis=1)
    at = np.clip(points / model.GRID_STEP, 0, model.GRID - 1.000001)
    below = at.astype(np.int64)
    low, high = (np.take_along_axis(odds, index, axis=1) for index in (below, below + 1))
    chances: Floats = 0.5 + 0.5 * np.tanh((low + (high - low) * (at - below)) / 2)
    return np.where(points > model.GRID * model.GRID_STEP, 0, chances)
