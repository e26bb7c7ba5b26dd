"""Remembering what an exercise or a figure was made with, so that it can be written out again."""

from __future__ import annotations

from functools import wraps
from typing import Any


class KeepsArguments:
    """A base class whose objects keep the arguments of the call that made them."""

    arguments: tuple[Any, ...]
    keywords: dict[str, Any]

    def __init_subclass__(cls) -> None:
        if (plain := vars(cls).get("__init__")) is None:
            return

        @wraps(plain)
        def keeping(self: KeepsArguments, *arguments: Any, **keywords: Any) -> None:
            plain(self, *arguments, **keywords)
            # A subclass's `__init__` ends after that of its base, so its arguments are kept.
            self.arguments, self.keywords = arguments, keywords

        cls.__init__ = keeping  # type: ignore[method-assign, assignment]
