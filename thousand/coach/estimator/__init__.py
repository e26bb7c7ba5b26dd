"""What a hand will take when the cards are hidden, as learnt from self-play."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from thousand.coach.bits import Floats, Masks, logistic
from thousand.coach.estimator import network
from thousand.coach.estimator.features import Role, feature_encoder
from thousand.engine.view import View
from thousand.rules import Rules


def points_needed(contract: int, rules: Rules) -> int:
    """The fewest unrounded points that make a contract."""
    unit = rules.scoring.round_to
    return -(-contract // unit) * unit - unit // 2 if rules.scoring.round_declarer else contract


class Prospects(NamedTuple):
    """The estimator's forecast for some declarer's hands."""

    chances: Floats
    """For each hand, the chance of making each contract that was asked about."""
    defence: Floats
    """For each hand, the expected points of all its opponents together."""


class Estimator:
    """The network's forecasts for many hands at once, under the rules of one view."""

    def __init__(self, view: View) -> None:
        self._view, self._rules = view, view.rules
        trump = view.stock_card.suit if view.stock_card else None
        self.feature_encoder = feature_encoder(view.rules, view.golden, trump)

    def _outputs(self, role: Role, seat: int, hands: Masks, *parted: Masks) -> Floats:
        view, nothing = self._view, np.zeros_like(hands)
        partner = [view.standing.side(s) for s in view.order].count(view.standing.side(seat)) > 1
        rows = self.feature_encoder.rows(role, partner, hands, *(parted or (nothing, nothing)))
        return network.outputs(rows).astype(np.float64)

    def _needed(self, contracts: Sequence[int]) -> Floats:
        """The points that each contract needs from cards and marriages.

        The last trick's bonus is taken to fall to the declarer half the time.
        """
        bonus = (self._rules.scoring.last_trick or 0) / 2
        return np.array([points_needed(c, self._rules) - bonus for c in contracts], dtype=float)

    def declaring(
        self, seat: int, kept: Masks, given: Masks, safe: Masks, contracts: Sequence[int]
    ) -> Prospects:
        """The prospects of hands that are ready to lead, as `normal` would play them."""
        out = self._outputs(Role.READY, seat, kept, given, safe)
        marriages = np.column_stack([np.zeros(len(kept)), self.feature_encoder.marriages(kept)])
        possible = np.diff(marriages, prepend=-1) > 0
        which = np.exp(out[:, network.WHICH] - out[:, network.WHICH].max(axis=1, keepdims=True))
        which = (which + 1e-9) * possible
        which /= which.sum(axis=1, keepdims=True)
        odds = out[:, network.REACHING].reshape(len(kept), network.CLASSES, -1)
        scale = network.CARD_GRID[-1] / max(self._rules.cards.total, 1)
        cards = (self._needed(contracts) - marriages[:, :, None]) * scale
        reached = _on_grid(odds, network.CARD_GRID, cards)
        reached = np.where(cards <= 0, 1, np.where(cards > network.CARD_GRID[-1], 0, reached))
        chances = (which[:, :, None] * reached).sum(axis=1)
        defence = np.maximum(100 * out[:, network.DEFENCE], 0)
        return Prospects(chances, defence)

    def bidding(self, seat: int, dealt: Masks, contracts: Sequence[int]) -> Floats:
        """The chance of making each contract that a player sees in a hand, before the talon."""
        out = self._outputs(Role.BIDDER, seat, dealt)[:, network.REACHING]
        needed = np.broadcast_to(self._needed(contracts), (len(dealt), len(contracts)))
        reached = _on_grid(out[:, : len(network.TOTAL_GRID)], network.TOTAL_GRID, needed)
        return np.where(needed > network.TOTAL_GRID[-1], 0, reached)

    def defending(self, seat: int, dealt: Masks) -> Floats:
        """The expected points of each hand's side in defence."""
        return np.maximum(100 * self._outputs(Role.DEFENDER, seat, dealt)[:, network.DEFENCE], 0)


def _on_grid(odds: Floats, grid: Masks, points: Floats) -> Floats:
    """The chance of reaching `points`, interpolated on a grid. More points are never likelier."""
    odds = np.minimum.accumulate(odds, axis=-1)
    at = np.clip((points - grid[0]) / (grid[1] - grid[0]), 0, len(grid) - 1.000001)
    below = at.astype(np.int64)
    low, high = (np.take_along_axis(odds, index, axis=-1) for index in (below, below + 1))
    return logistic(low + (high - low) * (at - below))
