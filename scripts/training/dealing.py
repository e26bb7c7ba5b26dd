"""Shuffled deals for self-play, taken through a quick auction."""

from __future__ import annotations

from copy import copy

import numpy as np

from thousand.solver.encoding import Numbers, Records
from thousand.solver.kernel.model import CARDS, SUIT_SIZE, WHOLE_SUIT
from thousand.solver.playout import model
from thousand.solver.playout.player import Floats, LearntPlayer

WILD_AUCTIONS = 0.1
"""The share of deals that a random seat declares, so that weak hands are learnt too."""


class Shuffles:
    """Some shuffles under one player's rules. Any seat can be made the declarer."""

    def __init__(self, player: LearntPlayer, rng: np.random.Generator, count: int) -> None:
        self.player, self.rng, self.count = player, rng, count
        rules = player.rules
        self._deal(rng.permuted(np.tile(np.arange(CARDS), (count, 1)), axis=1))
        self.ladder = np.array(rules.ladder)
        self.goals = np.array([rules.points_needed(number) for number in rules.ladder])

    def around(self, seat: int) -> Shuffles:
        """New shuffles in which that seat has the same hands.

        With a stock there are none, since the seat has seen the card under it too.
        """
        if self.player.rules.layout.stock:
            return self
        other = copy(self)
        held = self.hands[:, [seat]] >> np.arange(CARDS) & 1
        other._deal(np.argsort(self.rng.random(held.shape) - held, axis=1))
        other.hands = np.roll(other.hands, seat, axis=1)
        return other

    def _deal(self, deck: Numbers) -> None:
        layout = self.player.rules.layout
        in_hands = layout.players * layout.hand
        self.hands = (1 << deck[:, :in_hands]).reshape(self.count, layout.players, -1).sum(axis=2)
        self.middle = deck[:, in_hands:]

    def declared_by(self, seats: Numbers, *, as_dealt: bool = False) -> Records:
        """The deals with those declarers, who have the talon unless the hands are `as_dealt`."""
        player, layout, middle = self.player, self.player.rules.layout, self.middle
        deals, players = player.blank(self.count), layout.players
        order = (seats[:, None] + np.arange(players)) % players
        deals["hands"][:, :players] = np.take_along_axis(self.hands, order, axis=1)
        deals["sides"][:, :players] = order % player.rules.sides
        deals["contract"], deals["goal"] = self.ladder[0], self.goals[0]
        if layout.stock:
            deals["stock"] = middle
            deals["trump"] = WHOLE_SUIT << middle[:, 0] // SUIT_SIZE * SUIT_SIZE
        if as_dealt:
            return deals
        deals["talon"] = (1 << middle[:, : layout.talon]).sum(axis=1)
        deals["hands"][:, 0] |= (1 << middle[:, : layout.talon + layout.spare]).sum(axis=1)
        if layout.spare:
            deals["parted"] = middle[:, : model.PARTED]
        if layout.aside_to_last_trick:
            points = player.arguments[0]["points"][0]
            deals["aside"] = points[middle[:, layout.talon :]].sum(axis=1)
        return deals

    def bidders(self) -> Floats:
        """By seat and deal, the chance that the seat sees of making each bid that it may make."""
        player, cap, found = self.player, self.player.rules.auction.cap, []
        for seat, hands in enumerate(self.hands.T):
            deals = self.declared_by(np.full(self.count, seat), as_dealt=True)
            ceiling = player.rules.cards.total + player.marriages(hands).sum(axis=1)
            most = cap if isinstance(cap, int) else ceiling[:, None]
            found.append(player.bidding(deals, self.goals) * (self.ladder <= most))
        return np.array(found)

    def auctioned(self) -> Records:
        """The deals after an auction in which each seat bids up to a random chance of making."""
        rules, rng, players = self.player.rules, self.rng, len(self.hands.T)
        usual = 0.38 if rules.talon.write_off == "bomba" else 0.5
        nerve = rng.normal(usual, 0.12, (players, self.count, 1)).clip(0.1, 0.9)
        limits = (self.bidders() >= nerve).sum(axis=2).T - 1
        forced = {"forehand": 0, "dealer": players - 1}.get(rules.auction.forced)
        if rules.auction.forced == "forehand":
            limits = np.where(limits > 0, limits, [0] + [-1] * (players - 1))
        wild = rng.random((self.count, 1)) < WILD_AUCTIONS
        seats = (np.where(wild, 0, limits) + rng.random(limits.shape)).argmax(axis=1)
        unopposed = np.zeros(self.count, bool)
        if forced is not None:
            unopposed = np.delete(limits, forced, axis=1).max(axis=1) < 0
            seats[unopposed] = forced
        limits = np.take_along_axis(limits, (seats[:, None] + np.arange(players)) % players, 1)
        level = np.minimum(limits[:, 1:].max(axis=1) + 1, np.maximum(limits[:, 0], 0))
        if not rules.layout.raises:
            level = rng.integers(level, np.maximum(limits[:, 0], level) + 1)
        deals = self.declared_by(seats)
        # A seat that could have bid may not have had the turn to.
        reached = np.minimum(limits, level[:, None] - rng.integers(3, size=limits.shape))
        reached[:, 0] = np.where(unopposed, -1, level)
        least = rules.auction.forced == "forehand"
        deals["bids"][:, :players] = np.where(reached >= least, self.ladder[reached], 0)
        deals["contract"], deals["goal"] = self.ladder[level], self.goals[level]
        return deals
