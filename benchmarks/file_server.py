"""A static host on loopback, which compresses and lets browsers cache as public ones do."""

from __future__ import annotations

import gzip
import mimetypes
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

_AS_THEY_ARE = (".bin", ".png", ".zip")


@cache
def _body(path: Path) -> bytes:
    content = path.read_bytes()
    return content if path.suffix in _AS_THEY_ARE else gzip.compress(content, 6)


@dataclass
class Traffic:
    """The bytes of each file that has been sent, and the names that are not to be."""

    sent: dict[str, int] = field(default_factory=dict)
    withheld: tuple[str, ...] = ()


@contextmanager
def file_server(folder: Path, traffic: Traffic) -> Iterator[str]:
    """Serve a folder, and give its address."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = folder / urlsplit(self.path).path.lstrip("/")
            path = path / "index.html" if path.is_dir() else path
            if not path.is_file() or path.name.partition(".")[0] in traffic.withheld:
                self.send_error(404)
                return
            body = _body(path)
            traffic.sent[path.name] = len(body)
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            if path.suffix not in _AS_THEY_ARE:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
