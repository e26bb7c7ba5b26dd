"""Turning what a search or the estimator says into how often contracts are really made.

An open-hand search assumes that every later guess is right, for both sides. With hidden cards a
contract that it just makes is sometimes lost, and one that it loses is often made.
`scripts/fit_calibration.py` fits the numbers to deals that the coach played against `normal`.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from thousand.coach.bits import Flags, Floats, logistic
from thousand.rules import Rules

FILE = Path(__file__).with_name("calibration.json")

FULL_HAND = 8
_EPSILON = 1e-4


def log_odds(chances: Floats) -> Floats:
    inside = np.clip(chances, _EPSILON, 1 - _EPSILON)
    odds: Floats = np.log(inside / (1 - inside))
    return odds


def with_log_odds(chances: Floats, odds: Floats) -> Floats:
    """The chances that the log-odds `odds` give, except where `chances` was a certainty."""
    return np.where((chances < 1e-9) | (chances > 1 - 1e-9), np.round(chances), logistic(odds))


def recentred(mean: Floats, layouts: Floats, weights: Floats, slope: float) -> Floats:
    """Each layout's chance, shifted so that they average to a corrected `mean`.

    They keep their differences, scaled as the correction scales them, for the margin of error.
    """
    before = np.tensordot(weights, layouts, axes=1)
    scale = slope * mean * (1 - mean) / np.maximum(before * (1 - before), _EPSILON)
    spread: Floats = mean + np.minimum(scale, 2) * (layouts - before)
    return spread


class Curve(NamedTuple):
    """The chance of making a contract during play, as a function of the search's result.

    The first three numbers are for the first lead, and fade with the hand.
    """

    shift: float
    """The points that hidden cards are worth to the declarer."""
    spread: float
    gift: float
    """The chance of making a contract that open-hand play loses by a long way."""
    outright: float
    """What is added to the log-odds where open-hand play makes the contract on every layout."""
    slope: float
    bias: float
    """With `slope`, the correction to the log-odds of the mean over all the layouts."""

    def of_layouts(self, surplus: Floats, in_doubt: Floats, cards_held: Floats | int) -> Floats:
        """The chance of making the contract on each layout.

        `surplus` is the open-hand points less those needed.
        """
        ahead = np.clip((np.asarray(cards_held) - 1) / (FULL_HAND - 1), 0, 1)
        made = logistic((surplus + 0.5 + self.shift * ahead) / (0.02 + self.spread * ahead))
        chances = self.gift * ahead + (1 - self.gift * ahead) * made
        return np.where(in_doubt, chances, surplus >= 0)

    def of_mean(self, chances: Floats, always: Flags) -> Floats:
        return with_log_odds(
            chances, self.slope * log_odds(chances) + self.outright * always + self.bias
        )


class Blend(NamedTuple):
    """The estimator's opinion combined with the search's, for a hand that is ready to lead."""

    shift: float
    spread: float
    search: float
    estimate: float
    outright: float
    bias: float

    def of_layouts(self, surplus: Floats) -> Floats:
        return logistic((surplus + self.shift) / self.spread)

    def of_means(self, estimated: Floats, searched: Floats, always: Flags) -> Floats:
        odds = self.estimate * log_odds(estimated) + self.search * log_odds(searched)
        return with_log_odds(estimated, odds + self.outright * always + self.bias)


class LinearFit(NamedTuple):
    """A correction to the estimator alone, which learnt from other play than the coach's."""

    slope: float
    bias: float

    def of(self, estimated: Floats) -> Floats:
        return with_log_odds(estimated, self.slope * log_odds(estimated) + self.bias)


SHOWN_CHANCE_FIT = LinearFit(1.0, -0.25)
"""The correction to the chance that is shown, which takes no part in choosing.

Without it, contracts given an even chance under the coach's advice were made about 43 times in 100.
"""


class Calibration(NamedTuple):
    """All the fitted corrections for one family of rules."""

    declaring: Curve
    defending: Curve
    ready: Blend
    own: LinearFit
    rival: LinearFit
    """The correction for another seat's contract, against the coach's defence."""


def family(rules: Rules) -> str:
    """Which calibration some rules use: `free` or `duty`.

    A duty to beat forces many cards, and so changes how far real play is from open-hand play.
    """
    return "free" if rules.tricks.beat == "no" else "duty"


def calibration(rules: Rules) -> Calibration:
    return fitted(family(rules))


@cache
def fitted(name: str) -> Calibration:
    stored = json.loads(FILE.read_text(encoding="utf-8"))[name]
    return Calibration(
        Curve(**stored["declaring"]),
        Curve(**stored["defending"]),
        Blend(**stored["ready"]),
        LinearFit(**stored["own"]),
        LinearFit(**stored["rival"]),
    )
