"""Loading a pack at the moment when one of its modules or its language is first needed."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from importlib import invalidate_caches
from pathlib import Path

from thousand.text import catalogues
from thousand.text.phrases import Phrase, Problem

NOT_DOWNLOADED = Phrase(
    "pack-not-downloaded",
    "This part of Thousand has not been downloaded yet. Connect to the internet, and reload the "
    "page. What you did before is saved.",
)


class PackLoader:
    """An import hook that puts a module's files in place, and leaves the importing to Python."""

    def __init__(self, unpack: Callable[[str], object]) -> None:
        self._unpack = unpack
        self._packs: dict[str, str] = json.loads(
            Path(__file__).with_name("packs.json").read_bytes()
        )

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if pack := self._packs.get(name):
            self._unpack(pack)
            self._packs = {module: each for module, each in self._packs.items() if each != pack}
            invalidate_caches()


def load_on_demand(unpack: Callable[[str], bool]) -> None:
    """`unpack` puts a pack's files in the library's folder, and returns whether it could."""

    def or_refuse(name: str) -> None:
        if not unpack(name):
            raise Problem(NOT_DOWNLOADED())

    sys.meta_path.insert(0, PackLoader(or_refuse))
    catalogues.before_loading.append(or_refuse)
