"""What a teacher's handout says, in one language, before it is laid out."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from thousand.engine.cards import Card
from thousand.text import words

Tone = Literal["heading", "strong", "plain", "faint"]


class Text(NamedTuple):
    """A paragraph of plain text."""

    text: str
    tone: Tone = "plain"


class Face(NamedTuple):
    """A card, or with no rank an empty place for one."""

    rank: str = ""
    symbol: str = ""
    caption: str = ""


class CardRow(NamedTuple):
    """Cards side by side, under a caption."""

    caption: str
    faces: list[Face]


class RuledTable(NamedTuple):
    """A table with lines between its cells."""

    rows: list[list[str]]
    shares: list[float]
    """How the width is divided among the columns."""
    row_height: float = 0
    """The least height of a row, for rows that are to be written in."""
    headed: bool = True


class Checklist(NamedTuple):
    """Answers to choose from, each with a box to tick."""

    labels: list[str]


Block = list[Text | CardRow | RuledTable | Checklist]
"""Parts that stay together in one column, if they fit in one."""


class Handout(NamedTuple):
    """A document to print: its heading, its blocks and how to lay them out."""

    title: str
    subtitle: str
    blocks: list[Block]
    columns: int = 2
    sizes: tuple[float, ...] = (9,)
    """The sizes of type to try. The first that takes the fewest pages is used."""
    spacing: float = 0.6
    """The space between blocks, as a multiple of the size of type."""


def face(card: Card | None, caption: str = "") -> Face:
    return (
        Face(words.lettered(card.rank), card.suit.symbol, caption)
        if card
        else Face("", "", caption)
    )


def card_row(caption: str, cards: Iterable[Card]) -> CardRow:
    return CardRow(caption, [face(card) for card in cards])
