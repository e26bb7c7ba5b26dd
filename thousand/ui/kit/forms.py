"""Reading what a form sends, and keeping what is being typed."""

from __future__ import annotations

from typing import Self

from pydantic import BaseModel, ValidationError

from thousand.ui.kit.component import Event

MOST_TYPED = 200
"""The most characters taken from one field, which may be given every player's name."""


class FormState(BaseModel):
    """What has been entered in a form so far.

    It is kept in the address, since a phone that has slept reloads the page.
    """

    def packed(self) -> str:
        """The state as compact JSON, for an address or a preference."""
        return self.model_dump_json(exclude_defaults=True)

    @classmethod
    def unpacked(cls, text: str) -> Self | None:
        """The state that `packed` wrote, or `None` if the text is not one."""
        try:
            return cls.model_validate_json(text)
        except ValidationError:
            return None


def field_of(event: Event) -> tuple[str, str]:
    """The name and the text that an `input` with `data-tell` sends."""
    name, _equals, text = event.value.partition("=")
    return name, text[:MOST_TYPED]


def index_in(text: str, count: int) -> int | None:
    """A number from the page, if it is below `count`."""
    return next((index for index in range(count) if str(index) == text), None)
