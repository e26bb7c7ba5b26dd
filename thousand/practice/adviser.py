"""Questions for the coach, answered in the background.

The coach loads numpy and numba, so it is imported only here, and first in a worker thread.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from thousand.background import BackgroundJob
from thousand.engine.actions import Action
from thousand.engine.cards import Card
from thousand.engine.game import Scored
from thousand.engine.view import View

if TYPE_CHECKING:
    from thousand.coach.advice import Advice, Grade
    from thousand.coach.deal_review import Review
    from thousand.coach.hints import HintStep
    from thousand.coach.showing import SideBySide

Whereabouts = dict[Card, dict[int, float]]

_T = TypeVar("_T")


class Adviser:
    """The coach's answers about one view, each worked out in a background job.

    An answer is `None` until it is ready. A new position needs a new adviser, so no answer is ever
    about another.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self._jobs: dict[Hashable, BackgroundJob[Any]] = {}
        if view.actions:
            self._jobs[_advice, ()] = BackgroundJob(partial(_advice, view), ahead=True)

    def advice(self) -> Advice | None:
        return self._ask(_advice)

    def hints(self) -> tuple[HintStep, ...] | None:
        return self._ask(_hints) if self.advice() else None

    def grade(self, action: Action) -> Grade | None:
        return self._ask(_grade, action) if self.advice() else None

    def whereabouts(self) -> Whereabouts | None:
        """For each hidden card, the chance that it is in each place."""
        return self._ask(_whereabouts)

    def cancel_jobs(self) -> None:
        """Cancel the jobs that have not begun."""
        for job in self._jobs.values():
            job.drop()

    def _ask(self, question: Callable[..., _T], *arguments: Hashable) -> _T | None:
        if (question, arguments) not in self._jobs:
            self._jobs[question, arguments] = BackgroundJob(
                partial(question, self.view, *arguments)
            )
        job: BackgroundJob[_T] = self._jobs[question, arguments]
        return job.result()


def _advice(view: View) -> Advice:
    from thousand import coach

    return coach.advise(view)


def _hints(view: View) -> tuple[HintStep, ...]:
    from thousand.coach import hints

    return hints.steps(view, _advice(view))


def _grade(view: View, action: Action) -> Grade:
    from thousand import coach

    return coach.grade(view, action)


def _whereabouts(view: View) -> Whereabouts:
    from thousand.coach import layouts

    return layouts.location_chances(view)


def lateness(view: View) -> float:
    """How far the coach values moves by the chance to win the game: 0 for points alone, up to 1.

    It needs no job, but ask only once the coach has answered something and so is loaded.
    """
    from thousand.coach.worth import stakes_at

    return stakes_at(view.rules, view.standing).lateness


def start_review(done: Scored, seat: int, claimed: int | None) -> BackgroundJob[Review]:
    """Start a job that reviews one seat's decisions in a finished deal."""

    def work() -> Review:
        from thousand.coach import deal_review

        return deal_review.review_deal(done, seat, claimed)

    return BackgroundJob(work)


def start_side_by_side(
    view: View, better: Action, worse: Action
) -> BackgroundJob[tuple[SideBySide | None]]:
    """Start a job that plays two moves out on one layout.

    The result is wrapped in a tuple, so that finding no layout differs from not being ready.
    """

    def work() -> tuple[SideBySide | None]:
        from thousand.coach import showing

        return (showing.side_by_side(view, better, worse),)

    return BackgroundJob(work)
