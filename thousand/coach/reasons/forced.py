"""Why a move is the only one."""

from __future__ import annotations

from thousand.engine.cards import Card
from thousand.engine.duties import duty_against
from thousand.engine.marriages import marriages_in
from thousand.engine.phases.bids import is_barred
from thousand.engine.view import View
from thousand.policy.inferences import turn_at
from thousand.text.phrases import Phrase, Reason

LAST_CARD = Phrase("last-card", "It is your last card.")
LAST_GIFT = Phrase("last-gift", "It is the last talon card, and only one player is still owed one.")
NOTHING_TO_ANNOUNCE = Phrase("nothing-to-announce", "You have no marriage left to announce.")
NO_HIGHER_CONTRACT = Phrase(
    "no-higher-contract", "The rules allow you no contract above {bid} with these cards."
)
BELOW_ZERO = Phrase("below-zero", "You cannot bid while your total is below zero.")
NO_HIGHER_BID = Phrase("no-higher-bid", "The rules allow you no bid above {bid} with these cards.")
MARRIAGE_NEEDED = Phrase(
    "marriage-needed", "You have no marriage, so you cannot bid {start} or more."
)
NO_BID = Phrase("no-bid", "The rules allow you no bid with these cards.")


def why_forced(view: View) -> Reason:
    action = view.actions[0]
    if action.verb == "play" and action.card:
        return _only_card(view, action.card)
    if action.verb == "give":
        return LAST_GIFT()
    if action.verb == "contract":
        return NO_HIGHER_CONTRACT(bid=action.number)
    return NOTHING_TO_ANNOUNCE() if view.phase == "announcing" else _no_bid(view)


def _only_card(view: View, card: Card) -> Reason:
    """Why a card is the only legal one.

    The duty given is the one that stops the nearest rival, which is the last to narrow the choice.
    """
    others = view.hand.without(card)
    if not others:
        return LAST_CARD()
    assert view.trick is not None
    rival = (others.of(card.suit) or others).high_to_low(view.rules)[0]
    reason = duty_against(rival, view.hand, turn_at(view, len(view.tricks), view.trick))
    assert reason is not None
    return reason


def _no_bid(view: View) -> Reason:
    auction, high = view.rules.auction, view.contract
    if is_barred(view.rules, view.standing, view.seat):
        return BELOW_ZERO()
    start = auction.marriage_needed_from
    step_up = next((n for n in view.rules.ladder if not high or n > high.bid), 0)
    if (
        start
        and step_up >= start
        and not ((high and high.named) or marriages_in(view.hand, view.rules))
    ):
        return MARRIAGE_NEEDED(start=start)
    return NO_HIGHER_BID(bid=high.label) if high else NO_BID()
