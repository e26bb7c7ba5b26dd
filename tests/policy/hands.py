"""Deals built round one hand."""

from tests.support.tables import dealt, rules_of
from thousand import parse_cards
from thousand.engine.cards import DECK


def holding(hand, table="russian", actions="", *, seat=0, talon="", totals=None):
    """A deal in which one seat has this hand, and the other cards are dealt round."""
    layout, middle = rules_of(table).layout, parse_cards(talon.replace("/", " "))
    rest = DECK.without(*parse_cards(hand), *middle)
    if not talon:
        rest, talon = rest[: len(rest) - layout.middle], " ".join(rest[len(rest) - layout.middle :])
    others = layout.players - 1
    hands = [" ".join(rest[n::others][: layout.hand]) for n in range(others)]
    hands.insert(seat, hand)
    hands += [""] * layout.dealer_sits_out
    return dealt(table, actions, hands=hands, talon=talon, totals=totals)
