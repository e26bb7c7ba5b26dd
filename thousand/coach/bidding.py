"""Valuing a bid or a pass: on each layout, who would end up declaring, and how they would fare."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from thousand.coach.bits import BITS, Floats, Masks, card_flags, mask_of
from thousand.coach.calibration import calibration
from thousand.coach.estimator import Estimator
from thousand.coach.estimator.features import FeatureEncoder, by_suit
from thousand.coach.layouts import Layouts
from thousand.coach.layouts.likelihood import BID_NOISE, bids_from
from thousand.coach.outcomes import defending_sides, shared_evenly, worth_of_playing
from thousand.coach.trials import Trials
from thousand.coach.worth import stakes_at
from thousand.engine.actions import PASS, Action
from thousand.engine.contracts import Contract
from thousand.engine.deal import Ending
from thousand.engine.outcome import Outcome
from thousand.engine.phases.bids import is_barred
from thousand.engine.view import View

LAYOUTS = 384
FURTHER_BIDS = 6
"""How many steps beyond a bid the seat is allowed to go on, if it is outbid."""
LEAST_DEFENCE = 5
RIVAL_HANDICAP = 0.6
"""What is taken off another declarer's log-odds, as they may not find the best contract."""
DOUBT = 12.0
"""The allowance, in points, for errors in the estimates and in guessing how others bid."""


class DeclarerOutlook(NamedTuple):
    """What would follow if one seat won the auction.

    Rows are layouts, and columns the bids that it might win at.
    """

    worth: Floats
    """The worth to the seat that is being advised, with a last axis as in `Trials`."""
    chances: Floats
    limit: Masks
    """The index of the highest bid that the declaring seat is ready to make, or -1."""


