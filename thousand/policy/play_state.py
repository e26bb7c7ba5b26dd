"""The play from one seat: which cards can be beaten, by whom, and how likely that is."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from thousand.engine.actions import Action
from thousand.engine.cards import Card, Cards, Suit
from thousand.engine.marriages import CARDS_OF, marriages_in, value_of
from thousand.engine.tricks import Trick
from thousand.engine.view import View
from thousand.policy.knowledge import CARDS_IN, Knowledge
from thousand.policy.sides import opponents


def play(card: Card) -> Action:
    return Action("play", card)


class PlayState:
    """One seat's position during play, with what it can work out about the other hands."""

    def __init__(self, view: View) -> None:
        assert view.trick is not None
        self.view, self.rules, self.hand, self.trick = view, view.rules, view.hand, view.trick
        self.known = Knowledge(view)
        self.legal = Cards([a.card for a in view.actions if a.card and a.verb == "play"])
        self.opponents = opponents(view)
        self.named = view.contract.named if view.contract else None
        self._points, self._strength = view.rules.cards.points.of, view.rules.cards.strength
        self._risks: dict[Card, float] = {}

    def points(self, card: Card) -> int:
        return self._points[card.rank]

    def strength(self, card: Card) -> int:
        return self._strength[card.rank]

    def lowest(self, cards: Iterable[Card]) -> Card:
        return min(cards, key=self.strength)

    def highest(self, cards: Iterable[Card]) -> Card:
        return max(cards, key=self.strength)

    @cached_property
    def declarer(self) -> int | None:
        """The declarer's seat, if this seat defends against it."""
        contract = self.view.contract
        return contract.declarer if contract and contract.declarer in self.opponents else None

    @cached_property
    def unannounced(self) -> list[str]:
        """The marriages in hand that can still be announced, the dearest first."""
        if self.rules.marriages.announce == "before-play":
            return []
        done = [marriage.name for marriage in self.view.marriages]
        held = [name for name in marriages_in(self.hand, self.rules) if name not in done]
        return sorted(held, key=self.value, reverse=True)

    def value(self, marriage: str) -> int:
        return value_of(marriage, self.rules, golden=self.view.golden)

    def marriage_of(self, card: Card) -> str | None:
        return next((name for name in self.unannounced if card in CARDS_OF[name]), None)

    @cached_property
    def _out(self) -> dict[Suit, Cards]:
        possible = set().union(*(self.known.possible[seat] for seat in self.opponents))
        return {suit: cards.where(possible.__contains__) for suit, cards in CARDS_IN.items()}

    def out(self, suit: Suit | None) -> Cards:
        """The cards of a suit that an opponent may hold."""
        return self._out[suit] if suit else Cards()

    def above(self, card: Card) -> Cards:
        """The higher cards of its suit that an opponent may hold."""
        strength = self._strength
        own = strength[card.rank]
        return Cards([other for other in self._out[card.suit] if strength[other.rank] > own])

    def risk(self, card: Card) -> float:
        """The chance that an opponent can beat this card if it is played now."""
        if card not in self._risks:
            wins = self.trick.would_win(card)
            trick = self.trick.with_card(card)
            self._risks[card] = self.chance_overtaken(trick, self.opponents) if wins else 1.0
        return self._risks[card]

    def chance_overtaken(self, trick: Trick, seats: Iterable[int]) -> float:
        """The chance that one of these seats has yet to play and can win. Only 0 means none can."""
        safe = 1.0
        for seat in trick.seats[len(trick.cards) :]:
            if seat in seats:
                safe *= 1 - self._can_win(seat, trick)
        return 1 - safe

    def _can_win(self, seat: int, trick: Trick) -> float:
        led, trump = CARDS_IN[trick.cards[0].suit], trick.trump
        following = 1 - self.chance_of_none(seat, led.where(trick.would_win))
        if trump is None or trump is trick.led:
            return following
        ruffing = 1 - self.chance_of_none(seat, CARDS_IN[trump].where(trick.would_win))
        if self.view.stock_size:
            return 1 - (1 - following) * (1 - ruffing)
        return min(1.0, following + (ruffing and ruffing * self.chance_of_none(seat, led)))

    def chance_of_none(self, seat: int, cards: Iterable[Card]) -> float:
        """The chance that a seat holds none of these."""
        chance = 1.0
        for card in cards:
            chance *= 1 - self.known.chance(seat, card)
        return chance
