"""Weighing layouts by how well they explain the others' bids, contract and cards.

Nothing here rules a layout out: people bid wildly and forget marriages.
"""

from __future__ import annotations

import numpy as np

from thousand.coach.bits import Floats, Masks, logistic
from thousand.coach.estimator import Estimator
from thousand.coach.layouts.histories import Histories
from thousand.coach.layouts.play_evidence import play_likelihood
from thousand.engine.phases.bids import is_barred
from thousand.engine.view import View

BIDS_FROM = 0.55
"""The chance of making a bid at which a player is as likely to bid as to pass."""
PRESSED_BIDS_FROM = 0.35
"""`BIDS_FROM` for a player on the barrel or under the lock."""
BID_NOISE = 0.08
WILD_CALL_RATE = 0.03
"""Roughly how often a call is made against the odds."""
RAISES_FROM, RAISES_AGAIN_FROM, NEXT_RAISE = 0.65, 0.92, 15


def bids_from(view: View, seat: int) -> float:
    account, lock = view.standing.of(seat), view.rules.game.lock
    pressed = account.on_barrel or (lock is not None and account.total >= lock)
    return PRESSED_BIDS_FROM if pressed else BIDS_FROM


def _chance_of_bidding(chances: Floats, threshold: float) -> Floats:
    """How likely a player is to make a bid, given their chance of making the contract."""
    wild = WILD_CALL_RATE * (0.05 + chances)
    return wild + (1 - 3 * WILD_CALL_RATE) * logistic((chances - threshold) / BID_NOISE)


def likelihood(view: View, histories: Histories) -> Floats:
    """For each layout, how well it explains what the other seats have done."""
    estimator, weights = Estimator(view), np.ones(len(histories.weights))
    for seat in view.order:
        if seat != view.seat:
            weights *= _auction_likelihood(view, estimator, seat, histories.dealt[seat])
            weights *= play_likelihood(view, seat, histories.now[seat])
    return weights * _contract_likelihood(view, estimator, histories)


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


def _auction_likelihood(
    view: View, estimator: Estimator, seat: int, dealt: Masks
) -> Floats | float:
    made, declined = _bid_and_declined(view, seat)
    if made is None and declined is None:
        return 1.0
    hands, index = np.unique(dealt, return_inverse=True)
    chances = estimator.bidding(seat, hands, [made or 0, declined or 0])
    keen = _chance_of_bidding(chances, bids_from(view, seat))
    weights = np.where(bool(made), keen[:, 0], 1) * np.where(bool(declined), 1 - keen[:, 1], 1)
    return weights[index]


def _contract_likelihood(view: View, estimator: Estimator, histories: Histories) -> Floats | float:
    contract = view.contract
    named = any(move.action.verb == "contract" for move in view.moves)
    if (
        not named
        or contract is None
        or contract.declarer == view.seat
        or histories.declarer_hand is None
    ):
        return 1.0
    if view.standing.of(contract.declarer).on_barrel or view.rules.scoring.actual_points:
        return 1.0
    hands, index = np.unique(histories.declarer_hand, return_inverse=True)
    nothing, levels = np.zeros_like(hands), [contract.value, contract.value + NEXT_RAISE]
    chances = estimator.declaring(contract.declarer, hands, nothing, nothing, levels).chances
    weights = 1 - _chance_of_bidding(chances[:, 1], RAISES_AGAIN_FROM)
    if contract.value > contract.bid:
        weights *= _chance_of_bidding(chances[:, 0], RAISES_FROM)
    return weights[index]
