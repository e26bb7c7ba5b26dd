"""Mizère, slam and open hand: bids for special hands, when they pay more than a number."""

from __future__ import annotations

from collections.abc import Callable

from thousand.engine.actions import Action
from thousand.engine.cards import DECK, Card, Cards
from thousand.engine.view import View
from thousand.policy.forecast import appraiser
from thousand.policy.outlook import Outlook, possible_talons
from thousand.rules import Rules

SAFE_ENOUGH = 0.75
FACE_UP = 10
"""What it costs in points to let the defenders see the cards."""


def named_bid(view: View, outlook: Outlook) -> Action | None:
    best, to_beat = None, outlook.points
    for action in view.actions:
        if isinstance(action.value, str):
            value = view.rules.auction.named[action.value]
            chance = _CHANCES[action.value](view, outlook)
            gain = (2 * chance - 1) * value
            rival = 0 if action.value == "mizere" and best is None else to_beat
            if chance >= SAFE_ENOUGH and gain > rival:
                best, to_beat = action, gain
    return best


def dangerous_cards(hand: Cards, rules: Rules) -> Cards:
    """The cards that opponents could force to win a trick."""
    return hand.where(lambda card: _can_be_caught(card, hand, rules))


def _can_be_caught(card: Card, hand: Cards, rules: Rules) -> bool:
    """Whether opponents could force a card to win a trick.

    Each lower card of one's own ducks one lead, unless there is a duty to beat.
    """
    strength = rules.cards.strength
    lower = DECK.of(card.suit).where(lambda other: strength[other.rank] < strength[card.rank])
    own = len(lower.where(hand.__contains__))
    return len(lower) - own > (own if rules.tricks.beat == "no" else 0)


def _mizere_chance(view: View, outlook: Outlook) -> float:
    """The chance of making a mizère.

    Besides the cards parted with, a duty to beat lets one danger go on the first lead.
    """
    rules, chance = view.rules, 0.0
    spare = (rules.layout.gifts + rules.layout.discards) * rules.layout.raises
    led = rules.tricks.beat != "no"

    def is_safe(hand: Cards) -> bool:
        risky = dangerous_cards(hand, rules)
        unbeatable = appraiser(view).of(hand).top_tricks
        return len(risky) <= spare + led and unbeatable <= spare

    if is_safe(view.hand) and len(view.order) > 2:
        talons = possible_talons(view)
        chance = sum(is_safe(view.hand.plus(talon)) for talon in talons) / len(talons)
    return chance * (not view.rules.table.partners)


def _slam_chance(view: View, outlook: Outlook) -> float:
    tricks = appraiser(view).tricks
    sweeps = [forecast.tricks > tricks - 0.25 for forecast in outlook.forecasts]
    return sum(sweeps) / len(sweeps) * (not view.stock_size)


def _open_hand_chance(view: View, outlook: Outlook) -> float:
    return outlook.chance(view.rules.auction.minimum + FACE_UP)


_CHANCES: dict[str, Callable[[View, Outlook], float]] = {
    "mizere": _mizere_chance,
    "slam": _slam_chance,
    "open-hand": _open_hand_chance,
}
