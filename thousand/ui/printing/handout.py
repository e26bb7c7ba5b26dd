"""What a teacher's handout says, in one language, before it is laid out."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from thousand.engine.cards import Card
from thousand.text import words

Tone = Literal["heading", "strong", "plain", "faint"]


class Text(NamedTuple):
    text: str
    tone: Tone = "plain"


class Face(NamedTuple):
    """A card, or with no rank an empty place for one."""

    rank: str = ""
    symbol: str = ""
    caption: str = ""


class CardRow(NamedTuple):
    caption: str
    faces: list[Face]


class RuledTable(NamedTuple):
    """A ruled table."""

    rows: list[list[str]]
    shares: list[float]
    """How the width is divided among the columns."""
    row_height: float = 0
    """The least, for rows that are to be written in."""
    headed: bool = True


Block = list[Text | CardRow | RuledTable]
"""What stays together in one column."""


class Handout(NamedTuple):
    title: str
    subtitle: str
    blocks: list[Block]
    columns: int = 2
    sizes: tuple[float, ...] = (9,)
    """The first of these sizes of type that takes no more pages than the last is used."""


def face(card: Card | None, caption: str = "") -> Face:
    return (
        Face(words.lettered(card.rank), card.suit.symbol, caption)
        if card
        else Face("", "", caption)
    )


def card_row(caption: str, cards: Iterable[Card]) -> CardRow:
    return CardRow(caption, [face(card) for card in cards])
