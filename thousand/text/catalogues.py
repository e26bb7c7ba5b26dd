"""Loading a .po file. Its compiled form is cached on disk, as each page load is a new process."""

from __future__ import annotations

import gettext
import hashlib
import io
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

before_loading: list[Callable[[str], object]] = []
"""Each is told the language of a catalogue that is about to be read, so that it can fetch it."""


@cache
def load(path: Path) -> gettext.NullTranslations:
    """The translations in a .po file.

    It is compiled on first use and after any change, so a corrected file needs no build step. The
    static site has only the compiled form, as a .mo file beside an empty one.
    """
    for prepare in before_loading:
        prepare(path.stem)
    ready = path.with_suffix(".mo")
    content = ready.read_bytes() if ready.exists() else compiled_form(path)
    return gettext.GNUTranslations(io.BytesIO(content))


def compiled_form(path: Path) -> bytes:
    source = path.read_bytes()
    cache_file = path.parent / "__pycache__" / f"{path.stem}.compiled"
    with suppress(OSError):
        checksum, _, compiled = cache_file.read_bytes().partition(b"\n")
        if checksum == _checksum(source, compiled):
            return compiled
    compiled = _compile(source)
    with suppress(OSError):  # Where nothing can be written, it is only slower.
        cache_file.parent.mkdir(exist_ok=True)
        cache_file.write_bytes(_checksum(source, compiled) + b"\n" + compiled)
    return compiled


def _checksum(source: bytes, compiled: bytes) -> bytes:
    """A hash of a .po file and its compiled form.

    It covers both, so a cache file that another process is still writing is passed over.
    """
    return hashlib.sha256(source + compiled).hexdigest().encode()


def _compile(source: bytes) -> bytes:
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    mofile.write_mo(compiled, pofile.read_po(io.BytesIO(source)))
    return compiled.getvalue()
