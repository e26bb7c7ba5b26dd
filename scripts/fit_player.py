"""Train the learnt player by self-play, and write its weights into the package.

    python -m scripts.fit_player [--rounds N] [--out FILE]

It needs PyTorch. Run `scripts.fit_win_chance` and `scripts.fit_calibration` afterwards.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import torch

from scripts.training.self_play import Choices, Estimates, SelfPlay
from scripts.training.suit_network import SuitNetwork
from thousand import Rules
from thousand.rules.templates import built_ins
from thousand.solver.encoding import Records
from thousand.solver.playout import model
from thousand.solver.playout.player import WEIGHTS, LearntPlayer

DEALS = {"russian-common": 900, "polish-kurnik": 900, "russian": 500}
"""The deals in one round. Each other built-in gets `OTHER_DEALS`, and house rules twice that."""
OTHER_DEALS = 130
HOUSE_RULES: dict[str, Sequence[Any]] = {
    "tricks.beat": ("no", "yes", "highest"),
    "tricks.trump": ("no", "yes", "if-winning"),
    "tricks.overtrump": ("no", "yes"),
    "tricks.lead_trump_after_marriage": (False, False, True),
    "marriages.needs_trick": (False, True),
    "marriages.one_trump": (False, False, True),
    "marriages.trump_from": ("at-once", "next-trick"),
    "talon.gifts_face_up": (False, True),
}
BATCH, RATE = 1024, 0.003
SOFTNESS = (5.0, 1.2)
"""The points that a unit of a move's score stands for, at the start and at the end."""

Examples = TypeVar("Examples", Choices, Estimates)


def house_rules(rng: np.random.Generator) -> Rules:
    while True:
        changes = {name: each[int(rng.integers(len(each)))] for name, each in HOUSE_RULES.items()}
        try:
            return Rules.load("russian-common").changed(changes)
        except ValueError:
            continue


def play_round(number: int, networks: Records) -> list[SelfPlay]:
    rng = np.random.default_rng(number)
    tables = [(Rules.load(name), DEALS.get(name, OTHER_DEALS)) for name in built_ins()]
    tables.append((house_rules(rng), 2 * OTHER_DEALS))
    return [SelfPlay(LearntPlayer(r, networks=networks), rng, count) for r, count in tables]


def batches(parts: list[Examples], count: int, rng: np.random.Generator) -> Iterator[Examples]:
    inputs, targets = (np.concatenate(column) for column in zip(*parts, strict=True))
    for rows in np.array_split(rng.permutation(len(inputs)), count):
        yield type(parts[0])(inputs[rows], targets[rows])


def learn(play: SuitNetwork, hand: SuitNetwork, deals: list[SelfPlay], done: float) -> None:
    """Take each example of a round once. `done` is the share of the training that is over."""
    rng = np.random.default_rng(int(1e6 * done))
    rate = RATE * min(1, 0.1 + 100 * done) * (1.01 - done)
    softness = SOFTNESS[0] * (SOFTNESS[1] / SOFTNESS[0]) ** done
    cards = [part for each in deals for part in each.cards]
    for batch in batches(cards, sum(len(part.inputs) for part in cards) // BATCH, rng):
        play.step(play.choice_loss(batch, softness), rate)
    gifts = batches([part for each in deals for part in each.gifts], 16, rng)
    estimates = batches([part for each in deals for part in each.estimates], 16, rng)
    for gift, estimate in zip(gifts, estimates, strict=True):
        hand.step(hand.choice_loss(gift, softness) + hand.estimate_loss(estimate), rate)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=650)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given, start = parser.parse_args(), time.monotonic()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    play, hand = SuitNetwork(), SuitNetwork()

    def networks() -> Records:
        records = np.zeros(2, model.NETWORK)
        play.copy_to(records[model.PLAY_NETWORK])
        hand.copy_to(records[model.HAND_NETWORK])
        return records

    # The next round is played while this one is learnt.
    with ThreadPoolExecutor(1) as worker:
        deals = play_round(0, networks())
        for number in range(1, given.rounds + 1):
            coming = worker.submit(play_round, number, networks())
            learn(play, hand, deals, number / given.rounds)
            deals = coming.result()
            if number % 10 == 0 or number == given.rounds:
                layers: Any = {name: networks()[name].astype(np.float16) for name in model.LAYERS}
                np.savez_compressed(given.out, **layers)
                print(f"Round {number}: {time.monotonic() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
