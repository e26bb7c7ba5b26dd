"""Charts of what each rule set does to a game between bots."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from babel.numbers import format_decimal
from markupsafe import Markup

from thousand.rules import Rules
from thousand.text import words
from thousand.text.phrases import N_
from thousand.text.words import _
from thousand.ui.compare.base_page import ComparisonPage
from thousand.ui.compare.measuring_bar import RunBar
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.variants.dormancy import dormant
from thousand.variants.measuring import estimates
from thousand.variants.measuring.estimates import Estimate
from thousand.variants.measuring.games import MOST_DEALS
from thousand.variants.measuring.known_figures import GameCounts, current_figures, digest
from thousand.variants.measuring.runs import run_of_games


class Measure(NamedTuple):
    """One thing that is charted, with how to estimate it and the rules that it applies to."""

    title: str
    caption: str
    estimate: Callable[[Sequence[GameCounts]], Estimate | None]
    unit: str = "%"
    applies: Callable[[Rules], bool] = lambda rules: True


MEASURES = (
    Measure(
        N_("Length of a game"),
        N_("Deals until someone wins, not counting [redeals](#redeal)."),
        estimates.length,
        unit="",
    ),
    Measure(
        N_("Contracts made"),
        N_("Out of the [contracts](#contract) that were played to the end."),
        estimates.contracts_made,
    ),
    Measure(
        N_("Write-offs"),
        N_(
            "How often the declarer [wrote off](#write-off), out of all deals. The table of "
            "differences counts something else: the deals that another table's rule would change."
        ),
        estimates.write_offs,
        applies=lambda r: r.talon.write_off != "off" and "talon.write_off" not in dormant(r),
    ),
    Measure(
        N_("On the barrel, or locked"),
        N_("Deals that began with someone on the [barrel](#barrel), or held by the [lock](#lock)."),
        estimates.held,
        applies=lambda rules: bool(rules.barrel.at or rules.game.lock),
    ),
)


class MeasureChart(NamedTuple):
    """The chart of one measure."""

    measure: Measure
    bars: list[Estimate | str]
    """For each rule set, its figure or why it has none."""

    @property
    def ticks(self) -> list[int]:
        """Round numbers from 0 to past the longest interval."""
        most = max([1, *(bar.high for bar in self.bars if isinstance(bar, Estimate))])
        steps = (digit * 10**power for power in range(4) for digit in (1, 2, 5))
        step = next(step for step in steps if most <= 5 * step)
        return [n * step for n in range(math.ceil(most / step) + 1)]


class ChartsPage(ComparisonPage):
    """The charts, with a progress bar while any rule set is still being measured."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        each = {digest(one.rules): one.rules for one in self.sets}
        missing = tuple(rules for key, rules in each.items() if key not in current_figures().games)
        self._bar = RunBar(run_of_games(missing) if missing else None)

    @property
    def title(self) -> str:
        return _("What the rules do to the game")

    def render(self) -> Markup:
        bar = self._bar.render()
        games = [current_figures().games.get(digest(each.rules), []) for each in self.sets]
        pairs = list(zip(self.sets, games, strict=True))
        return render(
            "compare/charts",
            page=self,
            bar=bar,
            charts=[MeasureChart(m, [_bar(m, s.rules, own) for s, own in pairs]) for m in MEASURES],
            played=[(len(own), sum(not game.ended for game in own)) for own in games],
            most_deals=MOST_DEALS,
            format_estimate=_format_estimate,
        )


def _bar(measure: Measure, rules: Rules, games: Sequence[GameCounts]) -> Estimate | str:
    if not measure.applies(rules):
        return _("Not in these rules")
    if not games:
        return _("Not measured yet")
    return measure.estimate(games) or _("Too few to tell")


def _format_estimate(value: float) -> str:
    return format_decimal(value, "0.0" if value < 9.95 else "0", locale=words.language())
