"""What the cards that a player chose suggest about those they did not play."""

from __future__ import annotations

import numpy as np

from thousand.coach.bits import Floats, Masks, card_flags, holds, mask_of
from thousand.engine.cards import DECK, Card, Suit
from thousand.engine.marriages import CARDS_OF
from thousand.engine.tricks import Trick
from thousand.engine.view import View

# How likely each choice is with such a card in hand, next to without it.
LEADS_PAST_A_MARRIAGE = 0.25
LEADS_FROM_A_MARRIAGE = 0.03
LEADS_PAST_A_WINNER = 0.15
LOSES_DEARLY = 0.1
DISCARDS_DEARLY = 0.5
LEAST_WEIGHT = 0.03
"""The share of its chance that a card keeps, whatever the evidence."""


def _tricks(view: View) -> list[Trick]:
    return [*view.tricks, *([view.trick] if view.trick and view.trick.cards else [])]


def play_likelihood(view: View, seat: int, now: Masks) -> Floats | float:
    """For each hand that a seat may hold now, how well it explains the cards the seat played."""
    if view.contract is None or view.contract.named == "mizere":
        return 1.0
    odds, gone = np.ones(len(DECK)), set[Card]()
    after_stock = view.rules.layout.stock // len(view.order)
    for number, trick in enumerate(_tricks(view)):
        if seat in trick.seats[: len(trick.cards)] and number >= after_stock:
            busy = any(marriage.trick == number for marriage in view.marriages)
            unlikely = (
                {} if busy and seat == trick.seats[0] else _passed_over(view, seat, trick, gone)
            )
            for card, factor in unlikely.items():
                odds[card.place] *= factor
        gone.update(trick.cards)
    weights: Floats = np.exp(card_flags(now) @ np.log(np.maximum(odds, LEAST_WEIGHT)))
    return weights * _unannounced_likelihood(view, seat, now)


def _passed_over(view: View, seat: int, trick: Trick, gone: set[Card]) -> dict[Card, float]:
    """Cards that a player would usually have preferred to the one played."""
    rules, side, turn = view.rules, view.standing.side, trick.seats.index(seat)
    card, worth = trick.cards[turn], rules.cards.points.of
    if turn == 0:
        left = DECK.without(*gone).high_to_low(rules)
        tops = [top for suit in Suit for top in left.of(suit)[:1]]
        return {} if card in tops or trick.trump else dict.fromkeys(tops, LEADS_PAST_A_WINNER)
    so_far = Trick(trick.seats, trick.trump, trick.strength)
    for earlier in trick.cards[:turn]:
        so_far = so_far.with_card(earlier)
    assert view.contract is not None
    declarer = side(view.contract.declarer)
    if so_far.would_win(card) or (side(so_far.winner) == declarer) == (side(seat) == declarer):
        return {}
    cheaper = DECK.where(lambda other: worth[other.rank] < worth[card.rank])
    unlikely = dict.fromkeys(cheaper.of(card.suit), LOSES_DEARLY)
    if card.suit not in (trick.led, trick.trump):
        others = cheaper.where(lambda other: other.suit not in (card.suit, trick.trump))
        unlikely |= dict.fromkeys(others, DISCARDS_DEARLY)
    # A king or a queen may have been kept for a marriage.
    return {c: max(f, DISCARDS_DEARLY) if c.rank in "KQ" else f for c, f in unlikely.items()}


def _unannounced_likelihood(view: View, seat: int, now: Masks) -> Floats:
    """For each hand, a weight that is low if the seat led with an unannounced marriage.

    A player who could have announced a marriage, and did not, probably had none.
    """
    first = max(view.rules.marriages.needs_trick, view.rules.layout.stock // len(view.order))
    announced = {marriage.name for marriage in view.marriages}
    busy = {marriage.trick for marriage in view.marriages}
    odds = {suit: np.ones(len(now)) for suit in Suit if suit not in announced}
    held = now
    for number, trick in reversed(list(enumerate(_tricks(view)))):
        held = held | mask_of(
            c for s, c in zip(trick.seats, trick.cards, strict=False) if s == seat
        )
        if number >= first and trick.seats[0] == seat and number not in busy:
            for suit, so_far in odds.items():
                pair = CARDS_OF[suit]
                factor = LEADS_FROM_A_MARRIAGE if trick.cards[0] in pair else LEADS_PAST_A_MARRIAGE
                np.minimum(so_far, np.where(holds(held, pair), factor, 1), out=so_far)
    weights: Floats = np.prod([np.ones(len(now)), *odds.values()], axis=0)
    return weights
