"""The 24 cards. What they are worth and which beats which belongs to the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import StrEnum

from thousand.engine.display import Drawable
from thousand.rules import Rules

RANKS = ("A", "10", "K", "Q", "J", "9")


class Suit(StrEnum):
    """A suit, whose value is its letter in the notation."""

    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"
    SPADES = "S"

    @property
    def symbol(self) -> str:
        return "♥♦♣♠"["HDCS".index(self)]


class Card(str, Drawable):  # noqa: SLOT000 - there are only 24
    """One card. It is its own notation, so `Card("10H") == "10H"`."""

    rank: str
    suit: Suit
    place: int
    """Its place in a fresh deck, which is the order that hands are kept in."""

    def __new__(cls, notation: str) -> Card:
        return _BY_NOTATION[notation]

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)


class Cards(tuple[Card, ...], Drawable):
    """Some cards, in order."""

    __slots__ = ()

    def of(self, suit: Suit | None) -> Cards:
        return Cards([card for card in self if card.suit is suit])

    def ranked(self, rank: str) -> Cards:
        return Cards([card for card in self if card.rank == rank])

    def where(self, test: Callable[[Card], bool]) -> Cards:
        return Cards([card for card in self if test(card)])

    def without(self, *cards: Card) -> Cards:
        return Cards([card for card in self if card not in cards])

    def plus(self, cards: Iterable[Card] = ()) -> Cards:
        """These and more, in the order of a fresh deck."""
        return Cards(sorted([*self, *cards], key=_place))

    def holds(self, cards: Iterable[Card]) -> bool:
        return all(card in self for card in cards)

    def points(self, rules: Rules) -> int:
        worth = rules.cards.points.of
        return sum([worth[card.rank] for card in self])

    def high_to_low(self, rules: Rules) -> Cards:
        strength = rules.cards.strength
        return Cards(sorted(self, key=lambda card: -strength[card.rank]))

    def __str__(self) -> str:
        return " ".join(self)

    def __repr__(self) -> str:
        return f"<Cards {self}>"

    def __format__(self, spec: str) -> str:
        """The cards as text. In a phrase, `{cards:or}` and `{cards:and}` list them so."""
        return f" {spec} ".join(self) if spec else str(self)


def _place(card: Card) -> int:
    return card.place


def _new_card(place: int, rank: str, suit: Suit) -> Card:
    card = str.__new__(Card, rank + suit)
    card.rank, card.suit, card.place = rank, suit, place
    return card


DECK = Cards(
    _new_card(s * len(RANKS) + r, rank, suit)
    for s, suit in enumerate(Suit)
    for r, rank in enumerate(RANKS)
)
NO_CARDS = Cards()
_BY_NOTATION: dict[str, Card] = {card: card for card in DECK}
