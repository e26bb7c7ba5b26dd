"""The host of a `Session` in the browser's worker, which has no threads and no lasting files.

The database is a file in memory. The worker stores its image before it shows any reply.
"""

from __future__ import annotations

import json
import shutil
import sqlite3
import tempfile
from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from thousand.background import IdleTimeRunner
from thousand.parsing import pictures
from thousand.text.phrases import Phrase, Problem
from thousand.ui.app import App
from thousand.ui.kit.session import Session
from thousand.ui.page.hosting import Hosting, Storage

EMPTY_DATABASE = Path(__file__).with_name("empty.sqlite3")
TOKEN = "1" * 32
"""The one learner's token. A cookie could be lost while the database was kept."""

NOT_STORED = {
    "full": Phrase(
        "browser-storage-full",
        "The browser has no room to store that, so it was taken back. Free some space on this "
        "device, or delete some saved games.",
    ),
    "failed": Phrase(
        "browser-storage-failed",
        "The browser could not store that, so it was taken back. Reload the page, and try again.",
    ),
    "overtaken": Phrase(
        "browser-storage-overtaken",
        "Another tab stored something at the same moment, so that was taken back. Try it again.",
    ),
}


class _PicturesWanted(BaseException):
    """Stops a handler until the browser, which does it asynchronously, has encoded its pictures."""

    def __init__(self, wanted: Sequence[pictures.Picture]) -> None:
        self.wanted = wanted


class BrowserHost:
    """A session on an image of the database, which starts afresh when the image is replaced."""

    def __init__(self, image: bytes | None) -> None:
        self._hosting = Hosting(has_server=False)
        self._hello: dict[str, Any] = {}
        self._open(image)

    def _open(self, image: bytes | None) -> None:
        self._folder = Path(tempfile.mkdtemp())
        path = self._folder / "thousand.sqlite3"
        path.write_bytes(EMPTY_DATABASE.read_bytes() if image is None else bytes(image))
        self._watcher = sqlite3.connect(path)
        self._runner = IdleTimeRunner()
        self._session = Session(App(self._folder, self._hosting), self._runner)
        self._stored_version = self._version()

    @property
    def html(self) -> str:
        return self._session.html

    def receive(self, message: str, storage: Storage = "lasting", encoded: str = "") -> str:
        """Act on a message from the page, in JSON.

        If it has pictures, nothing is done, and they are returned in JSON. The worker then sends
        the message again, with them `encoded`.
        """

        def by_the_browser(wanted: Sequence[pictures.Picture]) -> list[bytes]:
            if not encoded:
                raise _PicturesWanted(wanted)
            return [*map(b64decode, json.loads(encoded))]

        event, self._hosting.storage = json.loads(message), storage
        if event.get("do") == "hello":
            event = self._hello = {**event, "learner": TOKEN}
        self._session.context.run(pictures.encoder.set, by_the_browser)
        try:
            self._session.receive(event)
        except _PicturesWanted as stopped:
            jobs = [
                [b64encode(each.data).decode(), *each.size, each.crops] for each in stopped.wanted
            ]
            return json.dumps([jobs, pictures.QUALITY, pictures.MOST_MEGAPIXELS])
        return ""

    def _version(self) -> int | None:
        """A number that changes with each write, or `None` if the file is no database."""
        try:
            version: int = self._watcher.execute("PRAGMA data_version").fetchone()[0]
        except sqlite3.DatabaseError:
            return None
        return version

    def unstored_image(self) -> bytes | None:
        """The database, if it has changed since it was last stored."""
        return self._watcher.serialize() if self._version() != self._stored_version else None

    def mark_stored(self) -> None:
        self._stored_version = self._version()

    def restart(self, image: bytes | None, query: str, failure: str = "") -> None:
        """Open an address on another image: another tab's, or the last that could be stored."""
        with closing(self._watcher):
            shutil.rmtree(self._folder)
        self._open(image)
        if self._hello:
            self._session.receive({**self._hello, "value": query})
        if failure:
            self._session.show_problem(Problem(NOT_STORED[failure]()))

    def work(self) -> bool:
        """Run one background job, and return whether another is waiting."""
        self._runner.use_idle_time()
        return self._runner.has_work
