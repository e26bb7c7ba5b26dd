"""Learn the chance of winning the game from self-play, and write the weights into the package.

    python -m scripts.fit_win_chance

It needs PyTorch. Each round plays games by the chances learnt so far, under the built-ins and
under random changes to their race, and then learns from them.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import torch

from scripts.training.deal_bank import DealBank
from scripts.training.games import Steps, play_games
from thousand import Rules
from thousand.coach import win_chance
from thousand.coach.bits import Floats
from thousand.coach.win_chance import Race
from thousand.rules.templates import built_ins

OWN, BOTH = 32, 32
BANK = 6000
ROUNDS = (0.05, 0.1, 0.6)
"""The size of each round, as a share of `TABLES`."""
TABLES = {"russian": 4000, "russian-common": 6000, "polish-kurnik": 6000, "ukrainian-lviv": 4000}
OTHER_TABLES, HOUSE_TABLES, HOUSES, DEALS = 1500, 500, 60, 20
HOUSE_RULES: dict[str, Sequence[Any]] = {
    "barrel.at": (None, 800, 850, 880, 900),
    "barrel.tries": (None, 1, 2, 3, 5),
    "barrel.fall": (60, 120, 200),
    "barrel.exit": ("any-points", "own-contract"),
    "barrel.collision": ("last", "first", "all-fall", "coexist"),
    "barrel.third_fall_to_zero": (False, True),
    "game.lock": (None, None, 700, 800, 900),
    "auction.forced": ("none", "dealer", "forehand"),
    "talon.write_off": ("off", "half", "sixty", "bomba"),
    "penalties.bolts": (None, {"every": 3}, {"every": 2}, {"every": 3, "in_a_row": True}),
    "penalties.no_wins": (None, {"every": 3}),
    "penalties.write_offs": (None, {"every": 3}),
    "penalties.crosses": (None, None, None, {"every": 2}),
}
EPOCHS, BATCH, RATE = 8, 2048, 0.01
LATER = 0.7
"""How far a standing's label leans on what came later, and not just on the next standing."""

Weights = dict[str, Any]


def house_rules(base: str, rng: np.random.Generator) -> Rules:
    while True:
        changed = [name for name in HOUSE_RULES if rng.random() < 0.5]
        with suppress(ValueError):
            picks = {n: HOUSE_RULES[n][int(rng.integers(len(HOUSE_RULES[n])))] for n in changed}
            return Rules.load(base).changed(picks)


def tensors(race: Race) -> Race:
    return Race(*(torch.tensor(np.asarray(part), dtype=torch.float32) for part in race))


def chances(race: Race, weights: Weights) -> Floats:
    with torch.no_grad():
        found: Floats = win_chance.strengths(race, weights, torch).softmax(-1).numpy()
    return found


def labels(steps: Steps, weights: Weights) -> Floats:
    """What each standing led to: the result, or a mix of the chances from later standings."""
    now, ended = chances(steps.race, weights), steps.winners.any(axis=1, keepdims=True)
    goes_on, found = steps.following[:, None] >= 0, now
    for _deal in range(DEALS):
        later = (1 - LATER) * now[steps.following] + LATER * found[steps.following]
        found = np.where(ended, steps.winners, np.where(goes_on, later, now))
    return found


def learn(games: list[Steps], weights: Weights, rng: np.random.Generator) -> None:
    optimiser = torch.optim.Adam(weights.values())
    groups = [[each for each in games if each.winners.shape[1] == sides] for sides in (2, 3, 4)]
    races = [Race(*map(torch.cat, zip(*(g.race for g in group), strict=True))) for group in groups]
    steps = sum(len(race.need) for race in races) // BATCH
    for epoch in range(EPOCHS):
        wanted = [torch.tensor(np.vstack([labels(g, weights) for g in group])) for group in groups]
        orders = [np.array_split(rng.permutation(len(each)), steps) for each in wanted]
        for step in range(steps):
            optimiser.param_groups[0]["lr"] = RATE * (1 - (epoch + step / steps) / EPOCHS) ** 2
            optimiser.zero_grad()
            for race, label, order in zip(races, wanted, orders, strict=True):
                rows = torch.from_numpy(order[step])
                found = win_chance.strengths(Race(*(part[rows] for part in race)), weights, torch)
                (-(label[rows] * found.log_softmax(-1)).sum() / BATCH).backward()
            optimiser.step()


def main() -> None:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    rng, inputs = np.random.default_rng(0), win_chance.SIDE_INPUTS + win_chance.TABLE_INPUTS
    weights = {
        "counters": torch.full([len(win_chance.COUNTERS)], 0.5),
        "own": torch.randn(inputs + 1, OWN) * 0.25,
        "both": torch.randn(2 * OWN + 1, BOTH) * 0.15,
        "out": torch.zeros(BOTH),
    }
    weights = {name: each.requires_grad_() for name, each in weights.items()}
    banks = {name: DealBank(Rules.load(name), rng, BANK) for name in built_ins()}
    for size in ROUNDS:
        tables = [(Rules.load(name), name, TABLES.get(name, OTHER_TABLES)) for name in banks]
        for base in rng.choice([*banks, *TABLES, *TABLES], HOUSES).tolist():
            tables.append((house_rules(base, rng), base, HOUSE_TABLES))
        games = []
        for rules, base, count in tables:
            played = play_games(
                rules,
                banks[base],
                lambda race: chances(tensors(race), weights),
                rng,
                int(size * count),
                DEALS,
            )
            games.append(played._replace(race=tensors(played.race)))
        learn(games, weights, rng)
        stored: Any = {name: each.detach().numpy() for name, each in weights.items()}
        np.savez_compressed(win_chance.WEIGHTS, **stored)
        worth = zip(win_chance.COUNTERS, stored["counters"].tolist(), strict=True)
        print(", ".join(f"{name} {share:.2f}" for name, share in worth), flush=True)


if __name__ == "__main__":
    main()
