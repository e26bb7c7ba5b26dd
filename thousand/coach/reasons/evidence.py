"""One decision's trials, as the reasons read them."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from thousand.coach.bits import Flags, Floats
from thousand.coach.lines import Lines
from thousand.coach.reasons.play import Play
from thousand.coach.trials import BidOutlook, Trials
from thousand.engine.actions import Action
from thousand.engine.view import View

MOST_SHOWN = 6


class Evidence:
    """The trials of one view's actions, with the chances that are shown for them."""

    def __init__(self, view: View, trials: Trials, chances: Mapping[Action, float | None]) -> None:
        self.view, self.trials, self.chances = view, trials, chances
        self._column = view.actions.index
        self._plays: dict[Action, Play] = {}

    def chance(self, action: Action) -> float:
        return self.chances[action] or 0.0

    def worth(self, action: Action, part: int) -> Floats:
        """One part of an action's worth on each layout."""
        return self.trials.worth[:, self._column(action), part]

    def mean(self, action: Action, part: int) -> float:
        return float(self.trials.weights @ self.worth(action, part))

    def share(self, layouts: Flags) -> float:
        return float(self.trials.weights @ layouts)

    def lines(self, action: Action) -> Lines:
        """The play after an action or, for a bid, after the seat's winning the auction."""
        assert self.trials.lines is not None
        return self.trials.lines.column(0 if self.trials.outlooks else self._column(action))

    def play(self, action: Action) -> Play:
        if action not in self._plays:
            self._plays[action] = Play(self.view, self.lines(action))
        return self._plays[action]

    def sequel(self, action: Action) -> tuple[Action, ...]:
        return self.trials.sequels[self._column(action)] if self.trials.sequels else ()

    def outlook(self, action: Action) -> BidOutlook:
        return self.trials.outlooks[self._column(action)]

    def contract(self, action: Action) -> int | None:
        """The contract that the seat would most likely play after an action before play."""
        if action.verb == "bid":
            return self.outlook(action).contract or action.number
        named = [each for each in (action, *self.sequel(action)) if each.verb == "contract"]
        return named[0].number if named else None

    def typical(self, gaps: Floats, where: Flags | bool = True) -> tuple[int, ...]:
        """Some layouts with a gain, those nearest to the middle gain first."""
        rows = np.flatnonzero((gaps > 1e-6) & where)
        if not len(rows):
            return ()
        rows = rows[np.argsort(gaps[rows], kind="stable")]
        running = (self.trials.weights * gaps)[rows].cumsum()
        middle = np.searchsorted(running, running[-1] / 2)
        nearest = np.argsort(abs(np.arange(len(rows)) - middle), kind="stable")
        return tuple(rows[nearest[:MOST_SHOWN]].tolist())
