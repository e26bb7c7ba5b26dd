"""Names as they are typed: one name, and a list of them."""

from __future__ import annotations

import re
import unicodedata

from thousand.text.phrases import Phrase

LONGEST_NAME = 40
"""The limit on a person's name, in a game, a class or a score sheet."""

LONG_NAME = Phrase("name-too-long", "That name is too long. The limit in characters is {most}.")

_JOINER = "\u200d"
"""The zero-width joiner. It cannot be seen, but holds an emoji together."""
_APOSTROPHES = str.maketrans("’‘ʼ`", "''''")
_NUMBERING = re.compile(r"^(\d{1,2}[.)]|[-–•*]) ")
_AND = re.compile(r" (?:and|&|i|oraz|и|і|й|та) ")


def tidy(name: str) -> str:
    """A name on one line, with single spaces, composed letters, and nothing that cannot be seen."""
    visible = "".join(c for c in " ".join(name.split()) if c.isprintable() or c == _JOINER)
    return " ".join(unicodedata.normalize("NFC", visible).split()).strip(f" {_JOINER}")


def tidied(value: object) -> object:
    """A value from a file, tidy if it is a text. Anything else is left for its model to refuse."""
    return tidy(value) if isinstance(value, str) else value


def folded(name: str) -> str:
    """A key for comparing names, equal for any two ways of typing the same one."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold().translate(_APOSTROPHES)


def names_in(text: str, expected: int | None = None) -> list[str]:
    """The names between commas, semicolons, tabs or lines.

    To give the `expected` number, a comma may be part of a name, or “and” part the last two.
    """
    names = _split_names(text, r"[,;\t\r\n]")
    with_and = [*names[:-1], *_AND.split(names[-1])] if names else []
    readings = (names, _split_names(text, r"[;\t\r\n]"), with_and)
    return next((reading for reading in readings if len(reading) == expected), names)


def _split_names(text: str, separator: str) -> list[str]:
    names = (_NUMBERING.sub("", tidy(part)) for part in re.split(separator, text))
    return [name for name in names if name]
