"""The small network behind the estimator. `scripts/fit_estimator.py` makes its weights."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from thousand.coach.estimator.features import Rows

WEIGHTS = Path(__file__).with_name("weights.npz")

CLASSES = 3
"""The number of cases: no marriage is announced, the dearest is, or the two dearest are."""
CARD_GRID = np.arange(0, 121, 4)
TOTAL_GRID = 60 + 6 * np.arange(len(CARD_GRID))

# The outputs: which class, the log-odds of reaching each point of a grid in each class, and
# the defence's points in hundreds. A bidder's hand uses the first grid, for its total.
WHICH = slice(0, CLASSES)
REACHING = slice(CLASSES, CLASSES + CLASSES * len(CARD_GRID))
DEFENCE = REACHING.stop
OUTPUTS = DEFENCE + 1

_BLOCK = 16
"""How many rows are multiplied at a time.

Products this small stay on one thread, where a kernel for each learner wants them.
"""


@cache
def _layers() -> list[Rows]:
    with np.load(WEIGHTS) as stored:
        return [stored[name].astype(np.float32) for name in sorted(stored.files)]


def activations(rows: Rows, layers: Sequence[Rows]) -> list[Rows]:
    """The input and each layer's output. A layer's last row is its bias."""
    found = [rows]
    for layer in layers:
        output = found[-1] @ layer[:-1] + layer[-1]
        found.append(output if layer is layers[-1] else np.maximum(output, 0))
    return found


def outputs(rows: Rows) -> Rows:
    blocks = np.pad(rows, ((0, -len(rows) % _BLOCK), (0, 0))).reshape(-1, _BLOCK, rows.shape[1])
    return activations(blocks, _layers())[-1].reshape(-1, OUTPUTS)[: len(rows)]
