"""Fit the estimator's network to self-play, and write its weights into the package.

    python -m scripts.fit_estimator [--keep FOLDER]

Playing the deals takes about ten CPU minutes. `--keep` stores them, and reuses any found there.
Run `scripts.fit_calibration` afterwards.
"""

from __future__ import annotations

import argparse
import pickle
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from scripts.self_play import Played, self_play
from thousand import Rules
from thousand.coach.estimator import network
from thousand.coach.estimator.features import FeatureEncoder, Role, Rows

# One template for each way of playing the cards. The other three differ only in scoring.
DEALS = {
    "russian": 20_000,
    "russian-common": 14_000,
    "polish-kurnik": 14_000,
    **dict.fromkeys(("polish", "polish-kurnik-two", "two-player-a", "two-player-b"), 4000),
    **dict.fromkeys(("four-player-a", "four-player-b"), 4000),
}
HIDDEN = (64, 48)
EPOCHS, BATCH, RATE, DECAY = 24, 256, 0.004, 0.05
HELD_OUT = 0.05
GRID_WEIGHT, DEFENCE_WEIGHT = 0.25, 3.0


class Examples(NamedTuple):
    """Training examples: the network's inputs, with the target and weight of each output."""

    rows: Rows
    targets: Rows
    weights: Rows
    """How much each output counts in each example. For a class, 0 means it is impossible."""


def _blank(rows: Rows) -> Examples:
    shape = len(rows), network.OUTPUTS
    return Examples(rows, np.zeros(shape, np.float32), np.zeros(shape, np.float32))


def _examples(
    feature_encoder: FeatureEncoder, partner: bool, deals: list[Played]
) -> Iterator[Examples]:
    table = np.array([[*deal[2:8], deal.defence] for deal in deals])
    dealt, kept, given, safe, cards, marriages, defence = table.T
    each, nothing, grid = np.arange(len(deals)), np.zeros_like(dealt), len(network.CARD_GRID)

    ready = _blank(feature_encoder.rows(Role.READY, partner, kept, given, safe))
    sums = np.column_stack([nothing, feature_encoder.marriages(kept)])
    possible = np.diff(sums, prepend=-1) > 0
    which = (possible & (sums <= marriages[:, None])).sum(axis=1) - 1
    ready.targets[each, which], ready.weights[:, network.WHICH] = 1, possible
    columns = network.REACHING.start + grid * which[:, None] + np.arange(grid)
    beyond = cards + marriages - sums[each, which]
    ready.targets[each[:, None], columns] = beyond[:, None] >= network.CARD_GRID
    ready.weights[each[:, None], columns] = GRID_WEIGHT
    ready.targets[:, network.DEFENCE] = defence / 100
    ready.weights[:, network.DEFENCE] = DEFENCE_WEIGHT
    yield ready

    bidder = _blank(feature_encoder.rows(Role.BIDDER, partner, dealt, nothing, nothing))
    first_grid = slice(network.REACHING.start, network.REACHING.start + grid)
    bidder.targets[:, first_grid] = (cards + marriages)[:, None] >= network.TOTAL_GRID
    bidder.weights[:, first_grid] = GRID_WEIGHT / 2
    yield bidder

    one_each = np.array([deal.defenders[n % len(deal.defenders)] for n, deal in enumerate(deals)])
    for paired in np.unique(one_each[:, 1]):
        hands, _paired, points = one_each[one_each[:, 1] == paired].T
        defender = _blank(feature_encoder.rows(Role.DEFENDER, paired, hands, 0 * hands, 0 * hands))
        defender.targets[:, network.DEFENCE] = points / 100
        defender.weights[:, network.DEFENCE] = DEFENCE_WEIGHT / 2
        yield defender


def examples(keep: Path | None) -> Examples:
    found: list[Examples] = []
    for name, count in DEALS.items():
        stored = keep and keep / f"{name}-{count}.pickle"
        if stored and stored.exists():
            deals = pickle.loads(stored.read_bytes())
        else:
            deals = list(self_play(name, count))
            if stored:
                stored.write_bytes(pickle.dumps(deals))
        groups = defaultdict(list)
        for deal in deals:
            groups[deal.trump, deal.partner].append(deal)
        for (trump, partner), group in groups.items():
            found += _examples(FeatureEncoder(Rules.load(name), False, trump), partner, group)
    return Examples(*map(np.concatenate, zip(*found, strict=True)))


def errors(outputs: Rows, batch: Examples) -> Rows:
    """The loss's gradient: cross-entropy for the classes and grids, squares for the defence."""
    predicted = 0.5 + 0.5 * np.tanh(outputs / 2)
    odds = np.exp(outputs[:, network.WHICH].clip(-30, 30)) * batch.weights[:, network.WHICH]
    predicted[:, network.WHICH] = odds / (odds.sum(axis=1, keepdims=True) + 1e-30)
    predicted[:, network.DEFENCE] = outputs[:, network.DEFENCE]
    return ((predicted - batch.targets) * batch.weights).astype(np.float32)


def gradients(layers: list[Rows], batch: Examples) -> list[Rows]:
    *inputs, outputs = network.activations(batch.rows, layers)
    error, found = errors(outputs, batch) / len(outputs), []
    for layer, given in zip(reversed(layers), reversed(inputs), strict=True):
        found.append(np.vstack([given.T @ error, error.sum(axis=0)]))
        error = error @ layer[:-1].T * (given > 0)
    return found[::-1]


def fit(data: Examples) -> list[Rows]:
    """The layers fitted by Adam, with weight decay and a rate that falls to nothing."""
    rng = np.random.default_rng(0)
    sizes = (data.rows.shape[1], *HIDDEN, network.OUTPUTS)
    layers = [rng.normal(0, a**-0.5, (a + 1, b)).astype(np.float32) for a, b in pairwise(sizes)]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _moment in range(2))
    held, used = np.split(rng.permutation(len(data.rows)), [int(HELD_OUT * len(data.rows))])
    steps = EPOCHS * len(used) // BATCH
    for step in range(1, steps + 1):
        chosen = used[rng.integers(len(used), size=BATCH)]
        rate = RATE * min(step / 200, 1 - step / steps)
        found = gradients(layers, Examples(*(part[chosen] for part in data)))
        for layer, mean, square, gradient in zip(layers, means, squares, found, strict=True):
            mean += 0.1 * (gradient - mean)
            square += max(0.005, 1 / step) * (gradient**2 - square)
            layer[:-1] *= 1 - rate * DECAY
            layer -= rate * mean / (np.sqrt(square) + 1e-7)
    for name, chosen in (("fitted", used[: len(held)]), ("held-out", held)):
        batch = Examples(*(part[chosen] for part in data))
        error = errors(network.activations(batch.rows, layers)[-1], batch)[:, network.REACHING]
        weights = batch.weights[:, network.REACHING]
        misses = error[weights > 0] / weights[weights > 0]
        print(f"Brier score on {name} deals: {np.mean(misses**2):.4f}")
    return layers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path)
    layers = fit(examples(parser.parse_args().keep))
    np.savez_compressed(network.WEIGHTS, *(layer.astype(np.float16) for layer in layers))


if __name__ == "__main__":
    main()
