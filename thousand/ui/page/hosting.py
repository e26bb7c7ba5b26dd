"""What the app's host can offer: a server, and somewhere to keep what the visitor does."""

from __future__ import annotations

import os
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Literal

from thousand.text.phrases import Phrase

NOTEBOOKS_VARIABLE = "THOUSAND_NOTEBOOKS_URL"

NEEDS_SERVER = Phrase(
    "needs-server",
    "Playing with friends and classes need a server. Install Thousand on a computer, and run "
    "“thousand serve --lan” or “thousand workshop”.",
)

Storage = Literal["lasting", "may-be-cleared", "refused"]


@dataclass
class Hosting:
    """What the host offers. A host in the browser learns of its storage only after the start."""

    has_server: bool = True
    storage: Storage = "lasting"
    notebooks: str = field(default_factory=lambda: os.environ.get(NOTEBOOKS_VARIABLE, ""))
    """The address of the notebooks to explore, if the host also runs JupyterLab."""


current_hosting: ContextVar[Hosting | None] = ContextVar("current_hosting", default=None)


def has_server() -> bool:
    """Whether this session's host has a server, which tables and classes need."""
    hosting = current_hosting.get()
    return hosting is None or hosting.has_server
