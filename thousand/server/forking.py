"""Forking kernels from one process that has loaded the app, which they then share.

Only on Linux: Windows cannot fork, and macOS's own libraries are not safe after it.
"""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from thousand.server import launcher

NO_FORK_VARIABLE = "THOUSAND_NO_FORK"

_one_at_a_time = asyncio.Lock()


def can_fork() -> bool:
    return sys.platform == "linux" and not os.environ.get(NO_FORK_VARIABLE)


def start_fork_server() -> None:
    """Start the process that kernels are forked from, which loads the app meanwhile.

    Kernels inherit the environment as it is at this call.
    """
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload(["thousand.server.preload"])
    # Without this, a file in the current folder could stand in for a module.
    os.environ["PYTHONSAFEPATH"] = "1"
    # It inherits this, so Ctrl+C while it loads stops only the server.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    forkserver.ensure_running()
    signal.signal(signal.SIGINT, handler)
    del os.environ["PYTHONSAFEPATH"]


class _ForkedProcess:
    """A forked kernel's process, with as much of a `Popen` as Jupyter uses."""

    stdin = stdout = stderr = None

    def __init__(self, arguments: list[str]) -> None:
        context: Any = multiprocessing.get_context("forkserver")
        self._process: multiprocessing.Process = context.Process(
            target=launcher.run_forked, args=[arguments], daemon=True
        )
        self._process.start()
        self.pid = self._process.pid

    def poll(self) -> int | None:
        return self._process.exitcode

    wait = poll

    def send_signal(self, number: int) -> None:
        if self.pid and self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)


class _ForkingProvisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        # The first fork waits until the app has been loaded.
        async with _one_at_a_time:
            forked = await asyncio.to_thread(_ForkedProcess, cmd[cmd.index("-f") :])
        self.process, self.pid = forked, forked.pid  # type: ignore[assignment]
        return self.connection_info


class ForkedKernel(ServerKernelManager):  # type: ignore[misc]
    """The manager of a kernel that is forked instead of started afresh."""

    async def _async_pre_start_kernel(self, **kwargs: Any) -> Any:
        self.provisioner = _ForkingProvisioner(kernel_spec=self.kernel_spec, parent=self)
        return await super()._async_pre_start_kernel(**kwargs)
