"""What a result is worth to a side. The engine's own scoring decides, barrel and lock included."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from thousand.coach import win_chance
from thousand.coach.bits import Floats
from thousand.engine.outcome import Outcome
from thousand.engine.scoring import settle
from thousand.engine.standing import Account, Standing
from thousand.rules import Rules

VALUE, OWN, WIN, LEAD = range(4)
"""The parts of a worth: `Option.value`, the side's own score, its chance of winning the game, and
the points that it gains on the mean of the others."""
PARTS = 4

EARLY, LATE = 700, 400
"""What the leader needs while a deal is played for points alone, and when for the game alone."""
LEAST_RATE = 0.2
"""How far the rate of exchange falls in a game that is all but decided."""
CERTAIN = 1 - 1e-6
_PROBE = 100


@lru_cache(maxsize=32)
def chance_per_point(rules: Rules) -> float:
    """How much one point adds to a side's chance of winning at the start of a game."""
    level = (Account(),) * (rules.sides - 1)
    starts = [
        Standing((Account(total), *level), dealer)
        for total in (_PROBE, -_PROBE)
        for dealer in range(rules.sides)
    ]
    ahead, behind = win_chance.win_chances(rules, starts)[:, 0].reshape(2, -1).mean(axis=1)
    return float(ahead - behind) / (2 * _PROBE)


class Stakes:
    """The worth of each way that one deal could end, cached.

    A worth is an array of its `PARTS` by side. Early in a game its value is the lead gained, with
    each counter at its learnt price. Late, it is the change in the chance of winning, divided by
    what a point adds to that chance.
    """

    def __init__(self, rules: Rules, standing: Standing) -> None:
        self.rules, self.standing = rules, standing
        self._known: dict[Outcome, Floats] = {}
        self.chances = win_chance.win_chances(rules, [standing])[0]
        """Each side's chance of winning before the deal."""
        even = (rules.sides - 1) / rules.sides**2
        open_game = (self.chances * (1 - self.chances) / even).clip(LEAST_RATE, 1)
        self.rates = chance_per_point(rules) * open_game
        """For each side, the chance of winning that one point of value stands for."""
        need = standing.target(rules) - max(account.total for account in standing.accounts)
        self.lateness = float(np.clip((EARLY - need) / (EARLY - LATE), 0, 1))

    def value(self, side: int | slice, lead: Floats, chance: Floats) -> Floats:
        """The value to a side of gaining that lead and having that chance of winning."""
        over = (chance >= CERTAIN) | (chance <= 1 - CERTAIN)
        lateness = np.where(over, 1, self.lateness)
        for_the_game = (chance - self.chances[side]) / self.rates[side]
        value: Floats = (1 - lateness) * lead + lateness * for_the_game
        return value

    def after(self, standings: Sequence[Standing]) -> Floats:
        """The worth of each standing that the deal may leave."""
        rules = self.rules
        accounts = win_chance.accounts_of([self.standing, *standings])
        totals = accounts[..., win_chance.TOTAL]
        held = totals + win_chance.counter_points(rules, accounts)
        gains = held[1:] - held[0]
        leads = gains - (gains.sum(axis=1, keepdims=True) - gains) / (rules.sides - 1)
        chances = win_chance.win_chances(rules, standings)
        values = self.value(slice(None), leads, chances)
        return np.stack([values, totals[1:] - totals[0], chances, leads], axis=1)

    def of_all(self, outcomes: Sequence[Outcome]) -> Floats:
        if new := [each for each in dict.fromkeys(outcomes) if each not in self._known]:
            standings = [settle(self.rules, self.standing, each).standing for each in new]
            self._known.update(zip(new, self.after(standings), strict=True))
        return np.array([self._known[each] for each in outcomes])

    def of(self, outcome: Outcome) -> Floats:
        worth: Floats = self.of_all([outcome])[0]
        return worth


stakes_at = lru_cache(maxsize=4)(Stakes)


def worth(rules: Rules, before: Standing, after: Standing, seat: int) -> float:
    """What a finished deal is worth to a seat, on the scale of `Option.value`."""
    return float(stakes_at(rules, before).after([after])[0, VALUE, before.side(seat)])
