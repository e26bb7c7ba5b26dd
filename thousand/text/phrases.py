"""Reasons: ids with values, which `thousand.text.words` puts into the reader's language.

A phrase is declared beside the rule it explains. Its English text is the key in the
translation catalogue, so the layers that decide things never handle translated text.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple


def N_(text: str) -> str:  # noqa: N802 - gettext's customary name
    """Mark text for the catalogue. It is translated when it is shown."""
    return text


@dataclass(frozen=True)
class Phrase:
    """A sentence with named gaps. Calling it fills them and gives a `Reason`."""

    id: str
    text: str

    def __call__(self, **values: Any) -> Reason:
        return Reason(self, values)


@dataclass(frozen=True)
class Counted(Phrase):
    """A phrase whose form depends on the value named `n`."""

    plural: str


class Reason(NamedTuple):
    """A phrase and the values for its gaps. A value may be another reason."""

    phrase: Phrase
    values: Mapping[str, Any]

    @property
    def id(self) -> str:
        return self.phrase.id

    def __str__(self) -> str:
        """The sentence in English, with cards in their notation and suits by name."""
        phrase = self.phrase
        many = phrase.plural if isinstance(phrase, Counted) and self.values["n"] != 1 else None
        named = {k: v.name.lower() for k, v in self.values.items() if isinstance(v, Enum)}
        return (many or phrase.text).format_map({**self.values, **named})

    def __hash__(self) -> int:
        return hash(self.phrase.id)


class Who(int):
    """A seat inside a reason. People see the name of whoever sits there."""

    def __str__(self) -> str:
        return f"seat {int(self)}"


class Ranks(str):
    """Bare ranks inside a reason, such as `A, 10, K`. People see the letters on their cards."""

    __slots__ = ()


class FilledText(str):  # noqa: SLOT000 - a str cannot have slots
    """An author's English with its gaps filled, which keeps what it takes to translate it."""

    parts: tuple[tuple[str, Mapping[str, Any]], ...]
    """Each key in the translation catalogue, with the values for its gaps."""
    separator: str

    def __new__(cls, *parts: tuple[str, Mapping[str, Any]], separator: str = "") -> FilledText:
        english = (text.format_map({k: _printed(v) for k, v in at.items()}) for text, at in parts)
        filled = super().__new__(cls, separator.join(english))
        filled.parts, filled.separator = parts, separator
        return filled


def _printed(value: Any) -> Any:
    return str(value).replace("-", "−") if isinstance(value, int) else value


class Problem(ValueError):  # noqa: N818
    """A refusal, with a reason that can be shown to whoever asked."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def at(self, place: object) -> Problem:
        """The same problem, with the file or the place where it was found."""
        return Problem(AT(place=place, cause=self.reason))


AT = Phrase("at", "{place}: {cause}")
