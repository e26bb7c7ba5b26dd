"""What one person's graded decisions add up to."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal, NamedTuple

from thousand.storage.grades import GradedDecision, Grades, Stage

SHUFFLES, RARE = 1000, 0.025


class Loss(NamedTuple):
    """The points lost over some decisions."""

    points: float = 0.0
    decisions: int = 0

    @property
    def rate(self) -> float | None:
        """The points lost per decision, if there were any decisions."""
        return self.points / self.decisions if self.decisions else None


def losses(deals: Iterable[Grades], seat: int, stage: Stage) -> list[Loss]:
    """The seat's loss in each deal in which it had a decision at that stage."""
    costs = ([g.cost for g in deal if (g.seat, g.stage) == (seat, stage)] for deal in deals)
    return [Loss(sum(each), len(each)) for each in costs if each]


def total(parts: Sequence[Loss]) -> Loss:
    return Loss(sum(each.points for each in parts), sum(each.decisions for each in parts))


def faults(deals: Iterable[Grades], seat: int) -> list[GradedDecision]:
    """The seat's decisions that cost points."""
    return [each for deal in deals for each in deal if each.seat == seat and each.cost]


def compare_losses(
    earlier: Sequence[Loss], now: Sequence[Loss]
) -> Literal["better", "worse", "unclear"]:
    """Whether the deals of `now` lose clearly less or clearly more than the `earlier` ones.

    The test is whether deals drawn at random from both would seldom lose as little, or as much.
    Most decisions lose nothing and a few lose a lot, which would mislead a standard error.
    """
    rate, pool, rng = total(now).rate, [*earlier, *now], Random(0)
    if rate is None:
        return "unclear"
    drawn = [total(rng.sample(pool, len(now))).rate or 0 for _shuffle in range(SHUFFLES)]
    if sum(each <= rate for each in drawn) < RARE * SHUFFLES:
        return "better"
    return "worse" if sum(each >= rate for each in drawn) < RARE * SHUFFLES else "unclear"
