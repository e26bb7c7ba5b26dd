"""Kernels that have run the app and await a visitor."""

from __future__ import annotations

import asyncio
import logging
import os
from collections import deque
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from thousand.text.phrases import Problem, Reason
from thousand.text.words import say

AT_ONCE = max(2, min(os.cpu_count() or 2, 6))
PAUSE_SECONDS = 1.0
MOST_FAILURES = 3


class ReadyKernel(NamedTuple):
    """The id of a kernel that has run the app, and the HTML of the page that connects to it."""

    kernel: str
    page: str


class StartError(Exception):
    """Several kernels in a row did not start. The cause has been logged."""

    def __init__(self, reason: Reason | None = None) -> None:
        self.reason = reason
        """The cause, if it is one that a visitor can be told."""


class KernelPool:
    """A stock of ready kernels, which refills itself to the number that `wanted` gives.

    While anyone waits, kernels start several at once. Otherwise they start one by one, with pauses,
    so that refilling does not slow the pages in use.
    """

    def __init__(
        self, start: Callable[[], Awaitable[ReadyKernel]], wanted: Callable[[], int]
    ) -> None:
        self._start, self._wanted = start, wanted
        self.ready: deque[ReadyKernel] = deque()
        self._waiting: deque[asyncio.Future[ReadyKernel]] = deque()
        self._starting: set[asyncio.Task[None]] = set()
        self._pause: asyncio.TimerHandle | None = None
        self._failures = 0
        self._logged: Reason | None = None
        self._warming = self.closed = False

    async def warm_up(self, on_progress: Callable[[int], None]) -> None:
        """Fill the pool at full speed. Arrivals are served meanwhile."""
        self._warming = True
        try:
            while len(self.ready) < self._wanted() and not self.closed:
                self._fill()
                await asyncio.wait(self._starting, return_when=asyncio.FIRST_COMPLETED)
                if self._failures >= MOST_FAILURES:
                    raise StartError
                on_progress(len(self.ready))
        finally:
            self._warming = False

    def take(self) -> asyncio.Future[ReadyKernel]:
        """The future of the next ready kernel. Cancel it if the visitor leaves."""
        self._waiting.append(future := asyncio.get_running_loop().create_future())
        self._failures = 0
        self._hand_out()
        self.refill()
        return future

    def put(self, ready: ReadyKernel) -> None:
        self.ready.append(ready)
        self._hand_out()

    def refill(self) -> None:
        """Start the missing kernels: at once if they are needed now, or else after a pause."""
        if self._pause:
            self._pause.cancel()
        if self._waiting or self._warming or not self.ready:
            self._fill()
        else:
            self._pause = asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._fill)

    async def close(self) -> None:
        self.closed = True
        await asyncio.gather(*self._starting)

    def _hand_out(self) -> None:
        self._waiting = deque(future for future in self._waiting if not future.done())
        while self._waiting and self.ready:
            self._waiting.popleft().set_result(self.ready.popleft())

    def _fill(self) -> None:
        if self.closed or self._failures >= MOST_FAILURES:
            return
        short = self._wanted() + len(self._waiting) - len(self.ready)
        at_once = AT_ONCE if self._warming else min(len(self._waiting), AT_ONCE) or 1
        while len(self._starting) < min(short, at_once):
            task = asyncio.create_task(self._add_one())
            self._starting.add(task)
            task.add_done_callback(self._finished)

    async def _add_one(self) -> None:
        try:
            ready = await self._start()
        except Exception as error:
            reason = error.reason if isinstance(error, Problem) else None
            if reason and reason != self._logged:
                logging.getLogger("thousand").error(say(reason))
            elif not reason and not self.closed:
                logging.getLogger("thousand").exception("A kernel did not start")
            self._failures, self._logged = self._failures + 1, reason
            while self._failures >= MOST_FAILURES and self._waiting:
                if not (future := self._waiting.popleft()).done():
                    future.set_exception(StartError(reason))
        else:
            self._failures, self._logged = 0, None
            self.put(ready)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._starting.remove(task)
        self.refill()
