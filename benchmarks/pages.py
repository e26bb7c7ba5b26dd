"""Servers on loopback and a browser, for the benchmarks that drive real pages."""

from __future__ import annotations

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def served(folder: Path, *command: str) -> Iterator[str]:
    """Run a module that takes `--port`, and give its address once it listens."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    arguments = [sys.executable, "-m", *command, "--no-browser", f"--port={port}"]
    with (
        (folder / f"server-{port}.log").open("w") as log,
        subprocess.Popen(arguments, cwd=folder, stdout=log, stderr=log) as process,
    ):
        try:
            while not _listens(port):
                assert process.poll() is None, Path(log.name).read_text("utf-8", "replace")
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/"
        finally:
            process.terminate()


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=_program(), args=QUIET)


@contextmanager
def chromium_profile(folder: Path) -> Iterator[BrowserContext]:
    """A phone's browser, whose caches and storage are on disk."""
    with sync_playwright() as playwright:
        profile = playwright.chromium.launch_persistent_context(
            folder, executable_path=_program(), args=QUIET, viewport={"width": 360, "height": 740}
        )
        profile.set_default_timeout(120_000)
        yield profile
        profile.close()


def _program() -> str | None:
    return os.environ.get("THOUSAND_CHROMIUM") or shutil.which("chromium")
