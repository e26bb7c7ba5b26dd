"""Choosing the totals and the shuffle of a deal in which two sets of rules diverge."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from thousand.rules import Rules
from thousand.variants.differences import differences
from thousand.variants.lockstep.causes import responsible_settings
from thousand.variants.lockstep.tables import Lockstep, Start

Totals = tuple[int, ...] | None
Stage = Literal["fresh", "near", "barrel"]

SEEDS_TRIED = 20
_SHORT_BY = (30, 60, 170, 200)
"""How far each seat starts below the first place where a total can be stopped."""
_RACE = ("barrel.", "game.")


def starting_totals(*pair: Rules) -> dict[Stage, Totals]:
    """Totals to offer: none, just short of the end, and with the reader on the lower barrel."""
    barrel = min((rules.barrel.at for rules in pair if rules.barrel.at), default=None)
    target = min(rules.game.target for rules in pair)
    end = min(barrel or target, target)
    locks = [rules.game.lock for rules in pair if rules.game.lock and rules.game.lock < end]
    near = [max(end - short, 0) for short in _SHORT_BY]
    near[0] = max([near[0], *locks])
    seats, sides = range(pair[0].layout.seats), pair[0].sides
    offered: dict[Stage, Totals] = {"fresh": None, "near": tuple(near[s % sides] for s in seats)}
    if end < target:
        offered["barrel"] = tuple(near[s % sides] if s % sides else end for s in seats)
    return offered


def find_diverging_deal(
    first: Rules, second: Rules, totals: Totals, after: int = 0
) -> Start | None:
    """The first of the next few shuffles whose deal diverges in a telling way, else in any way.

    From given totals, a telling way is by a rule of the race. From none, it is after the auction.
    """
    settings = [difference.setting for difference in differences(first, second)]
    race = any(totals or ()) and any(name.startswith(_RACE) for name in settings)
    found = None
    for seed in range(after + 1, after + 1 + SEEDS_TRIED):
        start = Start(seed, totals)
        for stop in _divergences(Lockstep.begin(first, second, start)):
            found = found or start
            if _is_caused_by_race_rule(stop) if race else stop.games[0].view(0).tricks:
                return start
    return found


def _is_caused_by_race_rule(stop: Lockstep) -> bool:
    return stop.parting == "score" and any(
        name.startswith(_RACE) for name in responsible_settings(stop)
    )


def _divergences(tables: Lockstep) -> Iterator[Lockstep]:
    """The tables at each point where they diverge, as the bots play the deal on."""
    while True:
        if tables.parting:
            yield tables
        if not (tables.is_open or tables.bridge):
            return
        tables = tables.played_on()
