"""Remembering what an exercise or a figure was made with, so that it can be written out again."""

from __future__ import annotations

from typing import Any, Self


class KeepsArguments:
    """A base class whose objects keep the arguments of the call that made them."""

    arguments: tuple[Any, ...]
    keywords: dict[str, Any]

    def __new__(cls, *arguments: Any, **keywords: Any) -> Self:
        made = super().__new__(cls)
        made.arguments, made.keywords = arguments, keywords
        return made
