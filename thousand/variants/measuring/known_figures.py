"""The figures at hand: those shipped for the built-ins, and those measured in this process."""

from __future__ import annotations

import hashlib
import json
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from thousand.rules import Rules
from thousand.variants.measuring.trials import Trial

SHIPPED = Path(__file__).with_name("shipped.json")


class TrialCounts(NamedTuple):
    """The result of a trial."""

    deals: int
    changed: int
    points: int
    """For each deal, the most that any side's score moved, added up."""


class GameCounts(NamedTuple):
    """The counts from one game. A deal that was thrown in is not counted."""

    ended: int
    """1 if the game was won, or 0 if it was stopped with no winner."""
    deals: int
    contracts: int
    """The number of contracts that were played out."""
    made: int
    write_offs: int
    held: int
    """The number of deals that began with someone on the barrel, or locked."""


class KnownFigures(NamedTuple):
    """The results of trials and of whole games."""

    tallies: dict[str, TrialCounts]
    """Each trial's counts, by its `trial_key`."""
    games: dict[str, list[GameCounts]]
    """The summaries of the games, by the `digest` of their rules."""


@lru_cache(maxsize=2048)
def digest(rules: Rules) -> str:
    """A short hash of the settings, which does not depend on what the rules are called."""
    content = json.dumps(rules.settings_for_hashing(), sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:10]


def trial_key(trial: Trial) -> str:
    return f"{digest(trial.base)}>{digest(trial.varied)}"


def shipped() -> KnownFigures:
    content = json.loads(SHIPPED.read_text(encoding="utf-8"))
    return KnownFigures(
        {key: TrialCounts(*row) for key, row in content["tallies"].items()},
        {key: [GameCounts(*row) for row in rows] for key, rows in content["games"].items()},
    )


@cache
def current_figures() -> KnownFigures:
    """This process's figures: those that are shipped, and what each finished run has added."""
    return shipped()
