"""Facts about bids, passes and contracts."""

from __future__ import annotations

from thousand.coach.reasons import totals
from thousand.coach.reasons.joining import both
from thousand.coach.reasons.roles import PARTNER
from thousand.coach.reasons.strength import HandStrength
from thousand.engine.actions import LOOK, PASS, Action
from thousand.engine.view import View
from thousand.policy.sides import is_ours
from thousand.rules.bidding import Blind
from thousand.text.phrases import Phrase, Reason, Who

LOOKING = Phrase("looking", "Once you have seen your cards, you can no longer bid blind.")
BLIND = Phrase(
    "bids-blind",
    "A blind {bid} multiplies a win by {win} and a loss by {loss}, on cards you have not seen.",
)
MIZERE = Phrase("stakes-mizere", "Mizère stakes {value} on taking no trick.")
SLAM = Phrase("stakes-slam", "A slam stakes {value} on taking every trick.")
OPEN_HAND = Phrase(
    "stakes-open-hand", "An open hand stakes {value} on making {minimum} with your cards face up."
)
TOP_NUMBER = Phrase("top-number", "Nobody may bid a number above {bid}.")

PASS_ENDS = Phrase("pass-ends", "If you pass, {player} wins the auction at {bid}.")
PASS_LEAVES = Phrase("pass-leaves", "If you pass, {player} has the highest bid so far: {bid}.")
PASS_FORCES = Phrase("pass-forces", "If you pass, {player} has to take the bid at {bid}.")
PASS_THROWS_IN = Phrase("pass-throws-in", "If you pass too, the cards are dealt again.")
PASS_TO_RASPASY = Phrase(
    "pass-to-raspasy", "If you pass too, everyone plays to avoid taking card points."
)
PASS_EARLY = Phrase("pass-early", "Nobody has bid yet, and a pass promises nothing.")


def bids(view: View) -> list[Reason]:
    if LOOK in view.actions:
        blind = view.rules.auction.blind or Blind()
        return [
            LOOKING() if action == LOOK else BLIND(bid=action.value, win=blind.win, loss=blind.loss)
            for action in view.actions
        ]
    strength = HandStrength(view)
    return [
        _passing(view, strength) if action == PASS else _bidding(view, action, strength)
        for action in view.actions
    ]


def contracts(view: View) -> list[Reason]:
    strength, barrel = HandStrength(view), totals.on_the_barrel(view)
    return [
        both(barrel or totals.special_total(view, number) or strength.holds, strength.needs(number))
        for number in (action.number for action in view.actions)
    ]


def _bidding(view: View, action: Action, strength: HandStrength) -> Reason:
    auction = view.rules.auction
    if action.value == "open-hand":
        stake = OPEN_HAND(value=auction.named["open-hand"], minimum=auction.minimum)
        return both(stake, strength.holds)
    if isinstance(action.value, str):
        phrase = MIZERE if action.value == "mizere" else SLAM
        return both(phrase(value=auction.named[action.value]), strength.holds)
    bid = action.number
    top = TOP_NUMBER(bid=bid) if bid == auction.cap else None
    return both(totals.on_the_barrel(view) or top or strength.holds, strength.needs(bid))


def _passing(view: View, strength: HandStrength) -> Reason:
    with_partner = view.contract is not None and is_ours(view, view.contract.declarer)
    held_back = None if with_partner else totals.in_defence(view)
    return both(_after_a_pass(view), held_back or strength.holds)


def _after_a_pass(view: View) -> Reason:
    auction, high = view.rules.auction, view.contract
    passed = {move.seat for move in view.moves if move.action == PASS}
    left = [seat for seat in view.order if seat != view.seat and seat not in passed]
    if high:
        ends = left == [high.declarer] and not auction.re_entry
        phrase = PASS_ENDS if ends else PASS_LEAVES
        return phrase(player=_bidder(view, high.declarer), bid=high.label)
    if auction.forced == "dealer" and len(left) == 1:
        return PASS_FORCES(player=_bidder(view, left[0]), bid=auction.minimum)
    if left:
        return PASS_EARLY()
    return PASS_TO_RASPASY() if view.rules.deal.all_pass == "raspasy" else PASS_THROWS_IN()


def _bidder(view: View, seat: int) -> Reason | Who:
    return PARTNER(who=Who(seat)) if is_ours(view, seat) else Who(seat)
