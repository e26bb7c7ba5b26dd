"""The first page of a review: the chart, the sum of luck and choices, and each grade."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from thousand.practice.adviser import lateness
from thousand.ui.review.chart import LuckChart, chart
from thousand.ui.review.grades import Badge, badge, stage_in_words
from thousand.ui.table.choices import label

if TYPE_CHECKING:
    from thousand.coach.deal_review import Review


class DecisionItem(NamedTuple):
    """One decision in the list, with its grade and the points due to choice and to luck."""

    move: int
    when: str
    action: str
    badge: Badge
    choice: int
    luck: int


class ReviewSummary(NamedTuple):
    """A review's decisions and chart, and its result split into start, choices and luck."""

    items: list[DecisionItem]
    chart: LuckChart
    start: int
    choices: int
    result: int
    retries: int
    is_late: bool
    """Whether the figures weigh the chance to win the game, and so are not scores."""

    @property
    def luck(self) -> int:
        """The points due to luck: what is left over, so that the rounded figures add up."""
        return self.result - self.start - self.choices


def summarise(review: Review, names: Sequence[str]) -> ReviewSummary:
    items = [
        DecisionItem(
            decision.move,
            stage_in_words(decision.view),
            label(decision.action, names, decision.view.rules),
            badge(decision.grade.label),
            -round(decision.cost),
            round(decision.luck),
        )
        for decision in review.decisions
    ]
    choices = sum(item.choice for item in items)
    start, result = round(review.start), round(review.result)
    retries, is_late = len(review.costliest), lateness(review.decisions[0].view) > 0
    return ReviewSummary(items, chart(review), start, choices, result, retries, is_late)
