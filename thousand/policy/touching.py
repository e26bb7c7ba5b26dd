"""Cards of one hand that touch: no card that is still in play ranks between them."""

from __future__ import annotations

from itertools import groupby

from thousand.engine.cards import DECK, Cards, Suit
from thousand.engine.marriages import CARDS_OF, marriages_in
from thousand.engine.view import View


def runs_in(view: View) -> list[Cards]:
    """The hand's runs of two or more touching cards, each from the highest down.

    A card of a marriage touches nothing, and neither does one that may yet draw its mate.
    """
    gone = {card for trick in view.tricks for card in trick.cards}
    names = [*Suit] if view.stock_size else marriages_in(view.hand, view.rules)
    plain = view.hand.without(*(card for name in names for card in CARDS_OF[name]))
    in_play = [DECK.of(suit).without(*gone).high_to_low(view.rules) for suit in Suit]
    groups = (
        group for suit in in_play for held, group in groupby(suit, plain.__contains__) if held
    )
    return [run for run in map(Cards, groups) if len(run) > 1]
