"""Real servers on loopback, started and stopped by the tests."""

import functools
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import suppress

import psutil

from thousand.solver import cache, warmup


def eventually(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.1)
    return found


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@functools.cache
def shared_solver():
    """Compile the solver once, and tell every server where it is, whatever its home folder."""
    if not warmup.is_compiled():
        subprocess.run([sys.executable, "-m", "thousand.solver.warmup"], check=True)
    folder = cache.folder()
    return {"NUMBA_CACHE_DIR": str(folder.parent)} if folder else {}


def kernels_of(server):
    """They are forked from a child of the server, or else are its own children."""
    found = []
    for child in server.children(recursive=True):
        with suppress(psutil.Error):
            command = " ".join(child.cmdline())
            is_forked = "forkserver" in command and child.ppid() != server.pid
            if is_forked or "launcher" in command:
                found.append(child)
    return found


class Server:
    """A Python module run as a process, which is ready once it has printed its address."""

    def __init__(self, folder, *command, env=None):
        self._log = folder / f"server-{time.monotonic_ns()}.log"
        private = {
            f"JUPYTER_{kind}_DIR": str(folder / kind.lower())
            for kind in ("CONFIG", "DATA", "RUNTIME")
        }
        with self._log.open("w") as log:
            self.process = psutil.Popen(
                [sys.executable, "-m", *command],
                cwd=folder,
                env={**os.environ, **private, **shared_solver(), **(env or {})},
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            found = eventually(self._address, 90)
        except AssertionError:
            self.stop()
            raise
        self.url, self.port = found[0], int(found[1])

    def _address(self):
        assert self.process.poll() is None, self.output
        return re.search(r"http://(?:127\.0\.0\.1|localhost):(\d+)/\S*", self.output)

    @property
    def output(self):
        return self._log.read_text(errors="replace")

    def kernels(self):
        return kernels_of(self.process)

    def stop(self, *, kill=False):
        if self.process.poll() is not None:
            return
        children = self.process.children(recursive=True)
        (self.process.kill if kill else self.process.terminate)()
        for process in psutil.wait_procs([self.process, *children], timeout=0 if kill else 20)[1]:
            with suppress(psutil.Error):
                process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def app_server(folder, port=0, **options):
    command = ["serve", "--no-browser", "--data-dir", str(folder / "saved")]
    chosen = [] if port is None else ["--port", str(port)]
    return Server(folder, "thousand", *command, *chosen, **options)


class WorkshopServer(Server):
    """`link` is the teacher's, and `code` is the class's."""

    def __init__(self, folder, *options, env=None):
        self.folder = folder / "saved"
        command = ["workshop", "--no-browser", "--data-dir", str(self.folder), *options]
        super().__init__(folder, "thousand", *command, env=env)
        self.link, self.url = self.url, self.url.partition("?")[0]
        self.key = self.link.rpartition("=")[2]
        self.code = "".join(re.search(r"is (\d{3}) (\d{3})", self.output).groups())
