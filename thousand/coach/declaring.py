"""Valuing a declarer's gifts, giving up and contract.

The estimator picks the plans and contracts that are worth trying. Each is then played out on the
same layouts, and the two opinions together predict better than either.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from thousand.coach.bits import Flags, Floats, Masks
from thousand.coach.contract_worth import ContractWorth, contract_worth
from thousand.coach.layouts import Layouts, Sample
from thousand.coach.layouts.records import RecordMaker
from thousand.coach.lines import Lines, lines_of_records
from thousand.coach.trials import Trials
from thousand.coach.worth import VALUE
from thousand.engine.actions import WRITE_OFF, Action
from thousand.engine.deal import Ending
from thousand.engine.outcome import Outcome
from thousand.engine.view import View
from thousand.solver.encoding import Records

EXCHANGE_LAYOUTS, CONTRACT_LAYOUTS = 160, 256
CONTRACTS_PLAYED = (-15, 0, 15, 40)
"""The contracts played out, from the estimator's choice. Any other counts as its nearest."""
ESTIMATE_SHARE = 0.35
"""The estimator's part in a chance. The rest is the playouts'."""
DOUBT = 3.0
"""The allowance, in points, for the difference between the learnt player and real ones."""

Plan = tuple[Action, ...]
"""The gifts and discards that finish an exchange."""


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


def _chances(table: ContractWorth, points: Masks, guess: Floats, sample: Sample) -> Floats:
    """Each layout's chance of each level, from the declarer's points when playing for it."""
    chances = (1 - ESTIMATE_SHARE) * (points >= table.goals) + ESTIMATE_SHARE * guess
    means = np.maximum(np.tensordot(sample.weights, chances, axes=1), 1e-12)
    falling: Floats = chances * np.minimum.accumulate(means, axis=-1) / means
    return falling


def try_contracts(view: View, effort: int) -> Trials:
    """The trials of each contract that the declarer may name."""
    layouts, table = Layouts(view, effort), contract_worth(view, view.seat)
    maker, sample = layouts.maker, layouts.sample(CONTRACT_LAYOUTS * effort)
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
    chances = _chances(table, lines.points[:, nearest, table.side], guess.chances[0], sample)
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


def _plans(view: View) -> list[Plan]:
    """Every way to finish the exchange."""
    offers = [action for action in view.actions if action.card]
    aims = list(dict.fromkeys(action._replace(card=None) for action in offers))
    discarded = sum(move.action.verb == "discard" for move in view.moves)
    aims += [Action("discard")] * (view.rules.layout.discards - discarded - 1)
    cards = dict.fromkeys(action.card for action in offers)
    plans = (
        tuple(aim._replace(card=card) for aim, card in zip(aims, chosen, strict=True))
        for chosen in permutations(cards, len(aims))
    )
    return list({frozenset(plan): plan for plan in plans}.values())


def _after_plans(maker: RecordMaker, deals: Records, plans: Sequence[Plan]) -> Records:
    """The deals after each plan, by layout and plan."""
    after, numbers = np.repeat(deals[:, None], len(plans), axis=1), maker.player.encoder.numbers
    two_discards = maker.view.rules.layout.discards > 1
    for index, aim in enumerate(plans[0]):
        place = index - len(plans[0]) if two_discards else maker.place_of(aim.value)
        after["parted"][..., place] = [numbers[plan[index].card or ""] for plan in plans]
    return after


def try_exchange(view: View, effort: int) -> Trials:
    """The trials of each gift, discard and way of giving up.

    A card is worth the best plan that it is part of, played out for that plan's best contract.
    """
    assert view.contract is not None
    layouts, table, plans = Layouts(view, effort), contract_worth(view, view.seat), _plans(view)
    maker, sample = layouts.maker, layouts.sample(EXCHANGE_LAYOUTS * effort)
    deals = maker.vary(maker.with_talon(view.seat, sample.rows))
    bid = table.level_of(view.contract.bid)
    guess = estimate(maker, table, _after_plans(maker, deals[:1], plans)[0])
    open_to = (
        np.isfinite(guess.values) & (table.ladder > view.contract.bid) & view.rules.layout.raises
    )
    open_to[:, bid] = True
    values = np.where(open_to, np.nan_to_num(guess.values, neginf=-1e6), -np.inf)
    promise = values.max(axis=1)
    best_plan = {
        action: max((n for n, plan in enumerate(plans) if action in plan), key=promise.__getitem__)
        for action in view.actions
        if action.card
    }
    chosen = list(dict.fromkeys(best_plan.values()))
    tried = _after_plans(maker, deals, [plans[n] for n in chosen])
    lines = play_out(maker, view.seat, tried, table.ladder[values[chosen].argmax(axis=1)])
    points = lines.points[..., table.side, None]
    # Where a spare card is still to come, the estimate is of one layout's hand, and of no use.
    guessed = points >= table.goals if view.rules.layout.spare else guess.chances[chosen]
    chances = _chances(table, points, guessed, sample)
    worth = table.played(table.side, lines.points, lines.tricks, chances)
    means = np.tensordot(sample.weights, worth[..., VALUE], axes=1)
    levels = np.where(open_to[chosen], means, -np.inf).argmax(axis=1)

    columns = [chosen.index(best_plan.get(action, chosen[0])) for action in view.actions]
    worth, chances = worth[:, columns, levels[columns]], chances[:, columns, levels[columns]]
    sequels = []
    for column, action in enumerate(view.actions):
        if action.card:
            contract = Action("contract", None, int(table.ladder[levels[columns[column]]]))
            sequels.append(
                (*(each for each in plans[best_plan[action]] if each != action), contract)
            )
        else:
            ending = Ending.WRITTEN_OFF if action == WRITE_OFF else Ending.BOUGHT_BACK
            worth[:, column] = table.stakes.of(Outcome(ending, view.contract))[:, table.side]
            chances[:, column] = np.nan
            sequels.append(())
    doubt = np.array([DOUBT if action.card else 0 for action in view.actions])
    lines = Lines(*(array[:, columns] for array in lines))
    return Trials("estimated", layouts, sample, worth, chances, doubt, lines=lines, sequels=sequels)
