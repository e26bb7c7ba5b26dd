"""Who has yet to play to a trick, and what they might beat its best card with."""

from __future__ import annotations

from typing import NamedTuple

from thousand.engine.cards import NO_CARDS, Cards
from thousand.engine.tricks import Trick
from thousand.policy.knowledge import CARDS_IN
from thousand.policy.play_state import PlayState


class Threat(NamedTuple):
    """A seat that has yet to play, and the cards with which it might win the trick."""

    seat: int
    higher: Cards
    """Winning cards of the suit led that the seat may hold."""
    trumps: Cards
    """Winning trumps that it may hold and may be free to play."""


def threats(position: PlayState, trick: Trick) -> list[Threat]:
    """The seats that may yet win the trick. A seat that is left out surely cannot win the trick."""
    known, led = position.known, trick.cards[0].suit
    higher = CARDS_IN[led].where(trick.would_win)
    ruffs = trick.trump is not None and trick.trump is not led
    trumps = CARDS_IN[trick.trump].where(trick.would_win) if trick.trump and ruffs else NO_CARDS
    found = []
    for seat in trick.seats[len(trick.cards) :]:
        may_hold = known.possible[seat].__contains__
        free = position.view.stock_size or not surely_holds(position, seat, CARDS_IN[led])
        threat = Threat(seat, higher.where(may_hold), trumps.where(may_hold) if free else NO_CARDS)
        if threat.higher or threat.trumps:
            found.append(threat)
    return found


def surely_holds(position: PlayState, seat: int, cards: Cards) -> bool:
    """Whether a seat holds at least one of these cards for certain.

    Either it is known to, or the other cards could not fill its hand.
    """
    known = position.known
    if not known.certain[seat].isdisjoint(cards):
        return True
    return len(known.possible[seat].difference(cards)) < known.sizes[seat]
