"""Voilà's front end, compressed once rather than for each visitor while the others wait."""

from __future__ import annotations

import gzip
from functools import lru_cache
from pathlib import Path

from tornado.web import StaticFileHandler


@lru_cache(maxsize=256)
def _compressed(path: str, _modified: object) -> bytes:
    return gzip.compress(Path(path).read_bytes(), compresslevel=6)


class _CompressingOnce(StaticFileHandler):
    async def get(self, path: str, include_body: bool = True) -> None:
        if not path.endswith(".js") or "gzip" not in self.request.headers.get(
            "Accept-Encoding", ""
        ):
            await super().get(path, include_body)
            return
        self.path = self.parse_url_path(path)
        found = self.get_absolute_path(self.root, self.path)
        self.absolute_path = self.validate_absolute_path(self.root, found)
        if self.absolute_path is None:
            return
        self.modified = self.get_modified_time()
        self.set_headers()
        if self.should_return_304():
            self.set_status(304)
        else:
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(self.absolute_path, self.modified))


def compressing_once(handler: type) -> type:
    """A static file handler's subclass that caches gzipped scripts. Others are unchanged."""
    is_static = issubclass(handler, StaticFileHandler)
    return type(handler.__name__, (_CompressingOnce, handler), {}) if is_static else handler
