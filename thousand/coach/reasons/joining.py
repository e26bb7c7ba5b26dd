"""Putting two facts into one reason, and finding them in it again."""

from __future__ import annotations

from collections.abc import Iterator

from thousand.text.phrases import Phrase, Reason

BOTH = Phrase("both-facts", "{first} {second}")


def both(first: Reason, second: Reason | None) -> Reason:
    return BOTH(first=first, second=second) if second else first


def parts(reason: Reason) -> Iterator[Reason]:
    """A reason and every reason inside it, in reading order."""
    yield reason
    for value in reason.values.values():
        if isinstance(value, Reason):
            yield from parts(value)
