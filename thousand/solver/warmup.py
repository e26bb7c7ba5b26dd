"""Compiling the search ahead of need: `python -m thousand.solver.warmup`."""

from __future__ import annotations

import sys
from importlib import import_module

from thousand.solver import cache

_ENTRIES = "thousand.solver.playout.entries"
"""The module that is compiled last. It imports the search's own entry points."""


def is_compiled() -> bool:
    """Whether the search can be used without waiting for the compiler."""
    return getattr(sys.modules.get(_ENTRIES), "READY", False) or cache.is_filled()


def compile_now() -> None:
    """Compile the search, or load it from the cache if it is there."""
    import_module(_ENTRIES)


if __name__ == "__main__":
    compile_now()
