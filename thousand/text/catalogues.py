"""Loading a .po file. What is compiled from it is kept, since each page load is a new process."""

from __future__ import annotations

import gettext
import hashlib
import io
from contextlib import suppress
from functools import cache
from pathlib import Path


@cache
def load(path: Path) -> gettext.NullTranslations:
    """Compiled on first use and after any change, so a corrected .po file needs no build step."""
    return gettext.GNUTranslations(io.BytesIO(_compiled(path)))


def _compiled(path: Path) -> bytes:
    source = path.read_bytes()
    kept = path.parent / "__pycache__" / f"{path.stem}.compiled"
    with suppress(OSError):
        seal, _, compiled = kept.read_bytes().partition(b"\n")
        if seal == _seal(source, compiled):
            return compiled
    compiled = _compile(source)
    with suppress(OSError):  # Where nothing can be written, it is only slower.
        kept.parent.mkdir(exist_ok=True)
        kept.write_bytes(_seal(source, compiled) + b"\n" + compiled)
    return compiled


def _seal(source: bytes, compiled: bytes) -> bytes:
    """It covers the result too, so a file that another process is still writing is passed over."""
    return hashlib.sha256(source + compiled).hexdigest().encode()


def _compile(source: bytes) -> bytes:
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    mofile.write_mo(compiled, pofile.read_po(io.BytesIO(source)))
    return compiled.getvalue()
