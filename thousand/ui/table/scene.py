"""What the card table shows. Lessons and games both describe themselves in these terms."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from thousand.engine.actions import Action
from thousand.engine.cards import Card, Cards, Suit
from thousand.engine.tricks import Trick
from thousand.rules import Rules
from thousand.text import words
from thousand.text.words import _

Marks = Mapping[Action, str]
"""The mark on the control of each action that stands out: one of those in `Spot.marks`."""

_PLACES = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
}
_SUITS_IN_HAND = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)


@dataclass
class Spot:
    """One card, or a card's back. With an `action` or a `do` it is a button."""

    card: Card | None
    action: str = ""
    do: str = ""
    allowed: bool = True
    marks: list[str] = field(default_factory=list)
    """Any of `chosen`, `dim`, `hint`, `right`, `wrong`, `winner`."""
    tag: str = ""
    """A word pinned to the card."""
    points: int | None = None
    place: str = ""
    """In a trick, the side of the table that it came from."""
    caption: str = ""
    comes_from: str = ""
    """The anchor that it flies in from, if it was not on the table before."""

    @property
    def name(self) -> str:
        name = words.card_name(self.card) if self.card else _("face-down card")
        if self.points is not None:
            name = words.ngettext("{card}, {n} point", "{card}, {n} points", self.points, card=name)
        return _("{who}: {card}", who=self.caption, card=name) if self.caption else name


@dataclass
class Pile:
    """Some cards under a caption. With an `action`, the whole pile is a button."""

    caption: str
    spots: list[Spot]
    action: str = ""
    mark: str = ""


@dataclass
class Plate:
    """A player's place at the table."""

    seat: int
    name: str
    place: str
    active: bool = False
    total: int | None = None
    taken: str = ""
    backs: int = 0
    badges: list[str] = field(default_factory=list)
    says: str = ""
    avatar: str = ""
    """The face of the character who sits here, if it is a bot."""
    remark: str = ""
    """Table talk."""
    is_generated: bool = False
    """Whether a language model wrote the remark."""


@dataclass
class Fact:
    """A labelled value on the table, such as the contract or the trump."""

    label: str
    value: str
    suit: Suit | None = None


@dataclass
class Choice:
    """A button for an action that is not simply a card."""

    label: str
    action: str
    consequence: str = ""
    mark: str = ""


@dataclass
class Note:
    """What is said to the person. `tone` is `hint`, `right` or `wrong`."""

    tone: str
    title: str
    lines: Sequence[str]


@dataclass
class Scene:
    """Everything on the felt: the players, the facts, the cards in the middle and the hand."""

    plates: list[Plate] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    trick: list[Spot] | None = None
    piles: list[Pile] = field(default_factory=list)
    left: Pile | None = None
    right: Pile | None = None
    hand: list[Spot] = field(default_factory=list)
    shown: list[Pile] = field(default_factory=list)
    """The other players' hands, when they lie face up."""

    def spots(self) -> list[Spot]:
        """The cards that could be pressed."""
        return [*self.hand, *(spot for pile in self.piles for spot in pile.spots)]

    def still(self) -> Scene:
        """Remove the actions from its cards and piles, so that it is a picture, and return it."""
        for spot in self.spots():
            spot.action = ""
        for pile in self.piles:
            pile.action = ""
        return self


def seat_names(seats: int) -> list[str]:
    return [words.noun(name) for name in words.SEAT_NAMES[:seats]]


def place_of(seat: int, viewer: int, seats: int) -> str:
    """The side of the table at which a seat is drawn, clockwise from the viewer at the bottom."""
    return _PLACES[seats][(seat - viewer) % seats]


def as_held(hand: Cards, rules: Rules) -> Cards:
    """A hand sorted for showing: suit by suit with the colours alternating, each high to low."""
    return Cards(card for suit in _SUITS_IN_HAND for card in hand.of(suit).high_to_low(rules))


def trick_spots(
    trick: Trick, viewer: int, names: Sequence[str], *, show_winner: bool = True
) -> list[Spot]:
    return [
        Spot(
            card,
            place=place_of(seat, viewer, len(names)),
            caption=names[seat],
            comes_from=f"seat-{seat}",
            marks=["winner"] if show_winner and trick.complete and seat == trick.winner else [],
        )
        for seat, card in zip(trick.seats, trick.cards, strict=False)
    ]


def trump_fact(trump: Suit | None, label: str = "") -> Fact:
    return Fact(
        label or _("Trump"), words.translate(words.SUIT_NAMES[trump]) if trump else _("none"), trump
    )
