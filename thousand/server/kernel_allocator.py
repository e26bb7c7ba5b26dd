"""Giving each page that arrives a slot and a kernel, and taking both back when it has gone."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from thousand.server.kernel_pool import KernelPool, ReadyKernel
from thousand.server.kernels import Kernels
from thousand.server.page_slots import PageSlot, PageSlots, VisitorRole
from thousand.storage.database import Database, learner_id
from thousand.storage.devices import Device
from thousand.storage.teachers import is_teacher, teacher_id
from thousand.text.phrases import Problem

SWEEP_SECONDS = 2
RECONNECT_SECONDS = 15
FIRST_CONNECT_SECONDS = 90
"""How long a new page has to connect.

A phone on a slow network has the whole front end to fetch before it connects.
"""


class Capacity(NamedTuple):
    """How many pages a server takes, and how many kernels it keeps ready."""

    most: int = 60
    """The pages that may be open before strangers are asked to wait."""
    expected: int = 1
    """The pages that are expected. A kernel is kept ready for each that has not come yet."""
    spare: int = 1
    """The fewest kernels that are kept ready."""
    warmth: str = ""
    """What a kernel loads before its visitor comes. See `launcher.WARMTH_VARIABLE`."""


class KernelAllocator:
    """Pairs each page's slot with a kernel from the pool, and ends the two together."""

    def __init__(
        self,
        kernels: Kernels,
        start: Callable[[], Awaitable[ReadyKernel]],
        database: Database,
        capacity: Capacity,
    ) -> None:
        self._kernels, self._database, self._capacity = kernels, database, capacity
        self.slots = PageSlots(capacity.most, self._role_of, self._slot_freed)
        self.pool = KernelPool(start, self._kernels_wanted)
        self._waits: dict[PageSlot, asyncio.Future[ReadyKernel]] = {}
        kernels.on_connection, kernels.on_end = self._connection_changed, self._kernel_ended

    def _kernels_wanted(self) -> int:
        return max(self._capacity.spare, self._capacity.expected - len(self.slots.taken))

    def slot_for(self, token: str, address: str, key: str) -> PageSlot | None:
        """A slot for a browser's new page, or `None` if the server is full."""
        has_key = False
        with suppress(Problem):
            has_key = bool(key) and is_teacher(self._database, teacher_id(key))
        return self.slots.take(learner_id(token), address, has_key=has_key)

    async def page_for(self, slot: PageSlot) -> str | None:
        """Wait for a kernel and return its page's HTML, or `None` if the slot is lost meanwhile."""
        while slot in self.slots.taken:
            wait = self._waits[slot] = self.pool.take()
            await asyncio.wait([wait])
            del self._waits[slot]
            if wait.cancelled():
                break
            ready = wait.result()
            if not await self._kernels.is_running(ready.kernel):
                self._kernels.end(ready.kernel)
            elif slot not in self.slots.taken:
                self.pool.put(ready)
            else:
                slot.kernel, slot.deadline = ready.kernel, time.monotonic() + FIRST_CONNECT_SECONDS
                return ready.page
        return None

    async def sweep(self) -> None:
        """Free the slots whose pages have not connected in time, and clear away dead kernels.

        A closing page asks for its kernel to end. This catches the pages that cannot ask.
        """
        now = time.monotonic()
        for slot in list(self.slots.taken):
            if slot.deadline and now > slot.deadline:
                self.slots.free(slot)
        held = [each.kernel for each in self.pool.ready] + [s.kernel for s in self.slots.taken]
        for kernel in filter(None, held):
            if not await self._kernels.is_running(kernel):
                self._kernels.end(kernel)

    def _role_of(self, device_id: str) -> VisitorRole:
        device = Device(self._database, device_id)
        with suppress(Problem):
            if device.teacher():
                return VisitorRole.TEACHER
            if device.membership():
                return VisitorRole.MEMBER
        return VisitorRole.STRANGER

    def _slot_freed(self, slot: PageSlot) -> None:
        if slot in self._waits:
            self._waits[slot].cancel()
        if slot.kernel:
            self._kernels.end(slot.kernel)

    def _connection_changed(self, kernel: str, connected: bool) -> None:
        if slot := self.slots.with_kernel(kernel):
            slot.connected = connected
            slot.deadline = None if connected else time.monotonic() + RECONNECT_SECONDS

    def _kernel_ended(self, kernel: str) -> None:
        if slot := self.slots.with_kernel(kernel):
            self.slots.free(slot)
        for ready in [each for each in self.pool.ready if each.kernel == kernel]:
            self.pool.ready.remove(ready)
        self.pool.refill()
