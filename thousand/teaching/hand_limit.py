"""The course's method for bids and contracts, which a learner can do in their head."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.engine.actions import PASS, Action
from thousand.engine.cards import Cards
from thousand.engine.view import View
from thousand.policy.hand_points import TALON, hand_points
from thousand.rules import Rules

FREE_BOMBA = 50
"""What a bidder adds while a poor talon can still be thrown in for nothing."""


def bid_limit(hand: Cards, rules: Rules, *, bomba_used: bool = False) -> int:
    """The most that the method would bid with a hand, before any cap."""
    count = hand_points(hand, rules).total
    if not rules.layout.raises:
        return count
    return count + TALON + FREE_BOMBA * (rules.talon.write_off == "bomba" and not bomba_used)


def limit_in(view: View) -> int:
    """The limit for a bid in the auction, and after it the count for the contract."""
    if view.phase != "auction":
        return hand_points(view.hand, view.rules).total
    return bid_limit(view.hand, view.rules, bomba_used=bool(view.standing.of(view.seat).write_offs))


def method_move(view: View, among: Sequence[Action] | None = None) -> Action:
    """The bid, pass or contract that the method chooses, from all moves or from those `among`.

    It is the lowest bid while that is within the limit, or at once a bid that nobody can top. A
    contract is the highest that the count reaches, or else the lowest.
    """
    limit, moves = limit_in(view), view.actions if among is None else among
    numbers = [a for a in moves if a.verb in ("bid", "contract") and isinstance(a.value, int)]
    numbers.sort(key=lambda action: action.number)
    within = [action for action in numbers if action.number <= limit]
    if not within:
        return PASS if PASS in moves else numbers[0]
    is_last_word = within[-1].number == view.rules.auction.cap
    return within[-1] if view.phase == "contract" or is_last_word else within[0]
