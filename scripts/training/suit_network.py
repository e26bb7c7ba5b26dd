"""The network of `thousand.solver.playout.network`, in PyTorch, with the losses that train it."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from torch.nn import functional

from scripts.training.self_play import Choices, Estimates
from thousand.solver.kernel.model import SUITS
from thousand.solver.playout import model

POINTS = 30.0
"""The points that count as one unit of loss."""


class SuitNetwork:
    """One network's weights, with its optimiser."""

    def __init__(self) -> None:
        def spread(name: str, inputs: int) -> float:
            return {"suit": 0.1, "table": 0.07, "score": 0.01}.get(name, inputs**-0.5)

        self.layers = {
            name: (torch.randn(inputs + 1, outputs) * spread(name, inputs)).requires_grad_()
            for name, (inputs, outputs) in model.LAYERS.items()
        }
        self._optimiser = torch.optim.AdamW(
            self.layers.values(), betas=(0.9, 0.995), weight_decay=0.01, fused=True
        )

    def _linear(self, name: str, values: Any) -> Any:
        return values @ self.layers[name][:-1] + self.layers[name][-1]

    def _read(self, inputs: Any) -> tuple[Any, Any]:
        numbers = torch.from_numpy(inputs).long()

        def flags(listed: Any, size: int) -> Any:
            # The padding lands in a last column, which is dropped.
            blank = torch.zeros(*listed.shape[:-1], size + 1)
            return blank.scatter_(-1, listed % (size + 1), 1.0)[..., :size]

        table = self._linear("table", flags(numbers[:, SUITS], model.TABLE_INPUTS))
        each = flags(numbers[:, :SUITS], model.SUIT_INPUTS) @ self.layers["suit"][:-1]
        suits = torch.relu(each + table[:, None])
        return suits, self._linear("share", torch.relu(self._linear("pool", suits.sum(1))))

    def choice_loss(self, batch: Choices, softness: float) -> Any:
        """The points that the network's mix of moves loses, less `softness` times its entropy.

        At its least, a move's score is its worth in points divided by `softness`.
        """
        suits, shared = self._read(batch.inputs)
        hidden = torch.relu(shared[:, None] + suits @ self.layers["back"][:-1])
        gains = torch.from_numpy(batch.gains)
        scores = self._linear("score", hidden).flatten(1).masked_fill(gains.isnan(), -1e4)
        logs = functional.log_softmax(scores, 1)
        worth = (gains - gains.nanmean(1, keepdim=True)).nan_to_num() - softness * logs
        return -(logs.exp() * worth).sum(1).mean() / POINTS

    def estimate_loss(self, batch: Estimates) -> Any:
        found = self._linear("estimate", torch.relu(self._read(batch.inputs)[1]))
        targets, grid = torch.from_numpy(batch.targets), model.GRID
        reaching = functional.binary_cross_entropy_with_logits(found[:, :grid], targets[:, :grid])
        return 10 * reaching + 2 * functional.mse_loss(found[:, grid], targets[:, grid])

    def step(self, loss: Any, rate: float) -> None:
        self._optimiser.param_groups[0]["lr"] = rate
        self._optimiser.zero_grad()
        loss.backward()
        self._optimiser.step()

    def copy_to(self, record: np.void) -> None:
        for name, layer in self.layers.items():
            record[name] = layer.detach().numpy()
