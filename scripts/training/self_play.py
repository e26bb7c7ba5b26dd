"""Deals that the learnt player plays against itself, as examples for its networks.

At each decision every legal card is played out on the real layout, so the luck of the cards
cancels out between them.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scripts.training.dealing import Shuffles
from scripts.training.observing import Observed, observe
from thousand.solver.encoding import Numbers, Records
from thousand.solver.kernel.model import MARRY, NONE, SUIT_SIZE, SUITS
from thousand.solver.playout import model
from thousand.solver.playout.player import Floats, LearntPlayer

WILD_MOVES, WILD_GIFTS, WILD_CONTRACTS = 0.03, 0.15, 0.3
"""The share of choices that are made at random, so that what follows a mistake is learnt too."""
NEAR, FAR_TRIED = 5.0, 0.15
"""How far a move's score may trail the best and still be played out, and the share of the rest."""
BOLT_COST = 30
"""What a deal with no trick is taken to cost, where bolts count."""
HOPELESS, HOPELESS_PLAYED = 0.15, 0.35
"""A chance of making at which a hand would be written off, and the share of those still played."""
GOALS_TRIED = (-20, 0, 15, 40)
"""The goals that a hand is played for to label its estimates, from the one that it would name."""


class Choices(NamedTuple):
    """Examples of a choice among cards."""

    inputs: NDArray[np.int16]
    gains: NDArray[np.float32]
    """The points that each output's move brings. It is NaN where the move is not legal."""


class Estimates(NamedTuple):
    """Examples of a hand's prospects."""

    inputs: NDArray[np.int16]
    targets: NDArray[np.float32]


