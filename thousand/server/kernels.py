"""Starting kernels in this Python, and ending those whose page has gone."""

from __future__ import annotations

import sys
import time
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

SWEEP_SECONDS = 5
RECONNECT_SECONDS = 15
FIRST_CONNECT_SECONDS = 90
"""A phone on a slow network has the whole front end to fetch before it connects."""


class ThisPython(KernelSpecManager):
    """The user's own `python3` kernel may be a Python that Thousand is not installed in."""

    launcher = ("-m", "ipykernel_launcher")

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        launch = [sys.executable, *self.launcher, "-f", "{connection_file}"]
        quiet = ["--HistoryManager.enabled=False", "--IPKernelApp.capture_fd_output=False"]
        metadata = {"supported_encryption": ["curve"]}
        return KernelSpec(
            argv=launch + quiet, display_name="Python", language="python", metadata=metadata
        )


class AppPython(ThisPython):
    launcher = ("-P", str(Path(__file__).with_name("launcher.py")))


class Kernels(AsyncMappingKernelManager):  # type: ignore[misc]
    """A closing page asks for its kernel to end. This catches the pages that cannot ask.

    Jupyter's own culling goes by a kernel's last message, and so would end a preheated kernel
    that has been handed to a page which is still loading.
    """

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(cull_idle_timeout=1, cull_interval=SWEEP_SECONDS, **kwargs)
        self._deadlines: dict[str, float] = {}

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        if kernel_id in self:
            self._deadlines[kernel_id] = time.monotonic() + RECONNECT_SECONDS

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        self._deadlines = {key: end for key, end in self._deadlines.items() if key in self}
        # Not `kernel_model`, which fails for a kernel that is still starting.
        if kernel_id not in self or self._kernel_connections.get(kernel_id):
            return
        now = time.monotonic()
        if now > self._deadlines.setdefault(kernel_id, now + FIRST_CONNECT_SECONDS):
            await ensure_async(self.shutdown_kernel(kernel_id))
