"""What the app's host can offer: a server, and somewhere to keep what the visitor does."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from typing import Literal

from thousand.text.phrases import Phrase

NOTEBOOKS_VARIABLE = "THOUSAND_NOTEBOOKS_URL"

NEEDS_SERVER = Phrase(
    "needs-server",
    "Classes need a server. Install Thousand on a computer, and run “thousand workshop”.",
)

Storage = Literal["lasting", "may-be-cleared", "refused"]


@dataclass
class Hosting:
    """What the host offers. A host in the browser learns of its storage only after the start."""

    has_server: bool = True
    storage: Storage = "lasting"
    notebooks: str = field(default_factory=lambda: os.environ.get(NOTEBOOKS_VARIABLE, ""))
    """The address of the notebooks to explore, if the host also runs JupyterLab."""
