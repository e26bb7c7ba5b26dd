"""Where the compiled search is kept between runs. Asking does not load numba."""

from __future__ import annotations

import hashlib
import os
import platform
import sys
import tempfile
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import platformdirs

_KERNEL = Path(__file__).with_name("kernel")


@cache
def _fingerprint() -> str:
    """A hash of the kernel's source and of what compiles it.

    Numba notices a change only in the file of a cached function, not in those it calls.
    """
    digest = hashlib.sha256(f"{version('numba')} {sys.version} {platform.machine()}".encode())
    for source in sorted([*_KERNEL.glob("*.py"), *_KERNEL.with_name("playout").glob("*.py")]):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def folder() -> Path | None:
    """The folder for this version of the kernel, or `None` if it cannot be written to.

    Numba will not even read a cache that it cannot write.
    """
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    base = Path(chosen) if chosen else platformdirs.user_cache_path("thousand", appauthor=False)
    path = base / f"solver-{_fingerprint()}"
    try:
        path.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError:
        return None
    return path


def _stamp(inside: Path) -> Path:
    """The file whose presence says that this install has been compiled on this CPU.

    Numba compiles again for an install in another folder, and for another CPU. Unless
    `NUMBA_CPU_NAME` fixes the CPU, the machine's name stands for it.
    """
    install = f"{_KERNEL} {os.environ.get('NUMBA_CPU_NAME') or platform.node()}"
    return inside / f"compiled-{hashlib.sha256(os.fsencode(install)).hexdigest()[:16]}"


def is_filled() -> bool:
    path = folder()
    return path is not None and _stamp(path).exists()


def mark_filled() -> None:
    if path := folder():
        with suppress(OSError):
            _stamp(path).touch()
