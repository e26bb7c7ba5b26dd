"""The options tried on the same layouts, and the averages and margins that come of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from thousand.coach.advice import Method
from thousand.coach.bits import Flags, Floats
from thousand.coach.layouts import Layouts, Sample
from thousand.coach.lines import Lines
from thousand.coach.worth import VALUE
from thousand.engine.actions import Action

_Z_95 = 1.96
_VALUE_STEP = 0.5
"""The step that values are rounded to, so that options which are all but equal tie."""


class BidOutlook(NamedTuple):
    """What follows from one bid or pass, as shares of the layouts."""

    declares: float
    """How often the seat ends up as declarer."""
    writes_off: float
    """How often it then writes the hand off."""
    contract: int
    """The contract that it most often names if it plays."""
    rival: int | None
    """The seat that most often declares instead."""
    rival_makes: float
    """How often another declarer makes the contract."""


class Trials(NamedTuple):
    """The result of each action on each layout.

    Each array has a row for each layout of the sample and a column for each action.
    """

    method: Method
    layouts: Layouts
    sample: Sample
    worth: Floats
    """The results, with a last axis for the parts of a worth."""
    chances: Floats
    """The chance that the contract is made. It is NaN where none is played."""
    doubt: Floats | float = 0.0
    """For each action, an allowance for the method's own error, which no sampling removes."""
    favour: Mapping[Action, float] = {}
    """The points by which some actions may trail the best, within the noise, and tie with it."""
    settled: Flags | bool = False
    """For each action, whether its chance is a certainty, and not a share of playouts."""
    lines: Lines | None = None
    """The play after each action. In an auction it has one column: the seat's, as declarer."""
    sequels: Sequence[tuple[Action, ...]] = ()
    """For each action before play, the seat's further actions up to the first lead."""
    outlooks: Sequence[BidOutlook] = ()

    @property
    def weights(self) -> Floats:
        return self.sample.weights

    @property
    def values(self) -> Floats:
        return self.worth[..., VALUE]

    def mean(self, part: int) -> Floats:
        means: Floats = self.weights @ self.worth[..., part]
        return means

    def made(self) -> Floats:
        """For each action, the share of played contracts that are made, or NaN if there is none."""
        played = self.weights @ ~np.isnan(self.chances)
        share = self.weights @ np.nan_to_num(self.chances) / np.maximum(played, 1e-9)
        return np.where(played > 0, share, np.nan)

    def margin(self, columns: Floats, doubt: Floats | float) -> Floats:
        """Half the 95% interval of each column's mean."""
        variance, draws = self.weights @ (columns - self.weights @ columns) ** 2, self.sample.draws
        sampling = _Z_95**2 * variance / (draws - 1) if draws > 1 else 0 * variance
        margin: Floats = np.sqrt(sampling + doubt**2)
        return margin

    def rounded_values(self, actions: Sequence[Action]) -> Floats:
        """Each action's mean value, with the benefit of the doubt for those in `favour`."""
        means = self.mean(VALUE)
        noise = self.margin(self.values[:, [means.argmax()]] - self.values, self.doubt) * 0.7
        benefit = np.minimum(noise, [self.favour.get(action, 0) for action in actions])
        rounded: Floats = np.round(np.minimum(means + benefit, means.max()) / _VALUE_STEP)
        return rounded * _VALUE_STEP + 0.0

    def joined(self, other: Trials) -> Trials:
        """These trials with more actions, which were tried on other layouts.

        The new actions bring their means, and their margins as `doubt`.
        """

        def both(ours: Floats, theirs: Floats) -> Floats:
            means = np.tensordot(other.weights, theirs, axes=1)
            return np.hstack([ours, np.repeat(means[None], len(ours), axis=0)])

        def each(part: Floats | Flags | float, trials: Trials) -> Floats:
            return np.broadcast_to(part, trials.values.shape[1:])

        return self._replace(
            worth=both(self.worth, other.worth),
            chances=both(self.chances, np.nan_to_num(other.chances)),
            doubt=np.hstack([each(self.doubt, self), other.margin(other.values, other.doubt)]),
            settled=np.hstack([each(self.settled, self), each(False, other)]).astype(bool),
        )