def _guess_gifts(whole: Masks, count: int, feature_encoder: FeatureEncoder) -> list[Masks]:
    """A quick guess at the gifts and discards: each time, the card whose suit misses it least."""
    d = feature_encoder
    worth = 16 * d.tops + d.points / 5 + 3 * np.maximum(d.length - 2, 0) * (d.tops + d.married)
    worth = worth + d.values[:, None] * d.married
    suit, bit = np.divmod(np.arange(len(BITS)), len(BITS) // len(d.values))
    cards = []
    for _card in range(count):
        holdings = by_suit(whole)[:, suit]
        missed = worth[suit, holdings] - worth[suit, holdings & ~(1 << bit)]
        cards.append(BITS[np.where(card_flags(whole), missed, np.inf).argmin(axis=1)])
        whole = whole & ~cards[-1]
    return cards


class AuctionModel:
    """Sampled layouts, with how high each seat would bid on them and how it would fare."""

    def __init__(self, view: View, layouts: Layouts, count: int) -> None:
        self.view, self.rng, rows = view, layouts.rng, layouts.draw(count)
        histories, rules = layouts.histories, view.rules
        self.stakes, self.estimator = stakes_at(rules, view.standing), Estimator(view)
        self.dealt = {seat: hands[rows] for seat, hands in histories.dealt.items()}
        self.talon = (
            histories.talons[0][rows] if histories.talons else np.zeros(count, dtype=np.int64)
        )
        self.spare = histories.singles[0][rows] if rules.layout.spare else None
        self.ladder = list(rules.ladder)
        self.high = self.ladder.index(view.contract.bid) if view.contract else -1
        self.defence = self.estimator.defending(view.seat, np.array([mask_of(view.hand)]))[0]

    def _ready(self, seat: int) -> tuple[Masks, Masks, Masks]:
        """The cards that a seat would keep, give, and discard."""
        layout, nothing = self.view.rules.layout, np.zeros_like(self.talon)
        if self.spare is not None:
            return self.dealt[seat] | self.spare, self.talon, nothing
        whole = self.dealt[seat] | self.talon
        cards = _guess_gifts(whole, layout.gifts + layout.discards, self.estimator.feature_encoder)
        given, safe = sum(cards[: layout.gifts], nothing), sum(cards[layout.gifts :], nothing)
        return whole & ~given & ~safe, given, safe

    def declaring(self, seat: int) -> DeclarerOutlook:
        view, stakes, side = self.view, self.stakes, self.view.standing.side
        ours, theirs, bid = side(view.seat), side(seat), Contract(seat, 0, 0)
        prospects = self.estimator.declaring(seat, *self._ready(seat), self.ladder)
        own, rival = calibration(view.rules).own, calibration(view.rules).rival
        correction = own if seat == view.seat else rival._replace(bias=rival.bias - RIVAL_HANDICAP)
        prospects = prospects._replace(chances=correction.of(prospects.chances))
        defence, sides = shared_evenly(stakes, seat, prospects), defending_sides(stakes, seat)
        if ours in sides and len(sides) > 1:
            rest = np.maximum(prospects.defence - self.defence, LEAST_DEFENCE) / (len(sides) - 1)
            defence[:], defence[:, ours] = rest[:, None], self.defence
        bid = bid._replace(bid=self.ladder[0], value=self.ladder[0])
        worth = worth_of_playing(stakes, bid, self.ladder, prospects.chances, defence)
        rows, of = [0, 0, 1, 2], [theirs, ours, ours, ours]
        worth = worth[..., rows, of]
        if view.rules.layout.raises:
            for level in reversed(range(len(self.ladder) - 1)):
                raises = worth[:, level + 1, 0] > worth[:, level, 0]
                worth[raises, level] = worth[raises, level + 1]
        if self._may_write_off(seat):
            ends = (Outcome(Ending.WRITTEN_OFF, Contract(seat, n, n)) for n in self.ladder)
            off = np.array([stakes.of(end)[rows, of] for end in ends])
            worth = np.where(worth[..., :1] < off[:, :1], off, worth)
        return DeclarerOutlook(worth[..., 1:], prospects.chances, self._limit(seat))

    def _may_write_off(self, seat: int) -> bool:
        rules = self.view.rules
        barred = self.view.standing.of(seat).on_barrel and not rules.talon.write_off_on_barrel
        return rules.layout.talons > 0 and rules.talon.write_off != "off" and not barred

    def _limit(self, seat: int) -> Masks:
        view, auction = self.view, self.view.rules.auction
        out = any(move.seat == seat and move.action == PASS for move in view.moves)
        barred = is_barred(view.rules, view.standing, seat)
        limit = np.full(len(self.talon), -1)
        if seat != view.seat and not out and not barred:
            nerve = self.rng.logistic(bids_from(view, seat), BID_NOISE, len(limit)).clip(0.1, 0.95)
            keen = self.estimator.bidding(seat, self.dealt[seat], self.ladder) >= nerve[:, None]
            cap = auction.cap if isinstance(auction.cap, int) else self.ladder[-1]
            limit = (keen & (np.array(self.ladder) <= cap)).sum(axis=1) - 1
        if view.contract and view.contract.declarer == seat:
            return np.where(limit > self.high, limit, self.high)
        return np.where(limit > self.high, limit, -1)


def try_bids(view: View, layouts: Layouts, count: int, actions: Sequence[Action]) -> Trials:
    """The trials of these bids and passes, on `count` layouts."""
    auction, rows = AuctionModel(view, layouts, count), np.arange(count)
    own = auction.declaring(view.seat)
    seats = [seat for seat in view.order if seat != view.seat]
    others = [auction.declaring(seat) for seat in seats]
    limits = np.array([other.limit for other in others])
    keenest, top = limits.argmax(axis=0), limits.max(axis=0)
    theirs = np.array([other.worth for other in others])[keenest, rows]
    steps = [auction.ladder.index(a.number) for a in actions if a != PASS]

    def passing() -> Floats:
        second = np.sort(limits, axis=0)[-2] if len(others) > 1 else -1
        level = np.maximum(np.minimum(top, second + 1), max(auction.high, 0))
        nobody: Floats = np.zeros((count, 3))
        if view.rules.auction.forced == "dealer" and view.standing.dealer in seats:
            nobody = others[seats.index(view.standing.dealer)].worth[:, 0]
        return np.where(top[:, None] < 0, nobody, theirs[rows, level])

    def bidding(first: int, last: int) -> Floats:
        """The worth of bidding `first`, and going on up to `last` while anyone else does."""
        wins = (top <= first) | (top < last)
        at = np.where(top <= first, first, np.minimum(top + 1, last))
        lost_at = np.minimum(top, last + 1).clip(0)
        return np.where(wins[:, None], own.worth[rows, at], theirs[rows, lost_at])

    columns, chances = [], []
    for action in actions:
        if action == PASS:
            columns.append(passing())
            chances.append(np.full(count, np.nan))
        else:
            first = auction.ladder.index(action.number)
            plans = (bidding(first, last) for last in steps if 0 <= last - first <= FURTHER_BIDS)
            columns.append(max(plans, key=lambda plan: plan[:, 0].mean()))
            chances.append(own.chances[:, first])
    worth, weights = np.stack(columns, axis=1), np.full(count, 1 / count)
    return Trials("estimated", weights, worth, np.array(chances).T, count, DOUBT)