class SelfPlay:
    """One batch of deals under one set of rules."""

    def __init__(self, player: LearntPlayer, rng: np.random.Generator, count: int) -> None:
        self.player, self.rng, self.rules = player, rng, player.rules
        self.shuffles = Shuffles(player, rng, count)
        self.ladder, self.goals = self.shuffles.ladder, self.shuffles.goals
        self.gifts: list[Choices] = []
        self.estimates = [self._bidders()]
        deals = self.shuffles.auctioned()
        for index in range(len(player.places) * self.rules.layout.raises):
            self.gifts.append(self._part_with_a_card(deals, index))
        chances = self._name_contracts(deals)
        self.estimates.append(self._ready(deals))
        written_off = (chances < HOPELESS) & (self.rules.talon.write_off != "off")
        deals = deals[~written_off | (rng.random(count) < HOPELESS_PLAYED)]
        self.cards = list(self._play(deals))

    def _bidders(self) -> Estimates:
        """Hands as dealt, labelled with the estimate of what each becomes with its talon."""
        seats = self.rng.integers(self.rules.layout.players, size=self.shuffles.count)
        deals = self.shuffles.declared_by(seats)
        self.player.exchange(deals)
        grid = model.LOWEST_TOTAL + model.GRID_STEP * np.arange(model.GRID)
        chances, defence = self.player.ready(deals, grid)
        dealt = self.shuffles.declared_by(seats, as_dealt=True)
        inputs = observe(self.player, dealt, model.BIDDING, 0).inputs
        return Estimates(inputs, np.column_stack([chances, defence / 100]).astype(np.float32))

    def _contract_worth(self, deals: Records) -> tuple[Floats, Floats]:
        """The declarer's expected lead from each contract that is open, and its chance."""
        chances, defence = self.player.ready(deals, self.goals)
        rivals = min(self.rules.sides, self.rules.layout.players) - 1
        worth = self.ladder * (2 * chances - 1) - defence[:, None] / rivals
        return np.where(self.ladder >= deals["contract"][:, None], worth, -np.inf), chances

    def _part_with_a_card(self, deals: Records, index: int) -> Choices:
        seen = observe(self.player, deals, model.PARTING + self.player.places[index], index)
        rows, cards = np.nonzero(seen.legal)
        tried = deals[rows]
        tried["parted"][:, index] = cards
        self.player.exchange(tried)
        deals["parted"][:, index] = self._chosen(seen, WILD_GIFTS)
        return self._choices(seen, rows, cards, self._contract_worth(tried)[0].max(axis=1))

    def _name_contracts(self, deals: Records) -> Floats:
        """Raise each contract to about the best, and give the chances of making them."""
        worth, chances = self._contract_worth(deals)
        level = least = np.searchsorted(self.ladder, deals["contract"])
        if self.rules.layout.raises:
            wild = self.rng.random(len(deals)) < WILD_CONTRACTS
            off = wild * self.rng.integers(-3, 4, len(deals))
            level = (worth.argmax(axis=1) + off).clip(least, len(self.ladder) - 1)
        deals["contract"], deals["goal"] = self.ladder[level], self.goals[level]
        return chances[np.arange(len(deals)), level]

    def _ready(self, deals: Records) -> Estimates:
        """Hands at the first lead. Each point of the grid is labelled by the nearest goal tried."""
        tried = np.repeat(deals[:, None], len(GOALS_TRIED), axis=1)
        more = np.maximum(GOALS_TRIED, self.ladder[0] - tried["contract"])
        tried["goal"] += more
        tried["contract"] += more
        points = side_points(self.player.play(tried))
        ours = np.take_along_axis(points, tried["sides"][..., :1], axis=2)[..., 0]
        dearest = self.player.marriages(self.player.kept(deals)).max(axis=1)
        grid = dearest[:, None] + model.GRID_STEP * np.arange(model.GRID)
        nearest = abs(grid[..., None] - tried["goal"][:, None]).argmin(axis=2)
        reached = np.take_along_axis(ours, nearest, axis=1) >= grid
        defence = (points.sum(axis=2) - ours).mean(axis=1) / 100
        inputs = observe(self.player, deals, model.READY, model.PARTED).inputs
        return Estimates(inputs, np.column_stack([reached, defence]).astype(np.float32))

    def _play(self, deals: Records) -> Iterator[Choices]:
        players = self.rules.layout.players
        tricks = int(self.player.kept(deals)[0]).bit_count() + self.rules.layout.stock // players
        for step in range((tricks - 1) * players):
            seen = observe(self.player, deals, model.PLAYING, step)
            rows, moves = np.nonzero(self._worth_trying(seen))
            tried = deals[rows]
            tried["moves"][:, step], tried["moves"][:, step + 1 :] = moves, NONE
            leads = self._leads(self.player.play(tried))
            own = tried["sides"][np.arange(len(rows)), seen.turn[rows]]
            yield self._choices(seen, rows, moves, leads[np.arange(len(rows)), own])
            deals["moves"][:, step] = self._chosen(seen, WILD_MOVES)

    def _worth_trying(self, seen: Observed) -> NDArray[np.bool_]:
        """The moves to compare: those that score near the best, and a few of the others."""
        scores = np.where(seen.legal, seen.scores, -np.inf)
        near = scores > scores.max(axis=1, keepdims=True) - NEAR
        tried = near | (seen.legal & (self.rng.random(near.shape) < FAR_TRIED))
        compared: NDArray[np.bool_] = tried & (tried.sum(axis=1) > 1)[:, None]
        return compared

    def _leads(self, played: Records) -> Floats:
        """Each side's score less the mean of the others'."""
        sides, rows = min(self.rules.sides, self.rules.layout.players), np.arange(len(played))
        scores, declarers = side_points(played)[:, :sides], played["sides"][:, 0]
        made = scores[rows, declarers] >= played["goal"]
        scores[rows, declarers] = np.where(made, played["contract"], -played["contract"])
        if self.rules.penalties.bolts:
            scores -= BOLT_COST * (by_side(played, played["tricks"])[:, :sides] == 0)
        leads: Floats = scores - (scores.sum(axis=1, keepdims=True) - scores) / (sides - 1)
        return leads

    def _chosen(self, seen: Observed, wild: float) -> Numbers:
        tame = self.rng.random((len(seen.legal), 1)) >= wild
        scores = seen.scores * tame + self.rng.gumbel(size=seen.scores.shape)
        chosen: Numbers = np.where(seen.legal, scores, -np.inf).argmax(axis=1)
        return chosen

    def _choices(self, seen: Observed, rows: Numbers, moves: Numbers, gains: Floats) -> Choices:
        suits, ranks = np.divmod(moves % MARRY, SUIT_SIZE)
        higher = self.player.pairs[suits] >> moves % MARRY == 1
        outputs = model.SUIT_OUTPUTS * suits + np.where(moves < MARRY, ranks, SUIT_SIZE + higher)
        table = np.full((len(seen.legal), SUITS * model.SUIT_OUTPUTS), np.nan, np.float32)
        table[rows, outputs] = gains
        asked = np.unique(rows)
        return Choices(seen.inputs[asked], table[asked])


def by_side(played: Records, amounts: Numbers) -> Numbers:
    """Amounts by player, added up by side."""
    sums: Numbers = (amounts[..., None] * (played["sides"][..., None] == np.arange(4))).sum(axis=-2)
    return sums


def side_points(played: Records) -> Numbers:
    return by_side(played, played["card_points"] + played["bonuses"])
