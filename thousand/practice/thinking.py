"""Slow work, done in worker threads while the page goes on answering."""

from __future__ import annotations

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from thousand.phrases import Phrase, Problem

MOMENT_SECONDS = 0.05
"""A result that is this near is waited for, which saves the page from flashing a spinner."""

FAILED = Phrase(
    "thinking-failed",
    "The computer could not think this position through. Your game is saved, and the details "
    "are in the terminal where Thousand was started.",
)

_T = TypeVar("_T")

# Work that has begun cannot be stopped. Spare workers keep it from holding up the next question.
_workers = ThreadPoolExecutor(3, thread_name_prefix="thinking")


class ThinkingFailed(Problem):
    """The work raised an error, which has been logged."""


class Thought(Generic[_T]):
    """It starts at once. The work must touch nothing that the page's own thread can change."""

    def __init__(self, work: Callable[[], _T], workers: ThreadPoolExecutor | None = None) -> None:
        self._work, self._workers = work, workers or _workers
        self._future: Future[_T] | None = self._workers.submit(_logged, work)

    def result(self) -> _T | None:
        """`None` until it is ready. After a failure, asking again starts it again."""
        future = self._future = self._future or self._workers.submit(_logged, self._work)
        if not wait([future], MOMENT_SECONDS).done:
            return None
        if future.exception():
            self._future = None
            raise ThinkingFailed(FAILED())
        return future.result()

    def drop(self) -> None:
        """Nobody wants the result, so the work need not begin."""
        if self._future and self._future.cancel():
            self._future = None


def _logged(work: Callable[[], _T]) -> _T:
    try:
        return work()
    except Exception:
        logging.getLogger("thousand").exception("Thinking failed")
        raise
