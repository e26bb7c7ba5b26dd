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


class GamesSummary(NamedTuple):
    """One game. A deal that was thrown in is not counted."""

    ended: int
    """1, or 0 if it was stopped with no winner."""
    deals: int
    contracts: int
    """Those that were played out."""
    made: int
    write_offs: int
    held: int
    """Deals that began with someone on the barrel, or locked."""


class KnownFigures(NamedTuple):
    tallies: dict[str, TrialCounts]
    """By `key_of` a trial."""
    games: dict[str, list[GamesSummary]]
    """By the `digest` of the rules."""


@lru_cache(maxsize=2048)
def digest(rules: Rules) -> str:
    """Rules with the same settings have the same digest, whatever they are called."""
    return hashlib.sha256(json.dumps(rules.settings(), sort_keys=True).encode()).hexdigest()[:10]


def key_of(trial: Trial) -> str:
    return f"{digest(trial.base)}>{digest(trial.varied)}"


def shipped() -> KnownFigures:
    content = json.loads(SHIPPED.read_text(encoding="utf-8"))
    return KnownFigures(
        {key: TrialCounts(*row) for key, row in content["tallies"].items()},
        {key: [GamesSummary(*row) for row in rows] for key, rows in content["games"].items()},
    )


@cache
def known() -> KnownFigures:
    """It starts as what is shipped, and each finished run adds to it."""
    return shipped()
