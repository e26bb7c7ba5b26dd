"""Each side's chance of winning the game from a standing, as learnt from self-play.

A small network reads what each side still needs, its place on the barrel or under the lock, and
the rules of the race. It never sees a template's name, so it serves a table's own rules too.
`scripts/fit_win_chance.py` makes its weights.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from thousand.coach.bits import Floats
from thousand.engine.standing import Standing
from thousand.rules import Rules

WEIGHTS = Path(__file__).with_name("win_chance.npz")

COUNTERS = ("bolts", "bolts in a row", "no-wins", "write-offs", "crosses", "falls", "free bomba")
"""What a total does not show. The network learns how many points each is worth."""
SIDE_INPUTS, TABLE_INPUTS = 13, 19
FARTHEST = 1100
"""The most that the leader is taken to need. A longer race is read as one of this length."""
TOTAL, TRIES_USED, FALLS, BOLTS, NO_WINS, WRITE_OFFS, CROSSES = range(7)
"""The fields of an `Account`, as columns."""


class Race(NamedTuple):
    """Standings as the network's inputs. Each array is indexed by standing, then by side."""

    need: Any
    """The points to the target, in thousands."""
    counters: Any
    sides: Any
    table: Any


def accounts_of(standings: Sequence[Standing]) -> Floats:
    """The accounts as an array. The tries used are NaN for a total that is not frozen."""
    return np.array([standing.accounts for standing in standings], dtype=float)


def counters_of(rules: Rules, accounts: Floats) -> Floats:
    """Each of `COUNTERS`, as its share of the points that it leads to, along the last axis."""
    penalties, none = rules.penalties, np.zeros(accounts.shape[:-1])

    def toward(penalty: Any, column: int) -> Floats:
        count = accounts[..., column]
        return -(count % penalty.every) * penalty.points / penalty.every if penalty else none

    bolts, no_wins = toward(penalties.bolts, BOLTS), toward(penalties.no_wins, NO_WINS)
    runs = [bool(each and each.in_a_row) for each in (penalties.bolts, penalties.no_wins)]
    saved = {"bomba": 40 if rules.layout.seats == 4 else 60, "first-free": rules.auction.minimum}
    columns = [
        bolts * (not runs[0]),
        bolts * runs[0] + no_wins * runs[1],
        no_wins * (not runs[1]),
        toward(penalties.write_offs, WRITE_OFFS),
        toward(penalties.crosses, CROSSES),
        -100 * accounts[..., FALLS] ** 2 * rules.barrel.third_fall_to_zero,
        saved.get(rules.talon.write_off, 0) * (accounts[..., WRITE_OFFS] == 0),
    ]
    return np.stack(columns, axis=-1)


def _lock_of(rules: Rules) -> int | None:
    """The lock. A defenders' stop is read as one, at most a lowest contract from the target."""
    game = rules.game
    stop = game.defence_stop and min(game.defence_stop, game.target - rules.auction.minimum)
    return min(filter(None, (game.lock, stop)), default=None)


@lru_cache(maxsize=64)
def _table_inputs(rules: Rules) -> Floats:
    barrel, game, layout = rules.barrel, rules.game, rules.layout
    has_barrel, lock = barrel.at is not None, _lock_of(rules)
    return np.array(
        [
            *(rules.sides == count for count in (2, 4)),
            *(layout.players == count for count in (2, 4)),
            layout.dealer_sits_out,
            layout.raises,
            rules.tricks.beat != "no",
            rules.auction.cap == "marriages",
            rules.talon.write_off == "bomba",
            rules.penalties.no_wins is not None,
            has_barrel,
            has_barrel * min(game.target - (barrel.at or 0), 250) / 120,
            has_barrel * min(barrel.fall, 250) / 120,
            has_barrel * (barrel.exit == "own-contract"),
            has_barrel * (barrel.collision in ("last", "all-fall")),
            has_barrel * (barrel.collision in ("first", "all-fall")),
            has_barrel / (barrel.tries or np.inf),
            lock is not None,
            min(game.target - (lock or game.target), 400) / 200,
        ],
        dtype=float,
    )


def race_of(rules: Rules, accounts: Floats, dealers: Any) -> Race:
    """The network's inputs for some standings, given their accounts and dealers."""
    barrel, lock = rules.barrel, _lock_of(rules)
    totals, used = accounts[..., TOTAL], accounts[..., TRIES_USED]
    need = rules.game.target - totals
    need = need - np.maximum(need.min(axis=-1, keepdims=True) - FARTHEST, 0)
    on_barrel = ~np.isnan(used) & (totals > 0)
    left = np.where(on_barrel, (barrel.tries or np.inf) - used, 0)
    hurdle = barrel.at or np.inf
    # How many deals it is until each side deals.
    wait = (np.arange(rules.sides) - np.asarray(dealers)[..., None]) % rules.sides
    sides = [
        on_barrel,
        *(left == count for count in (1, 2)),
        left > 3,
        totals >= (lock or np.inf),
        np.exp(-np.maximum(hurdle - totals, 0) / 70),
        np.exp(-np.maximum((lock or np.inf) - totals, 0) / 70),
        (wait == 1) * (rules.auction.forced == "forehand"),
        (wait == 0) * (rules.auction.forced == "dealer"),
        (wait == 0) * rules.layout.dealer_sits_out,
    ]
    table = np.broadcast_to(_table_inputs(rules), (*totals.shape, TABLE_INPUTS))
    counters = counters_of(rules, accounts) / 1000
    return Race(
        need.clip(0, 2500) / 1000, counters, np.stack(np.broadcast_arrays(*sides), -1), table
    )


def strengths(race: Race, weights: Mapping[str, Any], arrays: Any = np) -> Any:
    """Each side's log-odds of winning. `arrays` is numpy, or PyTorch while training."""

    def layer(name: str, *parts: Any) -> Any:
        sums = arrays.concatenate(parts, axis=-1) @ weights[name][:-1] + weights[name][-1]
        return sums * (0.5 + 0.5 * arrays.tanh(sums))

    # A counter matters less when few deals are left in which it could come due.
    time_left = 1 - 0.8 * arrays.exp(-arrays.amin(race.need, axis=-1, keepdims=True) / 0.3)
    need = (race.need - time_left * (race.counters @ weights["counters"]))[..., None]
    shape = 2 * need - 1, arrays.exp(-need / 0.35), arrays.exp(-need / 0.12)
    own = layer("own", *shape, race.sides, race.table)
    others = (own.sum(axis=-2, keepdims=True) - own) / (own.shape[-2] - 1)
    return layer("both", own, others) @ weights["out"] - 5 * need[..., 0]


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(float) for name in stored.files}


def counter_points(rules: Rules, accounts: Floats) -> Floats:
    """What each account's counters and free bomba are worth early in a game, in points."""
    points: Floats = counters_of(rules, accounts) @ _weights()["counters"]
    return points


def win_chances(rules: Rules, standings: Sequence[Standing]) -> Floats:
    """Each side's chance, with a row for each standing. Those who share a win share its chance."""
    accounts = accounts_of(standings)
    accounts[..., TOTAL] -= np.array([[standing.extended] for standing in standings])
    found = strengths(race_of(rules, accounts, [each.dealer for each in standings]), _weights())
    odds = np.exp(found - found.max(axis=1, keepdims=True))
    for row, standing in enumerate(standings):
        if standing.winners:
            odds[row] = [side in standing.winners for side in range(rules.sides)]
    chances: Floats = odds / odds.sum(axis=1, keepdims=True)
    return chances
