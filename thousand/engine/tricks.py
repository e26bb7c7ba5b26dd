"""One trick, and who is winning it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from thousand.engine.cards import NO_CARDS, Card, Cards, Suit
from thousand.engine.display import Drawable


@dataclass(slots=True, unsafe_hash=True)
class Trick(Drawable):
    """The cards played to one trick so far, and who is winning it.

    Never changed once made; it is not frozen only because that would slow every card.
    """

    seats: tuple[int, ...]
    """Who plays to it, the leader first."""
    trump: Suit | None
    strength: Mapping[str, int] = field(compare=False, repr=False)
    cards: Cards = NO_CARDS
    best: int = 0
    """The index of the card that is winning so far."""

    @property
    def led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def winner(self) -> int:
        return self.seats[self.best]

    @property
    def winning_card(self) -> Card:
        return self.cards[self.best]

    @property
    def complete(self) -> bool:
        return len(self.cards) == len(self.seats)

    @property
    def turn(self) -> int:
        return self.seats[len(self.cards)]

    def would_win(self, card: Card) -> bool:
        """Whether a card played now would be the best so far.

        The highest trump wins, else the highest card of the suit led.
        """
        if not self.cards:
            return True
        best = self.cards[self.best]
        if card.suit is best.suit:
            return self.strength[card.rank] > self.strength[best.rank]
        return card.suit is self.trump

    def with_card(self, card: Card) -> Trick:
        best = len(self.cards) if self.would_win(card) else self.best
        return Trick(self.seats, self.trump, self.strength, Cards((*self.cards, card)), best)

    def with_trump(self, trump: Suit | None) -> Trick:
        """This trick with another trump. It must not have been led yet."""
        return Trick(self.seats, trump, self.strength)
