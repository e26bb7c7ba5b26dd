"""Files to and from the person's device. `templates/file_transfer.html` has the controls."""

from __future__ import annotations

import base64
import itertools
from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from thousand.parsing.files import MEGABYTE, TOO_LARGE, parse_json
from thousand.storage.progress import Progress
from thousand.text.phrases import Phrase, Problem
from thousand.ui.kit.component import MOST_FILE_BYTES, Event

NOT_IMPORTED = Phrase("not-imported", "Nothing was imported. {cause}")
NOT_RECEIVED = Phrase("upload-unreadable", "the browser could not read the file")

_T = TypeVar("_T")
_numbers = itertools.count()


class Download:
    """A file for the person's device. The page saves it once, when it first appears."""

    def __init__(
        self, name: str, content: str | bytes, media_type: str = "application/json"
    ) -> None:
        data = content.encode() if isinstance(content, str) else content
        self.name, self.number = name, next(_numbers)
        self.address = f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def progress_download(progress: Progress) -> Download:
    return Download(f"thousand-progress-{date.today()}.json", progress.export().text())


class Upload:
    """A file that the person chose. For one that is too large, the page sends `too-large`."""

    def __init__(self, event: Event) -> None:
        self.name, self._content = event.value[:120], event.file

    def read_bytes(self, most: int = MOST_FILE_BYTES) -> bytes:
        """The file's content. `most` is the size limit that the page's control was given."""
        if self._content == "too-large":
            raise Problem(TOO_LARGE(megabytes=most // MEGABYTE))
        try:
            return base64.b64decode(self._content, validate=True)
        except ValueError:
            raise Problem(NOT_RECEIVED()) from None

    def parsed(self, parse: Callable[[dict[str, Any]], _T]) -> _T:
        """The file, read as JSON and passed through `parse`. A `Problem` names the file."""
        try:
            return parse(parse_json(self.read_bytes()))
        except Problem as problem:
            raise problem.at(self.name) from None
