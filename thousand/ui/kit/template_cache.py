"""Keeping compiled templates on disk, since the server starts a kernel for each page load."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket


class TemplateCache(jinja2.FileSystemBytecodeCache):
    """Jinja's bytecode cache in `__pycache__`, which also works where nothing can be written.

    `setup` is the module with Jinja's options. A change to it makes every template stale.
    """

    def __init__(self, setup: str) -> None:
        super().__init__(str(Path(setup).with_name("__pycache__")))
        self._salt = jinja2.__version__ + hashlib.sha256(Path(setup).read_bytes()).hexdigest()

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(self._salt + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # Where nothing can be written, it is only slower.
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)
