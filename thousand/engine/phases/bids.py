"""Which bids and contracts a player may name."""

from __future__ import annotations

from collections.abc import Iterator

from thousand.engine.actions import Action, Refusal
from thousand.engine.cards import NO_CARDS, Cards
from thousand.engine.contracts import NAMES
from thousand.engine.deal import Deal
from thousand.engine.marriages import ceiling, marriages_in
from thousand.engine.standing import Standing
from thousand.rules import Rules
from thousand.text.phrases import Phrase

BARRED = Phrase("negative-barred", "You cannot bid while your total is below zero.")
NOT_PLAYED = Phrase("not-played", "These rules have no {bid} bid.")
BELOW_MINIMUM = Phrase("below-minimum", "The lowest bid is {minimum}.")
NOT_HIGHER = Phrase("not-higher", "A bid must be higher than the last, which was {last}.")
ABOVE_CAP = Phrase("above-cap", "The most that you may bid is {cap}.")
OFF_STEP = Phrase("off-step", "{number} is not a multiple of {step}.")
NEEDS_MARRIAGE = Phrase("needs-marriage", "To bid {start} or more you must hold a marriage.")


def contract_cap(deal: Deal, hand: Cards) -> int:
    if deal.rules.talon.contract_cap == "marriages":
        return min(ceiling(hand, deal.rules, golden=deal.golden), deal.rules.most_points)
    return deal.rules.most_points


def auction_cap(deal: Deal, hand: Cards) -> int:
    cap = deal.rules.auction.cap
    if cap == "marriages":
        return ceiling(hand, deal.rules)
    return contract_cap(deal, hand) if cap is None else cap


def highest_within(cap: int, rules: Rules) -> int:
    """The highest number that can be named under a cap, which need not be on a step itself."""
    return max((number for number in rules.ladder if number <= cap), default=cap)


def off_step(number: int, rules: Rules) -> Refusal:
    step = rules.auction.step_at(number)
    if number % step and number != rules.auction.minimum:
        return OFF_STEP(number=number, step=step)
    return None


def is_barred(rules: Rules, standing: Standing, seat: int) -> bool:
    """Whether a total below zero stops a seat from bidding.

    It does not if then nobody at all could declare.
    """
    auction, account = rules.auction, standing.of
    if not auction.negative_barred or account(seat).total >= 0:
        return False
    order = standing.bidding_order(rules)
    return auction.forced != "none" or any(account(other).total >= 0 for other in order)


def _known_hand(deal: Deal, seat: int) -> Cards:
    return NO_CARDS if seat in deal.unlooked else deal.hands[seat]


def numbers_in_reach(deal: Deal, seat: int) -> Iterator[int]:
    last = deal.contract.bid if deal.contract else 0
    cap = auction_cap(deal, _known_hand(deal, seat))
    for number in deal.rules.ladder:
        if number > cap:
            return
        if number > last:
            yield number


def against_bid(deal: Deal, seat: int, action: Action) -> Refusal:
    if is_barred(deal.rules, deal.standing, seat):
        return BARRED()
    if isinstance(action.value, int):
        return _against_number(deal, _known_hand(deal, seat), action.value)
    return _against_named(deal, str(action.value))


def _against_number(deal: Deal, hand: Cards, number: int) -> Refusal:
    rules, high = deal.rules, deal.contract
    if high and (high.named or number <= high.bid):
        return NOT_HIGHER(last=high.label)
    if number < rules.auction.minimum:
        return BELOW_MINIMUM(minimum=rules.auction.minimum)
    start = rules.auction.marriage_needed_from
    if start and number >= start and not marriages_in(hand, rules):
        return NEEDS_MARRIAGE(start=start)
    if number > (cap := auction_cap(deal, hand)):
        return ABOVE_CAP(cap=highest_within(cap, rules))
    return off_step(number, rules)


def _against_named(deal: Deal, name: str) -> Refusal:
    offered, high = list(deal.rules.auction.named), deal.contract
    if name not in offered:
        return NOT_PLAYED(bid=NAMES[name]() if name in NAMES else name)
    if high and high.named and offered.index(name) <= offered.index(high.named):
        return NOT_HIGHER(last=high.label)
    return None
