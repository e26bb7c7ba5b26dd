"""What exercises and class pages ask of the coach while they are drawn, asked in the background.

Many of them are built anew for each frame, so the jobs are kept here.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from thousand.background import BackgroundJob, JobFailed, runner
from thousand.teaching.comparison import Compared, Comparison

if TYPE_CHECKING:
    from thousand.coach.showing import SideBySide

_T = TypeVar("_T")


class CoachJob(Generic[_T]):
    """One question for the coach. Once it is no longer `waiting`, no `answer` means none comes."""

    def __init__(self, work: Callable[[], _T]) -> None:
        self._job = BackgroundJob(lambda: (work(),))
        self.waiting = True
        self.answer: _T | None = None

    def catch_up(self) -> CoachJob[_T]:
        try:
            if self.waiting and (found := self._job.result()):
                self.answer, self.waiting = found[0], False
        except JobFailed:
            self.waiting = False
        return self


@lru_cache(maxsize=128)
def _job(
    _runner: Hashable, ask: Callable[[Comparison], Any], comparison: Comparison
) -> CoachJob[Any]:
    return CoachJob(partial(ask, comparison))


def _ask(ask: Callable[[Comparison], _T], comparison: Comparison) -> CoachJob[_T]:
    """The job for a question. Each runner has its own, since another's may never be run."""
    return _job(cast("Hashable", runner()), ask, comparison).catch_up()


def compared(comparison: Comparison) -> CoachJob[Compared]:
    """The job that makes a comparison, as far as it has got."""
    return _ask(Comparison.result, comparison)


def played_out(comparison: Comparison) -> CoachJob[SideBySide | None]:
    """The job that plays a comparison's two moves out, as far as it has got."""
    return _ask(Comparison.side_by_side, comparison)
