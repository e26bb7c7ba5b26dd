"""Large parts, such as a deck's pictures, which a page is sent once and then keeps.

A drawing names those that it needs. `static/large_parts.js` asks for any that it lacks.
"""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar

from markupsafe import Markup

LargeParts = dict[str, Callable[[], Markup]]
"""For each part's name, the function that makes its HTML. A name never has two contents."""

needed: ContextVar[LargeParts | None] = ContextVar("needed", default=None)


def need(name: str, make: Callable[[], Markup]) -> None:
    """Say that what is being drawn needs a large part."""
    if (parts := needed.get()) is not None:
        parts[name] = make
