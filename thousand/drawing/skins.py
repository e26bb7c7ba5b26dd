"""Card skins. Each is a JSON file in `skin_files/`; docs/learning/settings.md describes one.

The skin in use is a context variable, so each session has its own.
"""

from __future__ import annotations

import re
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from thousand.parsing.validation import read_model
from thousand.text.phrases import Phrase, Problem

FORMAT = 1
DEFAULT = "classic"
PICTURES = "deck-"
"""What stands before an imported deck's number in its name."""
FOLDER = Path(__file__).with_name("skin_files")

_LEAST_CONTRAST = 4.5
_DARKEST_PAPER = "#e9dfc4"
"""The darkest background of a sentence, where a suit's colour must be readable too."""

TOO_PALE = Phrase("too-pale", "the colour {colour} is too hard to read on {paper}")
BAD_FILE_NAME = Phrase("bad-skin-name", "a skin's file name must be small Latin letters and dashes")

Colour = Annotated[str, Field(pattern=r"^#[0-9a-f]{6}$")]
Length = Annotated[float, Field(gt=0, le=140)]
Point = tuple[float, float]


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Shape(_Data):
    """An SVG path. Like every point of a skin, it is measured from the card's centre."""

    path: str = Field(pattern=r"^[Mm][MmLlHhVvCcSsQqTtAaZz0-9 ,.-]+$")
    fill: Colour | None = None
    stroke: Colour | None = None
    width: Length = 1
    dashes: tuple[Length, Length] | None = None
    at: Point = (0, 0)
    scale: Length = 1
    turns: int = Field(1, ge=1, le=36)
    """How many times it is drawn, evenly round `at`."""
    mirrored: bool = False
    """Whether all that is repeated in the card's other three quarters."""


class Index(_Data):
    """The rank and the pip in the top left corner."""

    font: Literal["sans", "serif"]
    size: Length
    width: Length
    """The width that a ten or a wide letter is squeezed into."""
    at: Point
    pip_at: Point
    pip_scale: Length


class Suits(_Data):
    """The colour of each suit."""

    H: Colour
    D: Colour
    C: Colour
    S: Colour


class Skin(_Data):
    """The look of a deck, as its skin file gives it."""

    format: int
    title: str = Field(min_length=1)
    suits: Suits
    paper: Colour
    edge: Colour
    trim: Colour
    """The colour of crowns, belts and the wreath round an ace."""
    layout: Literal["two-way", "one-way"]
    """Whether a card reads the same upside down, or is one-way and leaves its top to the index."""
    index: Index
    coin_at: Point
    ornament: tuple[Shape, ...] = ()
    back: tuple[Shape, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _readable(self) -> Self:
        for _suit, colour in self.suits:
            for paper in (self.paper, _DARKEST_PAPER):
                if _contrast(colour, paper) < _LEAST_CONTRAST:
                    raise Problem(TOO_PALE(colour=colour, paper=paper))
        return self


def _contrast(one: str, other: str) -> float:
    """The contrast ratio of two colours, as WCAG defines it."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    shares = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def read_skins(folder: Path) -> dict[str, Skin]:
    """The skins in a folder, by file name, the default first."""
    paths = sorted(folder.glob("*.json"), key=lambda path: (path.stem != DEFAULT, path.stem))
    return {path.stem: _read(path) for path in paths}


def _read(path: Path) -> Skin:
    try:
        if path.stem.strip("abcdefghijklmnopqrstuvwxyz-"):
            raise Problem(BAD_FILE_NAME())
        return read_model(Skin, path, FORMAT)
    except Problem as problem:
        raise problem.at(path.name) from None


@cache
def shipped_skins() -> dict[str, Skin]:
    return read_skins(FOLDER)


_in_use = ContextVar("skin", default=DEFAULT)


def in_use() -> str:
    """The current session's skin."""
    return DEFAULT if pictures_in_use() else _in_use.get()


def use(name: str) -> None:
    _in_use.set(name if name in shipped_skins() or is_pictures(name) else DEFAULT)


def is_pictures(name: str) -> bool:
    """Whether a name is that of an imported deck, whose pictures cover the default skin."""
    return bool(re.fullmatch(rf"{PICTURES}[0-9]{{1,9}}", name))


def pictures_in_use() -> str:
    """The current session's imported deck, if it has chosen one."""
    return _in_use.get() if is_pictures(_in_use.get()) else ""
