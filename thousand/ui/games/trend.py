"""The learner's points lost per decision, game by game, as bars."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from thousand.practice import losses
from thousand.storage.grades import GradedGame, Stage

EARLIER_GAMES = 7
_LEAST_SCALE = 2.0
"""The least loss that fills a bar, so that next to nothing is not drawn as a full one."""


class Bar(NamedTuple):
    """One game's points lost per decision, and the length of its bar."""

    rate: float | None
    percent: int


class Trend(NamedTuple):
    """How a game's points lost per decision compare with those of earlier games."""

    bars: list[Bar]
    """A bar for each game, with the oldest first and this game last."""
    earlier: float
    """The rate of the earlier games together."""
    change: str


def trend(games: Sequence[GradedGame], stage: Stage) -> Trend | None:
    """The last of `games` set against the others, or `None` unless both have such decisions."""
    *past, now = each = [losses.losses(game.deals, game.owner, stage) for game in games]
    earlier = [loss for game in past for loss in game]
    before = losses.total(earlier).rate
    if before is None or not now:
        return None
    rates = [losses.total(game).rate for game in each]
    top = max(_LEAST_SCALE, *(rate or 0 for rate in rates))
    bars = [Bar(rate, round(100 * (rate or 0) / top)) for rate in rates]
    return Trend(bars, before, losses.compare_losses(earlier, now))
