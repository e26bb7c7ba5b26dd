"""What a result is worth to a seat. The engine's own scoring decides, barrel and lock included."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from thousand.coach.bits import Floats
from thousand.engine.contracts import Contract
from thousand.engine.deal import Ending
from thousand.engine.outcome import Haul, Outcome
from thousand.engine.scoring import settle
from thousand.engine.scoring.sheet import rounded
from thousand.engine.standing import Account, Standing
from thousand.policy.giving_up import FREE_BOMBA
from thousand.policy.result_value import WINNING
from thousand.rules import Rules

TRY_WORTH = 30
"""What each try that is left on the barrel is worth, up to three."""
USUAL, SPREAD = 30, 25
"""A defender's usual points, and how far from the expected they tend to fall."""
DEFENCES = np.arange(5, 180, 5)


def _account_worth(account: Account, rules: Rules) -> int:
    """A total, plus what is still in hand: tries on the barrel, and the one free bomba."""
    tries = rules.barrel.tries
    left = 3 if tries is None else min(3, tries - (account.tries_used or 0))
    bomba = rules.talon.write_off == "bomba" and not account.write_offs
    return account.total + TRY_WORTH * left * account.on_barrel + FREE_BOMBA * bomba


def _worth_of_winning(rules: Rules, before: Standing, side: int) -> int:
    """What winning from here is worth. Points past the target are worth nothing."""
    return before.target(rules) + WINNING - _account_worth(before.accounts[side], rules)


def _soft_capped(limit: float, points: float) -> float:
    """Points capped softly: unchanged up to half the limit, then nearing it, never reaching it."""
    return points if points / limit <= 0.5 else limit - limit**2 / (4 * points)


def leads(rules: Rules, before: Standing, after: Standing) -> list[float]:
    """For each side, what it gained less the mean of what the others did.

    A game that is over has one worth whatever its totals, and no other result is as good as
    winning it or as bad as losing it.
    """
    pairs = zip(before.accounts, after.accounts, strict=True)
    gains = [_account_worth(new, rules) - _account_worth(old, rules) for old, new in pairs]
    wins = [_worth_of_winning(rules, before, side) for side in range(len(gains))]

    def lead(side: int) -> float:
        won, lost = wins[side], -min(wins[:side] + wins[side + 1 :])
        if after.winners:
            return won if side in after.winners else lost
        points = gains[side] - (sum(gains) - gains[side]) / (len(gains) - 1)
        return _soft_capped(won if points > 0 else lost, points)

    return [lead(side) for side in range(len(gains))]


def worth(rules: Rules, before: Standing, after: Standing, seat: int) -> float:
    """What a finished deal is worth to a seat, on the scale of `Option.value`."""
    return leads(rules, before, after)[before.side(seat)]


class Stakes:
    """The worth of each way that one deal could end, cached.

    Each worth is an array with a column for each side: its `leads` in row 0, its own score in row
    1, and in row 2 whether it wins the game.
    """

    def __init__(self, rules: Rules, standing: Standing) -> None:
        self.rules, self.standing = rules, standing
        self._known: dict[Outcome, Floats] = {}

    def of(self, outcome: Outcome) -> Floats:
        if outcome not in self._known:
            before, after = self.standing, settle(self.rules, self.standing, outcome).standing
            pairs = zip(before.accounts, after.accounts, strict=True)
            own = [new.total - old.total for old, new in pairs]
            wins = [side in after.winners for side in range(self.rules.sides)]
            self._known[outcome] = np.array([leads(self.rules, before, after), own, wins], float)
        return self._known[outcome]

    def typical(
        self, contract: Contract, made: bool, side: int | None = None, points: int = USUAL
    ) -> Floats:
        """The worth of a played deal in which each defender takes `USUAL` points.

        One `side` may take `points` instead.
        """
        declarer = self.standing.side(contract.declarer)
        hauls = [Haul(points if n == side else USUAL, 1) for n in range(self.rules.sides)]
        hauls[declarer] = Haul(contract.value + self.rules.scoring.round_to if made else 0, 1)
        return self.of(Outcome(Ending.PLAYED, contract, tuple(hauls)))

    def defending(
        self, contract: Contract, made: bool, side: int, expected: Floats
    ) -> tuple[Floats, Floats]:
        """What changes when a defending side expects these points instead of `USUAL`.

        The first part grows evenly with the points. The second is for the jumps on the way, such
        as reaching the barrel, each weighed by the chance of its score.
        """
        by_points = np.array([self.typical(contract, made, side, n) for n in DEFENCES.tolist()])
        gains = by_points - self.typical(contract, made)
        slope = np.median(gains[4:] - gains[:-4], axis=0) / (DEFENCES[4] - DEFENCES[0])
        scores = np.array([rounded(n, self.rules) for n in DEFENCES.tolist()])
        jumps = gains - (scores - USUAL)[:, None, None] * slope
        odds = np.exp(-0.5 * ((DEFENCES - expected.clip(0, DEFENCES[-1])[:, None]) / SPREAD) ** 2)
        chances = odds / odds.sum(axis=1, keepdims=True)
        return (expected - USUAL)[:, None, None] * slope, np.tensordot(chances, jumps, axes=1)


stakes_at = lru_cache(maxsize=4)(Stakes)
