"""The auction: bid while the hand, with the cards to come, is likely to make the bid."""

from __future__ import annotations

from thousand.engine.actions import LOOK, PASS, Action
from thousand.engine.cards import Suit
from thousand.engine.marriages import marriages_in
from thousand.engine.view import View
from thousand.policy import result_value
from thousand.policy.named_bids import named_bid
from thousand.policy.outlook import Outlook, outlook_before_talon
from thousand.policy.sides import is_ours, opponents

# The chance of making a bid from which it is worth making.
OPENING_ON_A_MARRIAGE = 0.5
COMPETING_ON_A_MARRIAGE = 0.7
"""It is higher than for opening because a rival's bid shows where the missing aces are."""
ON_MASTERS = 0.55
"""A club player opens on this, though a strong one would leave it to the forced bid."""
TWO_PLAYERS = 0.7
WITH_FREE_BOMBA = 0.45
WITH_BOMBA = 0.5
PRESSED = 0.5
SHUT_OUT = 0.85
OVER_PARTNER = 0.85
DESPERATE = 0.1

LENGTH = 0.1
"""What each extra card in the longest suit takes off the chance needed: it wins only on lead."""


def bid_or_pass(view: View) -> Action:
    if LOOK in view.actions:
        return blind_on_barrel(view) or LOOK
    outlook = outlook_before_talon(view)
    if named := named_bid(view, outlook):
        return named
    bids = [action.value for action in view.actions if isinstance(action.value, int)]
    if not bids:
        return PASS
    return (
        leave_it_to_partner(view, outlook, bids)
        or bid_from_barrel(view, outlook, bids)
        or bid_on_strength(view, outlook, bids)
        or bid_when_pressed(view, outlook, bids)
        or keep_the_game_going(view, outlook, bids)
        or PASS
    )


def _bid(number: int) -> Action:
    return Action("bid", None, number)


def blind_on_barrel(view: View) -> Action | None:
    blind, gap = view.rules.auction.blind, result_value.barrel_gap(view)
    bid = next((action for action in view.actions if action.verb == "blind"), None)
    if (
        blind
        and bid
        and result_value.nothing_to_lose(view)
        and bid.number < gap <= bid.number * blind.win
    ):
        return bid
    return None


def leave_it_to_partner(view: View, outlook: Outlook, bids: list[int]) -> Action | None:
    high = view.contract
    if high and is_ours(view, high.declarer) and outlook.chance(bids[0]) < OVER_PARTNER:
        return PASS
    return None


def bid_from_barrel(view: View, outlook: Outlook, bids: list[int]) -> Action | None:
    """Go straight to the contract that is needed, which may also shut the others out."""
    gap = result_value.barrel_gap(view)
    if not gap or (bids[-1] < gap and not view.rules.layout.raises):
        return None
    bid = next((bid for bid in bids if bid >= gap), bids[-1])
    free = result_value.nothing_to_lose(view) or result_value.is_last_try(view)
    return _bid(bid) if outlook.chance(max(bid, gap)) >= (DESPERATE if free else PRESSED) else PASS


def bid_on_strength(view: View, outlook: Outlook, bids: list[int]) -> Action | None:
    """Bid the least that will do, unless it cannot be raised later or the top bid is safe."""
    rules, bid, top = view.rules, bids[0], bids[-1]
    if outlook.chance(bid) < chance_needed(view):
        return None
    if not rules.layout.raises:
        return _bid(
            max(bids, key=lambda bid: result_value.expected_worth(view, bid, outlook.chance(bid)))
        )
    return _bid(top if top == rules.auction.cap and outlook.chance(top) >= SHUT_OUT else bid)


def chance_needed(view: View) -> float:
    """The chance of making a bid from which this hand does better to bid than to defend."""
    if view.rules.talon.write_off == "bomba":
        return WITH_BOMBA if view.standing.of(view.seat).write_offs else WITH_FREE_BOMBA
    if view.rules.layout.players == 2:
        return TWO_PLAYERS
    rivals = opponents(view)
    contested = any(m.seat in rivals and m.action.verb in ("bid", "blind") for m in view.moves)
    married = marriages_in(view.hand, view.rules)
    if married and not contested:
        return OPENING_ON_A_MARRIAGE - LENGTH * max(0, _extra_length(view))
    return (COMPETING_ON_A_MARRIAGE if married else ON_MASTERS) - LENGTH * _extra_length(view)


def _extra_length(view: View) -> int:
    """How much longer the hand's longest suit is than usual, which is three cards of seven."""
    usual = len(view.hand) // len(Suit) + 2
    return max(len(view.hand.of(suit)) for suit in Suit) - usual


def bid_when_pressed(view: View, outlook: Outlook, bids: list[int]) -> Action | None:
    """Bid on a weaker hand when defence gains nothing, or to stop a rival on the barrel."""
    high = view.contract
    blocks = high and high.declarer in opponents(view) and view.standing.of(high.declarer).on_barrel
    pressed = result_value.gains_only_as_declarer(view) or blocks
    return _bid(bids[0]) if pressed and outlook.chance(bids[0]) >= PRESSED else None


def keep_the_game_going(view: View, outlook: Outlook, bids: list[int]) -> Action | None:
    """With the last word, bid on an even chance rather than throw the cards in."""
    last_word = view.contract is None and view.seat == view.order[-1]
    if last_word and view.rules.deal.all_pass != "raspasy" and outlook.chance(bids[0]) >= PRESSED:
        return _bid(bids[0])
    return None
