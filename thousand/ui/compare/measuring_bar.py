"""A progress bar that measures whatever is not yet known about some rule sets."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from thousand.rules import Rules
from thousand.ui.kit.component import Component
from thousand.ui.kit.markup import render
from thousand.variants.measuring.impacts import missing_trials
from thousand.variants.measuring.runs import Run, run_of_trials


class RunBar(Component):
    """The progress bar of a measuring run.

    Drawing it keeps the run going, so it needs no events. With nothing to run it is empty.
    """

    def __init__(self, run: Run | None) -> None:
        self._run = run

    @property
    def is_running(self) -> bool:
        run = self._run
        if run:
            run.keep_going()
        return run is not None and not run.done and not run.failed

    def render(self) -> Markup:
        run = self._run
        if run is None or run.done:
            return Markup()
        # A run that ends now is drawn once more, as the rest of the page may be drawn already.
        run.keep_going()
        return render("compare/measuring_bar", failed=run.failed, percent=int(100 * run.progress))


class MeasuringBar(RunBar):
    """The bar that measures the figures that `measuring.impact` and `measuring.ordered` use."""

    def __init__(self, rule_sets: Sequence[Rules]) -> None:
        trials = tuple(missing_trials(rule_sets))
        super().__init__(run_of_trials(trials) if trials else None)
