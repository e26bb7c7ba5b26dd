"""A beginner's habits. Each takes the normal bot's move, `steady`, and may give a worse one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from thousand.engine.actions import PASS, WRITE_OFF, Action
from thousand.engine.cards import DECK, Cards
from thousand.engine.marriages import CARDS_OF, marriages_in
from thousand.engine.view import View
from thousand.policy import result_value, suggest
from thousand.policy.outlook import outlook_before_talon
from thousand.policy.sides import is_ours

HOPE = 0.4
"""The chance of making a bid that is enough for a hopeful player."""


class Habit(NamedTuple):
    """One kind of mistake, and how often the easy bot makes it."""

    slip: Callable[[View, Action], Action | None]
    """The habit's move, or `None` in a position that does not bring it out."""
    frequency: float
    """The share of those positions in which it shows."""


def bids_on_hope(view: View, steady: Action) -> Action | None:
    """Bid where the normal bot passes, counting on the talon.

    Not for a high bid or below zero, or a game might never end.
    """
    bids = [a for a in view.actions if a.verb == "bid" and isinstance(a.value, int)]
    if steady != PASS or not bids or result_value.own_total(view) < 0:
        return None
    if view.contract and is_ours(view, view.contract.declarer):
        return None
    bid = bids[0].number
    hopeful = bid <= view.rules.cards.total and outlook_before_talon(view).chance(bid) >= HOPE
    return bids[0] if hopeful else None


def never_writes_off(view: View, steady: Action) -> Action | None:
    if steady != WRITE_OFF:
        return None
    return suggest(replace(view, actions=tuple([a for a in view.actions if a.card])))


def dares_not_raise(view: View, steady: Action) -> Action | None:
    """Keep the bid as the contract.

    Not on the barrel, where even a beginner knows the number that is needed.
    """
    return (
        view.actions[0] if steady.verb == "contract" and not result_value.barrel_gap(view) else None
    )


def gives_the_cheapest(view: View, steady: Action) -> Action | None:
    """Give away the lowest card outside a marriage, though it may guard a ten."""
    if steady.verb != "give" or not _wants_points(view):
        return None
    married = [card for name in marriages_in(view.hand, view.rules) for card in CARDS_OF[name]]
    offers = {a.card: a for a in view.actions if a.card and a.value == steady.value}
    spare = Cards(offers).without(*married)
    return offers[spare.high_to_low(view.rules)[-1]] if spare else None


def forgets_to_announce(view: View, steady: Action) -> Action | None:
    return Action("play", steady.card) if steady.verb == "marry" else None


def leads_a_ten_into_the_ace(view: View, steady: Action) -> Action | None:
    if steady.verb != "play" or not view.trick or view.trick.cards or not _wants_points(view):
        return None
    seen = {*view.hand, *(card for trick in view.tricks for card in trick.cards)}
    first, second = view.rules.cards.order[:2]
    tens = _playable(view).ranked(second)
    exposed = tens.where(lambda ten: DECK.of(ten.suit).ranked(first)[0] not in seen)
    return Action("play", exposed[0]) if exposed else None


def grabs_the_trick(view: View, steady: Action) -> Action | None:
    """Play the highest winning card, whoever is winning and whoever is still to play."""
    trick = view.trick
    if steady.verb != "play" or not trick or not trick.cards or not _wants_points(view):
        return None
    winners = _playable(view).where(trick.would_win)
    return Action("play", winners.high_to_low(view.rules)[0]) if winners else None


def leads_without_counting(view: View, steady: Action) -> Action | None:
    """Lead the highest card, ignoring what is gone and who is out of the suit."""
    if steady.verb != "play" or not view.trick or view.trick.cards or not _wants_points(view):
        return None
    return Action("play", _playable(view).high_to_low(view.rules)[0])


def throws_the_lowest(view: View, steady: Action) -> Action | None:
    """Play the lowest card to a lost trick.

    That may split a marriage, bare a ten or give a friend fewer points.
    """
    trick = view.trick
    if steady.verb != "play" or not trick or not trick.cards or not _wants_points(view):
        return None
    cards = _playable(view)
    if cards.where(trick.would_win):
        return None
    return Action("play", cards.high_to_low(view.rules)[-1])


def _playable(view: View) -> Cards:
    return Cards([action.card for action in view.actions if action.card and action.verb == "play"])


def _wants_points(view: View) -> bool:
    return view.contract is not None and view.contract.named != "mizere"


HABITS = (
    Habit(bids_on_hope, 0.5),
    Habit(never_writes_off, 1.0),
    Habit(dares_not_raise, 0.8),
    Habit(gives_the_cheapest, 0.7),
    Habit(forgets_to_announce, 0.1),
    Habit(leads_a_ten_into_the_ace, 0.4),
    Habit(leads_without_counting, 0.4),
    Habit(grabs_the_trick, 0.7),
    Habit(throws_the_lowest, 0.7),
)
