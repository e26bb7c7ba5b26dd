"""How many kernels a class needs, and whether this computer has the memory for them."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from thousand.server.forking import can_fork
from thousand.server.kernel_allocator import Capacity

TEACHERS_PAGES = 2
"""The pages that a teacher has open: the dashboard and the projector."""
MIB = 2**20


class MemoryUse(NamedTuple):
    """The memory that is used, in MiB, rounded up from `benchmarks/workshop_load.py`."""

    server: int
    page: int
    """That of one kernel that has played with the coach."""


FORKED, UNFORKED = MemoryUse(server=400, page=70), MemoryUse(server=200, page=170)


def memory_needed(learners: int) -> int:
    """The bytes that a class of this size needs, with the server and the teacher's pages."""
    use = FORKED if can_fork() else UNFORKED
    return (use.server + use.page * (learners + TEACHERS_PAGES)) * MIB


def memory_free() -> int:
    """The bytes that are available, within any container's limit."""
    free: int = psutil.virtual_memory().available
    with suppress(OSError, ValueError):  # A container's limit, if there is one.
        free = min(free, int(Path("/sys/fs/cgroup/memory.max").read_text("ascii")))
    return free


def capacity_for(learners: int, *, warm: bool) -> Capacity:
    """The capacity for a class of this size.

    It allows a third more learners, for second tabs and for those who come unannounced.
    """
    pages = learners + TEACHERS_PAGES
    most = pages + max(2, learners // 3)
    if not warm:
        return Capacity(most)
    has_memory = can_fork() or memory_free() >= memory_needed(learners)
    return Capacity(most, expected=pages, spare=2, warmth="coach" if has_memory else "pages")
