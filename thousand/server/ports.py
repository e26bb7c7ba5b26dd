"""Finding a port to listen on."""

from __future__ import annotations

import errno
import socket
from contextlib import suppress
from pathlib import Path

from tornado.netutil import bind_sockets

from thousand.text.phrases import Phrase, Problem

FIRST_PORT = 8866
PORTS_TO_TRY = 50
PORT_FILE = "workshop.port"

PORT_BUSY = Phrase(
    "port-busy", "Port {port} is in use. Choose another, or leave out --port to get a free one."
)
NO_FREE_PORT = Phrase("no-free-port", "No port from {first} to {last} is free. Choose with --port.")
CANNOT_LISTEN = Phrase("cannot-listen", "Port {port} cannot be used: {cause}.")


def saved_port(folder: Path) -> int | None:
    """The last workshop's port, at which the learners' pages will look for the next."""
    with suppress(OSError, ValueError):
        if 0 < (port := int((folder / PORT_FILE).read_text("ascii"))) < 2**16:
            return port
    return None


def save_port(folder: Path, port: int) -> None:
    with suppress(OSError):
        (folder / PORT_FILE).write_text(f"{port}\n", "ascii")


def listen_on(address: str, port: int | None, preferred: int | None = None) -> list[socket.socket]:
    """Sockets on the port asked for, or else the preferred one, or else the first free one."""
    ports = range(FIRST_PORT, FIRST_PORT + PORTS_TO_TRY)
    for candidate in filter(None, [preferred, *ports]) if port is None else [port]:
        try:
            return bind_sockets(candidate, address, socket.AF_INET)
        except OSError as error:
            if port is None:
                continue
            if error.errno == errno.EADDRINUSE:
                raise Problem(PORT_BUSY(port=port)) from None
            raise Problem(CANNOT_LISTEN(port=port, cause=error.strerror)) from None
    raise Problem(NO_FREE_PORT(first=ports[0], last=ports[-1]))
