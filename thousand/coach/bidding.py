"""Valuing a bid or a pass: on each layout, who would end up declaring, and how they would fare."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from thousand.coach.bits import Flags, Floats, Masks
from thousand.coach.calibration import bidding_habit
from thousand.coach.contract_worth import contract_worth
from thousand.coach.declaring import estimate, play_out
from thousand.coach.layouts import Layouts
from thousand.coach.lines import Lines
from thousand.coach.trials import BidOutlook, Trials
from thousand.coach.worth import VALUE, stakes_at
from thousand.engine.actions import PASS, Action
from thousand.engine.phases.bids import is_barred
from thousand.engine.view import View

LAYOUTS = 256
FURTHER_BIDS = 6
"""How many steps beyond a bid the seat is allowed to go on, if it is outbid."""
DOUBT = 5.0
"""The allowance, in points, for errors in guessing how the others bid."""
NOBODY = -1


class DeclarerOutlook(NamedTuple):
    """What would follow if one seat won the auction.

    Rows are layouts, and columns the levels that it might win at.
    """

    worth: Floats
    """The worth to the seat that is being advised, with a last axis for its parts."""
    reaches: Flags
    """Whether the declarer takes the points of the bid."""
    made: Flags
    """Whether the declarer makes the contract that it goes on to name."""
    contracts: Masks
    """That contract, or 0 for a write-off."""
    lines: Lines


class AuctionModel:
    """Sampled layouts, with how high each seat would bid on them and how it would fare."""

    def __init__(self, view: View, layouts: Layouts, count: int) -> None:
        self.view, self.layouts, self.sample = view, layouts, layouts.sample(count)
        self.ladder = np.array(view.rules.ladder)
        self.high = view.rules.ladder.index(view.contract.bid) if view.contract else NOBODY

    def declaring(self, seat: int) -> DeclarerOutlook:
        """The outlook with that seat as declarer. It chooses by the estimate of its own cards."""
        view, maker, table = self.view, self.layouts.maker, contract_worth(self.view, seat)
        deals, levels = maker.with_talon(seat, self.sample.rows), np.arange(len(self.ladder))
        holds = view.contract is not None and view.contract.declarer == seat
        least = min(self.high + (not holds), levels[-1])
        maker.play_for(deals, int(self.ladder[least]))
        if not holds and (view.contract or seat != view.standing.dealer):
            deals["bids"][:, 0] = self.ladder[least]
        maker.player.exchange(deals)
        guess = estimate(maker, table, deals)
        values, named = np.nan_to_num(guess.values, neginf=-1e6), np.tile(levels, (len(deals), 1))
        for level in levels[-2::-1] if view.rules.layout.raises else ():
            raises = values[:, level + 1] > values[:, level]
            values[raises, level], named[raises, level] = (
                values[raises, level + 1],
                named[raises, level + 1],
            )
        aim = np.where(guess.chances > 0.05, guess.values, -1e9)[:, least:].argmax(axis=1) + least
        lines = play_out(maker, seat, maker.vary(deals), self.ladder[aim])
        reaches, side = lines.points[:, [table.side]] >= table.goals, view.standing.side(view.seat)
        worth = table.played(side, lines.points, lines.tricks, reaches)
        worth, made = (
            np.take_along_axis(worth, named[..., None], 1),
            np.take_along_axis(reaches, named, 1),
        )
        contracts = self.ladder[named]
        if (off := table.written_off()) is not None:
            gives_up = (values < off[:, VALUE, table.side]) & (values > -1e6)
            worth = np.where(gives_up[..., None], off[..., side], worth)
            made, contracts = made & ~gives_up, contracts * ~gives_up
        return DeclarerOutlook(worth, reaches, made, contracts, lines)

    def limit(self, seat: int) -> Masks:
        """On each layout, the highest level that another seat is ready to bid, or `NOBODY`."""
        view, maker, cap = self.view, self.layouts.maker, self.view.rules.auction.cap
        out = any(move.seat == seat and move.action == PASS for move in view.moves)
        limit = np.full(len(self.sample.rows), NOBODY)
        if not out and not is_barred(view.rules, view.standing, seat):
            deals = maker.as_dealt(seat, self.sample.rows)
            nerve = self.layouts.rng.logistic(*bidding_habit(view, seat), len(limit)).clip(
                0.05, 0.95
            )
            keen = maker.player.bidding(deals, contract_worth(view, seat).goals) >= nerve[:, None]
            held = view.rules.cards.total + maker.player.marriages(deals["hands"][:, 0]).sum(axis=1)
            limit = (keen & (self.ladder <= (cap if isinstance(cap, int) else held[:, None]))).sum(
                1
            ) - 1
        holds = view.contract is not None and view.contract.declarer == seat
        return np.where(limit > self.high, limit, self.high if holds else NOBODY)


class _Endings(NamedTuple):
    """How the auction ends on each layout."""

    declarers: Masks
    levels: Masks


def try_bids(view: View, layouts: Layouts, count: int, actions: Sequence[Action]) -> Trials:
    """The trials of these bids and passes, on `count` layouts."""
    auction, rows = AuctionModel(view, layouts, count), np.arange(count)
    seats = np.array([seat for seat in view.order if seat != view.seat])
    limits = np.array([auction.limit(seat) for seat in seats.tolist()])
    top, forced = (
        limits.max(axis=0),
        view.rules.auction.forced == "dealer" and view.contract is None,
    )
    # Of two who would go equally high, the one who holds the bid keeps it.
    holds = seats == (view.contract.declarer if view.contract else NOBODY)
    keenest = seats[(2 * limits + holds[:, None]).argmax(axis=0)]
    keenest[top < 0] = view.standing.dealer if forced and view.standing.dealer in seats else NOBODY
    outlooks = {s: auction.declaring(s) for s in {view.seat, *keenest.tolist()} - {NOBODY}}
    unchanged = stakes_at(view.rules, view.standing).after([view.standing])[0]

    def passing() -> _Endings:
        second = np.sort(limits, axis=0)[-2] if len(seats) > 1 else NOBODY
        return _Endings(keenest, np.maximum(np.minimum(top, second + 1), max(auction.high, 0)))

    def bidding(first: int, last: int) -> _Endings:
        """The endings from bidding `first`, and going on up to `last` while anyone else does."""
        wins = (top <= first) | (top < last)
        at = np.where(top <= first, first, np.minimum(top + 1, last))
        return _Endings(
            np.where(wins, view.seat, keenest), np.where(wins, at, np.minimum(top, last + 1))
        )

    def worth_of(ending: _Endings) -> Floats:
        worth = np.tile(unchanged[:, view.standing.side(view.seat)], (count, 1))
        for seat, outlook in outlooks.items():
            here = ending.declarers == seat
            worth[here] = outlook.worth[rows[here], ending.levels[here]]
        return worth

    steps = [view.rules.ladder.index(action.number) for action in actions if action != PASS]
    endings, chances = [], np.full((count, len(actions)), np.nan)
    for column, action in enumerate(actions):
        if action == PASS:
            endings.append(passing())
            continue
        first = view.rules.ladder.index(action.number)
        furthest = min(first + FURTHER_BIDS, max(first, int(top.max()) + 1))
        plans = (bidding(first, last) for last in steps if first <= last <= furthest)
        endings.append(max(plans, key=lambda plan: worth_of(plan)[:, VALUE].mean()))
        chances[:, column] = outlooks[view.seat].reaches[:, first]
    return Trials(
        "estimated",
        layouts,
        auction.sample,
        np.stack([worth_of(ending) for ending in endings], axis=1),
        chances,
        DOUBT,
        lines=Lines(*(array[:, None] for array in outlooks[view.seat].lines)),
        outlooks=[_summary(view, ending, outlooks) for ending in endings],
    )


def _summary(view: View, ending: _Endings, outlooks: dict[int, DeclarerOutlook]) -> BidOutlook:
    def at_the_end(seat: int, results: Masks | Flags) -> Masks:
        here = np.flatnonzero(ending.declarers == seat)
        return results[here, ending.levels[here]].astype(np.int64)

    contracts = at_the_end(view.seat, outlooks[view.seat].contracts)
    others = {s: at_the_end(s, each.made) for s, each in outlooks.items() if s != view.seat}
    played = sum(map(len, others.values()))
    return BidOutlook(
        declares=len(contracts) / len(ending.levels),
        writes_off=float((contracts == 0).sum() / max(len(contracts), 1)),
        contract=int(np.bincount(contracts, contracts > 0, minlength=1).argmax()),
        rival=max(others, key=lambda seat: len(others[seat])) if played else None,
        rival_makes=float(sum(made.sum() for made in others.values()) / max(played, 1)),
    )
