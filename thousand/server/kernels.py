"""Starting kernels in this Python, and ending them."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from thousand.server.connections import check_writable, use_socket_files


class CurrentPythonSpecs(KernelSpecManager):
    """Kernel specs whose one kernel is the running Python.

    The user's own `python3` kernel may be a Python that Thousand is not installed in.
    """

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


class AppKernelSpecs(CurrentPythonSpecs):
    """Kernel specs whose one kernel starts through `launcher.py`."""

    launcher = ("-P", str(Path(__file__).with_name("launcher.py")))


class Kernels(AsyncMappingKernelManager):  # type: ignore[misc]
    """The manager of all kernels, which reports each connection and each end."""

    on_connection: Callable[[str, bool], None]
    on_end: Callable[[str], None]

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._ending: dict[str, asyncio.Task[None]] = {}
        # Each kernel takes several, and ZeroMQ's usual limit is 1023. It refuses more than its
        # build can watch.
        self.context.MAX_SOCKETS = min(8192, self.context.SOCKET_LIMIT)

    def pre_start_kernel(self, kernel_name: str | None, kwargs: Any) -> tuple[Any, str, str]:
        folder = Path(self.connection_dir)
        check_writable(folder)
        kernel, name, kernel_id = super().pre_start_kernel(kernel_name, kwargs)
        use_socket_files(kernel, folder)
        return kernel, name, kernel_id

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)
        self.on_connection(kernel_id, True)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        self.on_connection(kernel_id, bool(self._kernel_connections.get(kernel_id)))

    def stop_listening(self, kernel_id: str) -> None:
        """Stop watching a kernel's activity.

        Jupyter would read every message a second time, to learn whether the kernel is busy.
        """
        self.stop_watching_activity(kernel_id)
        self.get_kernel(kernel_id).execution_state = "idle"

    async def is_running(self, kernel_id: str) -> bool:
        return kernel_id in self and await ensure_async(self.get_kernel(kernel_id).is_alive())

    def end(self, kernel_id: str) -> None:
        """Kill a kernel at once, since it holds nothing that has not been stored."""
        if kernel_id in self and kernel_id not in self._ending:
            task = asyncio.create_task(super().shutdown_kernel(kernel_id, now=True))
            self._ending[kernel_id] = task
            task.add_done_callback(lambda _task: self._ending.pop(kernel_id))
            self.on_end(kernel_id)

    async def shutdown_kernel(
        self, kernel_id: str, now: bool = True, restart: bool = False
    ) -> None:
        self.end(kernel_id)

    async def end_all(self) -> None:
        for kernel_id in self.list_kernel_ids():
            self.end(kernel_id)
        await asyncio.gather(*self._ending.values(), return_exceptions=True)
