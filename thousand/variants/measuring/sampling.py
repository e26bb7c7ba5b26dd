"""Which deals a trial is given, and adding up what it finds."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from thousand.variants.measuring.games import PlayedDeal
from thousand.variants.measuring.known_figures import TrialCounts
from thousand.variants.measuring.pairing import Change
from thousand.variants.measuring.trials import Trial

Games = Sequence[Sequence[PlayedDeal]]


def sample(trial: Trial, games: Games, replays: int) -> Games:
    """The deals to give a trial, grouped by game.

    A quick trial gets every game. A slow one gets single deals, evenly spread over the games.
    """
    if not trial.asks_the_bots:
        return games
    deals = [played for game in games for played in game]
    count = min(replays, len(deals))
    return [[deals[(2 * n + 1) * len(deals) // (2 * count)]] for n in range(count)]


def tally(changes: Iterable[Change | None]) -> TrialCounts:
    counted = [change for change in changes if change]
    return TrialCounts(
        len(counted), sum(c.changed for c in counted), sum(c.points for c in counted)
    )
