"""Weighing layouts by how well they explain the others' bids, gifts, contract and cards.

Each choice is set against what the learnt player would have made of that hand. Nothing here rules
a layout out: people bid wildly and forget marriages.
"""

from __future__ import annotations

import numpy as np

from thousand.coach.bits import Floats, Masks, logistic
from thousand.coach.calibration import BiddingHabit, bidding_habit
from thousand.coach.contract_worth import contract_worth
from thousand.coach.layouts.records import RecordMaker
from thousand.coach.worth import VALUE
from thousand.engine.marriages import ACES
from thousand.engine.phases.bids import is_barred
from thousand.engine.view import View

WILD_CALLS, WILD_CHOICES = 0.03, 0.08
"""Roughly how often a call, and any other choice, is made against the odds."""
CARD_BLUR, GIFT_BLUR = 3.5, 5.0
"""How much less surely than the learnt player another picks the card that scores best."""
WILD_CONTRACTS = 0.0005
CONTRACT_BLUR = 12.0
"""The loss in points that makes a contract about a third as likely to be named."""


def chance_of_bidding(chances: Floats, habit: BiddingHabit) -> Floats:
    """How likely a player is to make a bid, given their chance of making the contract."""
    wild = WILD_CALLS * (0.05 + chances)
    return wild + (1 - 3 * WILD_CALLS) * logistic((chances - habit.threshold) / habit.noise)


def likelihood(maker: RecordMaker, rows: Masks) -> Floats:
    """For each of those layouts, how well it explains what the other seats have done."""
    view, contract, weights = maker.view, maker.view.contract, np.ones(len(rows))
    for seat in view.order:
        if seat != view.seat:
            weights *= _auction_likelihood(maker, rows, seat)
    if contract is None or contract.named:
        return weights
    if contract.declarer != view.seat and any(m.action.verb == "contract" for m in view.moves):
        weights *= _declaring_likelihood(maker, rows)
    announces = any(m.name == ACES for m in view.marriages) or (
        view.marriages and view.rules.marriages.announce == "from-hand"
    )
    if view.phase == "play" and not announces:
        me = maker.seats(contract.declarer).index(view.seat) if view.seat in view.order else -1
        weights *= maker.player.move_likelihood(maker.in_play(rows), me, CARD_BLUR, WILD_CHOICES)
    return weights


def _bid_and_declined(view: View, seat: int) -> tuple[int | None, int | None]:
    """The seat's highest bid with its cards seen, and the bid that it then declined to make."""
    rules, made, declined = view.rules, None, None
    high = rules.auction.minimum if rules.auction.forced == "forehand" else 0
    cap = rules.auction.cap if isinstance(rules.auction.cap, int) else rules.most_points
    last = max((n for n, m in enumerate(view.moves) if m.action.verb == "bid"), default=0)
    for index, (by, action, _seen_by) in enumerate(view.moves):
        in_auction = action.verb in ("keep", "look", "pass", "bid", "blind")
        if not in_auction or isinstance(action.value, str) or view.golden:
            break
        if isinstance(action.value, int):
            high = action.value
        if by == seat and action.verb == "bid":
            made, declined = high, None
        elif by == seat and action.verb == "pass" and (index < last or declined is None):
            declined = next((n for n in rules.ladder if high < n <= cap), None)
    return made, None if is_barred(rules, view.standing, seat) else declined


def _auction_likelihood(maker: RecordMaker, rows: Masks, seat: int) -> Floats | float:
    view = maker.view
    made, declined = _bid_and_declined(view, seat)
    if made is None and declined is None:
        return 1.0
    hands = maker.histories.dealt[seat][rows]
    _, first, index = np.unique(hands, return_index=True, return_inverse=True)
    deals = maker.as_dealt(seat, rows[first])
    chances = maker.player.bidding(
        deals, [view.rules.points_needed(n or 0) for n in (made, declined)]
    )
    keen = chance_of_bidding(chances, bidding_habit(view, seat))
    if declined and view.rules.auction.cap == "marriages":
        ceilings = view.rules.cards.total + maker.player.marriages(deals["hands"][:, 0]).sum(axis=1)
        keen[:, 1] *= ceilings >= declined
    weights = np.where(bool(made), keen[:, 0], 1) * np.where(bool(declined), 1 - keen[:, 1], 1)
    return weights[index]


def _declaring_likelihood(maker: RecordMaker, rows: Masks) -> Floats:
    """For each layout, how likely its declarer was to play on, give those cards and name that."""
    view, player, contract = maker.view, maker.player, maker.view.contract
    assert contract is not None
    deals = maker.with_talon(contract.declarer, rows)
    kinds = deals["hands"][:, 0] << 16 | deals["parted"][:, 0] << 8 | deals["parted"][:, 1]
    _, first, index = np.unique(kinds, return_index=True, return_inverse=True)
    deals, table = deals[first], contract_worth(view, contract.declarer)
    bid, named = np.searchsorted(table.ladder, [contract.bid, contract.value])
    made, failed = table.declarer_values()
    chances, _defence = player.ready(deals, table.goals - maker.four_aces(deals)[:, None])
    values = np.where(
        table.allowed(maker.held_marriages(deals)), chances * (made - failed) + failed, -np.inf
    )
    values[:, bid] = chances[:, bid] * (made - failed)[bid] + failed[bid]
    best = values[:, bid:].max(axis=1)
    # It falls more slowly than an exponential, as people do misjudge a hand badly.
    odds = (1 + (best[:, None] - values[:, bid:]) / (4 * CONTRACT_BLUR)) ** -4
    weights = odds[:, named - bid] / odds.sum(axis=1)
    if (written_off := table.written_off()) is not None:
        weights *= logistic((best - written_off[bid, VALUE, table.side]) / (2 * CONTRACT_BLUR))
    weights = weights + WILD_CONTRACTS
    found: Floats = weights * player.exchange_likelihood(deals, GIFT_BLUR, WILD_CHOICES)
    return found[index]
