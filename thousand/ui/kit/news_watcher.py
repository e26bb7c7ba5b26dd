"""Telling a page at once that something has changed, where its host has threads."""

from __future__ import annotations

import time
from collections.abc import Callable
from threading import Event, Thread

LOOK_SECONDS = 0.06


class NewsWatcher:
    """Calls `tell` once when a component's probe finds news. The page then asks for it."""

    def __init__(self, tell: Callable[[], object]) -> None:
        self._tell, self._has_probe = tell, Event()
        self._probe: Callable[[], bool] | None = None
        self._thread: Thread | None = None

    def watch(self, probe: Callable[[], bool] | None) -> None:
        """Watch with this probe in place of the last, or with none rest."""
        self._probe = probe
        if probe:
            self._has_probe.set()
            if self._thread is None:
                self._thread = Thread(target=self._run, daemon=True)
                self._thread.start()

    def _run(self) -> None:
        told = None
        while self._has_probe.wait():
            time.sleep(LOOK_SECONDS)
            self._has_probe.clear()
            if (probe := self._probe) is None or probe is told:
                continue
            self._has_probe.set()
            if probe() and probe is self._probe:
                told = probe
                self._tell()
