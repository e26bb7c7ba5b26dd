"""Valuing a declarer's hand once it is ready to lead, and so its contract.

The estimator picks the contracts that are worth trying. Each is then played out on the
same layouts, and the two opinions together predict better than either.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from thousand.coach.bits import Flags, Floats, Masks
from thousand.coach.contract_worth import ContractWorth, contract_worth
from thousand.coach.layouts import Layouts, Sample
from thousand.coach.layouts.records import RecordMaker
from thousand.coach.lines import Lines, lines_of_records
from thousand.coach.trials import Trials
from thousand.coach.worth import VALUE
from thousand.engine.view import View
from thousand.solver.encoding import Records

LAYOUTS = 256
CONTRACTS_PLAYED = (-15, 0, 15, 40)
"""The contracts played out, from the estimator's choice. Any other counts as its nearest."""
ESTIMATE_SHARE = 0.35
"""The estimator's part in a chance. The rest is the playouts'."""
DOUBT = 3.0
"""The allowance, in points, for the difference between the learnt player and real ones."""


class Estimate(NamedTuple):
    """What the estimator makes of some hands that are ready to lead, by hand and level."""

    chances: Floats
    values: Floats
    """The declarer's expected value. It is minus infinity where the level may not be named."""
    possible: Flags
    """Whether the level is within the hand's marriages and all the card points."""


def estimate(maker: RecordMaker, table: ContractWorth, deals: Records) -> Estimate:
    """The estimate for each declarer's hand after the exchange."""
    rules, marriages = maker.view.rules, maker.held_marriages(deals)
    bonus = rules.scoring.last_trick or 0
    goals = table.goals - maker.four_aces(deals)[:, None] - bonus // 2
    chances, defence = maker.player.ready(deals, goals)
    alone = maker.view.rules.sides >= rules.layout.players and not rules.layout.stock
    possible = (table.goals <= rules.cards.total + bonus + marriages[:, None]) | (not alone)
    values = table.expected(chances * possible, defence)[..., VALUE]
    return Estimate(
        chances * possible, np.where(table.allowed(marriages), values, -np.inf), possible
    )


def play_out(maker: RecordMaker, declarer: int, deals: Records, contracts: Masks) -> Lines:
    """The lines of deals whose exchange is over, each played for its contract."""
    maker.play_for(deals, np.broadcast_to(contracts, deals.shape))
    maker.announce_early(deals)
    return lines_of_records(maker, declarer, maker.player.play(deals))


def chances_by_layout(table: ContractWorth, points: Masks, guess: Floats, sample: Sample) -> Floats:
    """Each layout's chance of each level, from the declarer's points when playing for it."""
    chances = (1 - ESTIMATE_SHARE) * (points >= table.goals) + ESTIMATE_SHARE * guess
    means = np.maximum(np.tensordot(sample.weights, chances, axes=1), 1e-12)
    falling: Floats = chances * np.minimum.accumulate(means, axis=-1) / means
    return falling


def try_contracts(view: View, effort: int) -> Trials:
    """The trials of each contract that the declarer may name."""
    layouts, table = Layouts(view, effort), contract_worth(view, view.seat)
    maker, sample = layouts.maker, layouts.sample(LAYOUTS * effort)
    deals = maker.vary(maker.with_talon(view.seat, sample.rows))
    levels = np.searchsorted(table.ladder, [action.number for action in view.actions])
    guess = estimate(maker, table, deals[:1])
    likely = levels[
        np.where(guess.chances[0, levels] > 0.05, guess.values[0, levels], -1e9).argmax()
    ]
    wanted = np.searchsorted(table.ladder, table.ladder[likely] + CONTRACTS_PLAYED)
    played = np.unique([levels[0], *wanted.clip(levels[0], levels[-1])])
    lines = play_out(
        maker, view.seat, np.repeat(deals[:, None], len(played), 1), table.ladder[played]
    )
    nearest = abs(table.ladder[:, None] - table.ladder[played]).argmin(axis=1)
    chances = chances_by_layout(
        table, lines.points[:, nearest, table.side], guess.chances[0], sample
    )
    worth = table.played(table.side, lines.points, lines.tricks, chances[:, None])
    made = (sample.weights @ chances[:, levels]).clip(0, 1)
    return Trials(
        "estimated",
        layouts,
        sample,
        worth[:, nearest[levels], levels],
        chances[:, levels],
        # A contract that is all but decided leaves the players little to differ in.
        DOUBT * np.minimum(4 * np.sqrt(made * (1 - made)), 1),
        settled=~guess.possible[0, levels],
        lines=Lines(*(array[:, nearest[levels]] for array in lines)),
    )
