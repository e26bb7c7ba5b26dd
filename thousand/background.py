"""Background jobs: slow work that is done while the page goes on answering.

A `JobRunner` decides where the work runs: in threads, or between messages on a host with none.
"""

from __future__ import annotations

import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import ContextVar, copy_context
from functools import partial
from threading import Event, Lock, Thread
from typing import Any, Generic, Protocol, TypeVar

from thousand.text.phrases import Phrase, Problem

MOMENT_SECONDS = 0.05
"""A result that is this near is waited for, which saves the page from flashing a spinner."""

SLICE_SECONDS = 0.15
"""How long work that can pause may keep a host with no threads from its page."""

QUIET_SECONDS, FREE_CORES = 0.05, 0.5
"""For how long, and how much of a core, must be free before work is done ahead of need."""

FAILED = Phrase(
    "thinking-failed",
    "The computer could not think this position through. Your game is saved, and the details "
    "are in the browser's console, or in the terminal where Thousand was started.",
)

_T = TypeVar("_T")


class JobRunner(Protocol):
    """What runs background jobs."""

    def submit(self, work: Callable[[], _T], *, urgent: bool) -> Future[_T]:
        """Queue some work. What is not `urgent` runs in order, and behind what is."""

    def is_done(self, future: Future[Any]) -> bool:
        """Whether that work has ended, after a moment's wait at most."""

    def use_idle_time(self) -> None:
        """Get on with the work, since the page is waiting."""

    def is_overdue(self) -> bool:
        """Whether the work under way is keeping the page waiting, and should stop if it can."""

    def when_free(self, start: Callable[[], object], called_off: Event) -> None:
        """Call `start` once there is time for work ahead of need, unless that is `called_off`."""


class ThreadRunner:
    """The runner that uses worker threads."""

    def __init__(self) -> None:
        # Work that has begun cannot be stopped. Spare workers keep it from holding up the next.
        self._urgent = ThreadPoolExecutor(3, thread_name_prefix="urgent-job")
        self._other = ThreadPoolExecutor(1, thread_name_prefix="job")

    def submit(self, work: Callable[[], _T], *, urgent: bool) -> Future[_T]:
        return (self._urgent if urgent else self._other).submit(work)

    def is_done(self, future: Future[Any]) -> bool:
        return bool(wait([future], MOMENT_SECONDS).done)

    def use_idle_time(self) -> None:
        """Do nothing, since the threads are at work anyway."""

    def is_overdue(self) -> bool:
        return False

    def when_free(self, start: Callable[[], object], called_off: Event) -> None:
        """Start at a moment when a core is free, so that everyone's presses come first.

        The waiting takes no worker, or it would hold up the very work that it gives way to.
        Lowering a worker's priority would not do: it could not be raised again when the result
        is wanted, and a starved thread that holds the GIL holds up its own page.
        """
        import psutil

        def wait_and_start() -> None:
            psutil.cpu_percent()
            while not called_off.wait(QUIET_SECONDS):
                if (1 - psutil.cpu_percent() / 100) * (psutil.cpu_count() or 1) >= FREE_CORES:
                    start()
                    return

        Thread(target=wait_and_start, name="job-ahead", daemon=True).start()


class IdleTimeRunner:
    """The runner for a host with no threads. It runs one job each time that the page waits."""

    def __init__(self) -> None:
        self._urgent: deque[tuple[Future[Any], Callable[[], Any]]] = deque()
        self._other: deque[tuple[Future[Any], Callable[[], Any]]] = deque()
        self._began = 0.0

    @property
    def has_work(self) -> bool:
        return bool(self._urgent or self._other)

    def is_overdue(self) -> bool:
        return time.monotonic() - self._began > SLICE_SECONDS

    def submit(self, work: Callable[[], _T], *, urgent: bool) -> Future[_T]:
        future: Future[_T] = Future()
        (self._urgent if urgent else self._other).append((future, work))
        return future

    def is_done(self, future: Future[Any]) -> bool:
        return future.done()

    def use_idle_time(self) -> None:
        while queue := self._urgent or self._other:
            future, work = queue.popleft()
            if future.set_running_or_notify_cancel():
                self._began = time.monotonic()
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)
                return

    def when_free(self, start: Callable[[], object], called_off: Event) -> None:
        """Start at once, since jobs only ever run while the page waits."""
        start()


_THREADS = ThreadRunner()
_runner: ContextVar[JobRunner] = ContextVar("runner", default=_THREADS)


def runner() -> JobRunner:
    """The current session's runner. Outside a session, it is the one with threads."""
    return _runner.get()


def use_runner(chosen: JobRunner) -> None:
    _runner.set(chosen)


class JobFailed(Problem):
    """The work raised an error, which has been logged."""


class BackgroundJob(Generic[_T]):
    """Some work, queued at once, that runs in the language of the session that asked for it.

    The work must touch nothing that the page's own thread can change.
    """

    def __init__(self, work: Callable[[], _T], *, urgent: bool = True, ahead: bool = False) -> None:
        """Queue the work. If it is `ahead` of need, it gives way until its result is asked for."""
        self._work, self._urgent, self._runner = work, urgent, runner()
        self._context, self._lock, self._is_decided = copy_context(), Lock(), Event()
        self._future: Future[_T] | None = None
        if ahead:
            self._runner.when_free(self._start_ahead, self._is_decided)
        else:
            self._started()

    def _start_ahead(self) -> None:
        with self._lock:
            if not self._is_decided.is_set():
                self._future = self._submit()

    def _started(self) -> Future[_T]:
        with self._lock:
            self._is_decided.set()
            future = self._future = self._future or self._submit()
        return future

    def _submit(self) -> Future[_T]:
        work = partial(self._context.copy().run, _logged, self._work)
        return self._runner.submit(work, urgent=self._urgent)

    def result(self) -> _T | None:
        """The result, or `None` until it is ready. After a failure, asking starts it again."""
        future = self._started()
        if not self._runner.is_done(future):
            return None
        if future.exception():
            self._future = None
            raise JobFailed(FAILED())
        return future.result()

    def drop(self) -> None:
        """Cancel the work if it has not begun."""
        with self._lock:
            self._is_decided.set()
            if self._future and self._future.cancel():
                self._future = None


def _logged(work: Callable[[], _T]) -> _T:
    try:
        return work()
    except Exception:
        logging.getLogger("thousand").exception("A background job failed")
        raise
