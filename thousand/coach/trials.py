"""The options tried on the same layouts, and the averages and margins that come of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from thousand.coach.advice import Method, Option
from thousand.coach.bits import Floats
from thousand.coach.calibration import SHOWN_CHANCE_FIT
from thousand.engine.actions import Action
from thousand.text.phrases import Reason

_Z_95 = 1.96
BENEFIT_OF_DOUBT = 2.0
"""The most points by which the natural move may trail the best and still tie with it.

It must also trail by less than the sampling noise.
"""
_VALUE_STEP = 0.5
"""The step that values are rounded to, so that options which are all but equal tie."""


class Trials(NamedTuple):
    """The result of each action on each layout.

    Each array has a row for each layout and a column for each action.
    """

    method: Method
    weights: Floats
    worth: Floats
    """The results, whose last axis is as the rows of `Stakes.of`: value, own score, game won."""
    chances: Floats
    """The chance that the contract is made. It is NaN where none is played."""
    draws: int
    """How many random draws the layouts stand for. It is 0 when there was no sampling."""
    doubt: Floats | float = 0.0
    """For each action, an allowance for the error of an estimate, which no sampling removes."""

    @property
    def values(self) -> Floats:
        return self.worth[..., 0]

    def _margin(self, columns: Floats, doubt: Floats | float) -> Floats:
        variance = self.weights @ (columns - self.weights @ columns) ** 2
        sampling = _Z_95**2 * variance / (self.draws - 1) if self.draws > 1 else 0 * variance
        margin: Floats = np.sqrt(sampling + doubt**2)
        return margin

    def joined(self, other: Trials) -> Trials:
        """These trials with more actions, which were tried on other layouts.

        The new actions bring their means, and their margins as `doubt`.
        """

        def both(ours: Floats, theirs: Floats) -> Floats:
            means = np.tensordot(other.weights, theirs, axes=1)
            return np.hstack([ours, np.repeat(means[None], len(ours), axis=0)])

        doubt = np.broadcast_to(self.doubt, self.values.shape[1:])
        return self._replace(
            worth=both(self.worth, other.worth),
            chances=both(self.chances, np.nan_to_num(other.chances)),
            doubt=np.concatenate([doubt, other._margin(other.values, other.doubt)]),
        )

    def options(
        self, actions: Sequence[Action], natural: Action, reasons: Mapping[Action, Reason]
    ) -> tuple[Option, ...]:
        """An `Option` for each action, the best first. Of those that tie, `natural` comes first."""
        means, usual = self.weights @ self.values, actions.index(natural)
        noise = self._margin(self.values[:, [means.argmax()]] - self.values[:, [usual]], 0.0)
        means[usual] = min(means[usual] + min(noise[0], BENEFIT_OF_DOUBT), means.max())
        values = np.round(means / _VALUE_STEP) * _VALUE_STEP + 0.0
        order = sorted(range(len(actions)), key=lambda n: (-values[n], actions[n] != natural))
        best = order[0]
        doubt = np.broadcast_to(self.doubt, values.shape)
        margins = self._margin(self.values, doubt)
        losses = self.values[:, [best]] - self.values
        loss_margins = self._margin(losses, np.maximum(doubt, doubt[best]))
        played = self.weights @ ~np.isnan(self.chances)
        made = SHOWN_CHANCE_FIT.of(
            self.weights @ np.nan_to_num(self.chances) / np.maximum(played, 1e-9)
        )
        own, wins = (self.weights @ self.worth[..., row] for row in (1, 2))
        return tuple(
            Option(
                action=actions[n],
                value=float(values[n]),
                margin=round(float(margins[n]), 1),
                chance=abs(round(float(made[n]), 3)) if played[n] else None,
                own=round(float(own[n]), 1),
                loss=float(values[best] - values[n]),
                loss_margin=0.0 if n == best else round(float(loss_margins[n]), 1),
                reason=reasons[actions[n]],
                wins_now=round(float(wins[n].clip(0, 1)), 3),
            )
            for n in order
        )
