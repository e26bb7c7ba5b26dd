"""The files and sockets through which a kernel is reached."""

from __future__ import annotations

import os
import secrets
import sys
import tempfile
from pathlib import Path

from jupyter_client.manager import KernelManager

from thousand.storage.faults import DISK_FAULTS
from thousand.text.phrases import Phrase, Problem

LONGEST_SOCKET_PATH = 100
"""The longest socket path, in bytes. macOS allows 103, and Jupyter adds a suffix."""
CONNECTION_FILE_BYTES = 4096

CANNOT_WRITE = Phrase(
    "cannot-write-temporary",
    "The app cannot be opened: Thousand cannot write to {path}. Allow writing to that folder, "
    "and try again.",
)


def use_socket_files(kernel: KernelManager, folder: Path) -> None:
    """Reach the kernel through socket files in `folder`, where the system allows it.

    With TCP, Jupyter picks five free ports, and the kernel binds them only once it has started.
    Any connection made on the machine meanwhile may take one, and the kernel then never answers.
    """
    path = folder / secrets.token_hex(6)
    if sys.platform != "win32" and len(os.fsencode(path)) <= LONGEST_SOCKET_PATH:
        kernel.transport, kernel.ip, kernel.cache_ports = "ipc", str(path), False


def check_writable(folder: Path) -> None:
    """Raise a `Problem` with the disk's fault if `folder` could not take a connection file."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(bytes(CONNECTION_FILE_BYTES))
    except OSError as error:
        raise Problem(DISK_FAULTS.get(error.errno, CANNOT_WRITE)(path=folder)) from None
