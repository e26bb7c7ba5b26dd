"""What becomes of each card and marriage after one move, layout by layout."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from thousand.coach.bits import Flags, Masks
from thousand.coach.lines import NOBODY, SUITS, Lines
from thousand.engine.cards import DECK, RANKS, Card, Suit
from thousand.engine.marriages import CARDS_OF
from thousand.engine.view import View

PAIRS = np.array([[card.place for card in CARDS_OF[suit]] for suit in SUITS])
"""By suit, the places of its king and queen."""


def suit_of(places: Masks) -> Masks:
    """The index of each card's suit. That of `NOBODY` is `NOBODY`."""
    return places // len(RANKS)


SUIT_OF = suit_of(np.arange(len(DECK)))


class Play:
    """The play after one move. Arrays are indexed by layout, then by card.

    Every question about a card that is not played has the answer `NOBODY`, or no.
    """

    def __init__(self, view: View, lines: Lines) -> None:
        self.view, self.lines = view, lines
        self.holders, self.tricks = lines.holders, lines.turns // len(view.order)
        self.played: Flags = lines.turns != NOBODY
        self.won: Flags = self.played & (lines.holders == lines.takers)
        self.led: Flags = self.played & (lines.turns % len(view.order) == 0)
        self.mine: Flags = lines.holders == view.seat
        self._rows = np.arange(len(self.played))
        self._winners, self._leads = self._by_trick(self.won), self._by_trick(self.led)

    def _by_trick(self, marked: Flags) -> Masks:
        cards, (row, card) = np.full_like(self.tricks, NOBODY), np.nonzero(marked)
        cards[row, self.tricks[row, card]] = card
        return cards

    @cached_property
    def takers(self) -> Masks:
        """The seat that gets each card's points, the seat's own discards included."""
        view = self.view
        discarded = ~self.played & np.array([card in view.hand for card in DECK])
        if view.rules.layout.aside_to_last_trick:
            return np.where(discarded, self.last_taker[:, None], self.lines.takers)
        return np.where(discarded, view.seat, self.lines.takers)

    @property
    def last_taker(self) -> Masks:
        return self.taker_of(self.tricks.max(axis=1))

    @cached_property
    def scorers(self) -> Masks:
        """By suit, the seat that announces its marriage and does not have it drowned."""
        married, sides = self.lines.married, self.view.rules.sides
        if not self.view.rules.marriages.drowned:
            return married
        captured = (self.lines.takers[:, PAIRS] % sides != married[..., None] % sides).any(axis=2)
        return np.where(captured, NOBODY, married)

    def tricks_by_seat(self) -> Masks:
        seats = np.arange(self.view.rules.layout.seats)
        counts: Masks = (self.won[..., None] & (self.holders[..., None] == seats)).sum(axis=1)
        return counts

    def winner_of(self, trick: int | Masks) -> Masks:
        """The card that wins a trick."""
        winners: Masks = self._winners[self._rows, trick]
        return winners

    def taker_of(self, trick: int | Masks) -> Masks:
        """The seat that wins a trick."""
        return self.holders[self._rows, self.winner_of(trick)]

    def winner_over(self, card: Card) -> Masks:
        """The card that wins the trick in which this one falls."""
        return self.winner_of(self.tricks[:, card.place])

    def suit_led_to(self, card: Card) -> Masks:
        return suit_of(self._leads[self._rows, self.tricks[:, card.place]])

    def follows_suit(self, card: Card) -> Flags:
        """Where a card is of the suit led to its trick, as the lead itself is."""
        follows: Flags = self.suit_led_to(card) == SUIT_OF[card.place]
        return follows

    def trumped(self, card: Card) -> Flags:
        by_other_suit: Flags = suit_of(self.winner_over(card)) != SUIT_OF[card.place]
        return self.follows_suit(card) & by_other_suit

    def falls_with(self, card: Card) -> Flags:
        """By card, whether it is in the same trick as this one."""
        together: Flags = self.played & (self.tricks == self.tricks[:, [card.place]])
        return together

    def first_of_pair(self, suit: Suit) -> Masks:
        """The trick in which a suit's king or queen is first played."""
        first: Masks = self.tricks[:, PAIRS[SUITS.index(suit)]].min(axis=1)
        return first

    def half_drawn(self, suit: Suit) -> Flags:
        """Where the first of a suit's king and queen follows to another's lead of that suit."""
        first = self.first_of_pair(suit)
        drawn: Flags = np.any(
            [
                (self.tricks[:, half.place] == first)
                & self.follows_suit(half)
                & ~self.led[:, half.place]
                for half in CARDS_OF[suit]
            ],
            axis=0,
        )
        return drawn

    def played_as_trump(self, card: Card) -> Flags:
        """Where a card's suit is trump by the time of its trick."""
        settings, married_on = self.view.rules.marriages, self.lines.married_on
        begins = married_on + (settings.trump_from != "at-once")
        in_force = (married_on != NOBODY) & (begins <= self.tricks[:, [card.place]])
        order = -married_on if settings.one_trump else married_on
        trump = np.where(in_force, order, -len(DECK)).argmax(axis=1)
        is_trump: Flags = np.where(
            in_force.any(axis=1), trump == SUIT_OF[card.place], card.suit is self.view.trump
        )
        return is_trump
