"""Valuing a declarer's gifts, giving up and contract.

The estimator values every plan. The likeliest are then searched on sampled layouts as well, and
the two opinions together predict better than either.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from thousand.coach.bits import Floats, mask_of
from thousand.coach.calibration import calibration, log_odds, recentred, with_log_odds
from thousand.coach.estimator import Estimator, Prospects, points_needed
from thousand.coach.layouts import Layouts
from thousand.coach.outcomes import shared_evenly, worth_of_playing
from thousand.coach.search_before_play import Plan, open_points
from thousand.coach.trials import Trials
from thousand.coach.worth import stakes_at
from thousand.engine.actions import WRITE_OFF, Action
from thousand.engine.cards import DECK, Cards
from thousand.engine.deal import Ending
from thousand.engine.outcome import Outcome
from thousand.engine.view import View

PLANS_SEARCHED = 6
LAYOUTS = {"exchange": 40, "contract": 128}
DOUBT, DOUBT_UNSEARCHED = 6.0, 12.0
"""The allowance, in points, for the estimator's own error, with a search and without."""


class PlanValues(NamedTuple):
    """The worth of each plan, and its chance of making the contract.

    The arrays are indexed by layout, plan and contract. `worth` has a last axis as in `Trials`.
    """

    worth: Floats
    chances: Floats
    weights: Floats
    draws: int
    doubt: Floats
    """The allowance for the estimator's error, for each plan."""


def _given_and_safe(view: View, parted: Sequence[Action]) -> tuple[int, int]:
    """The cards that go to opponents, and those that do not."""
    side = view.standing.side
    every = mask_of(action.card for action in parted if action.card)
    given = mask_of(
        a.card for a in parted if a.card and a.verb == "give" and side(a.number) != side(view.seat)
    )
    return given, every & ~given


def _gifts_and_discards(view: View) -> list[Action]:
    return [move.action for move in view.moves if move.action.verb in ("give", "discard")]


def _plans(view: View) -> list[Plan]:
    """Every way to finish the exchange."""
    if view.phase == "contract":
        return [()]
    offers = [action for action in view.actions if action.card]
    aims = list(dict.fromkeys(action._replace(card=None) for action in offers))
    discarded = sum(action.verb == "discard" for action in _gifts_and_discards(view))
    aims += [Action("discard")] * (view.rules.layout.discards - discarded - 1)
    cards = dict.fromkeys(action.card for action in offers)
    return [
        tuple(aim._replace(card=card) for aim, card in zip(aims, chosen, strict=True))
        for chosen in permutations(cards, len(aims))
    ]


def estimate_plans(view: View, plans: Sequence[Plan], numbers: Sequence[int]) -> Prospects:
    """The estimator's prospects for the hand that each plan leaves.

    A spare card that is still to come is averaged over.
    """
    to_come = view.rules.layout.spare
    spares = DECK.without(*view.hand, *view.talon) if to_come else Cards()
    extras = [mask_of([card]) for card in spares] or [0]
    piles = [_given_and_safe(view, [*_gifts_and_discards(view), *plan]) for plan in plans]
    held = mask_of(view.hand)
    hands = np.array([(held & ~(a | b) | extra, a, b) for a, b in piles for extra in extras])
    each = Estimator(view).declaring(view.seat, hands[:, 0], hands[:, 1], hands[:, 2], numbers)
    return Prospects(
        each.chances.reshape(len(plans), len(extras), -1).mean(axis=1),
        each.defence.reshape(len(plans), len(extras)).mean(axis=1),
    )


def _value_plans(
    view: View, plans: Sequence[Plan], numbers: Sequence[int], effort: int
) -> PlanValues:
    assert view.contract is not None
    stakes, side = stakes_at(view.rules, view.standing), view.standing.side(view.seat)
    prospects = estimate_plans(view, plans, numbers)
    defence, ends = shared_evenly(stakes, view.seat, prospects), np.zeros_like(prospects.chances)
    failed, made = (
        worth_of_playing(stakes, view.contract, numbers, ends + end, defence)[..., side]
        for end in (0, 1)
    )

    def worth(chances: Floats) -> Floats:
        return failed + chances[..., None] * (made - failed)

    chances, doubt = (
        calibration(view.rules).own.of(prospects.chances),
        np.full(len(plans), DOUBT_UNSEARCHED),
    )
    first_look = worth(chances)[..., 0].max(axis=1)
    likeliest = np.argsort(-first_look, kind="stable")[:PLANS_SEARCHED]
    sample = Layouts(view, effort).sample(LAYOUTS[view.phase or ""] * effort)
    points = open_points(sample.deals, [plans[n] for n in likeliest])
    if points is None:
        return PlanValues(worth(chances[None]), chances[None], np.ones(1), 0, doubt)

    blend, needed = calibration(view.rules).ready, [points_needed(n, view.rules) for n in numbers]
    surplus = (points[..., None] - needed).astype(float)
    searched, always = blend.of_layouts(surplus), surplus.min(axis=0) >= 0
    mean = blend.of_means(prospects.chances[likeliest], searched.mean(axis=0), always)
    searched = recentred(mean, searched, sample.weights, blend.search)
    # What the search found for the likeliest plans is carried over to the others.
    shift = np.minimum(log_odds(mean) - log_odds(chances[likeliest]), 0).mean(axis=0)
    by_layout = np.repeat(
        with_log_odds(chances, log_odds(chances) + shift)[None], len(points), axis=0
    )
    by_layout[:, likeliest], doubt[likeliest] = searched, DOUBT
    return PlanValues(worth(by_layout), by_layout, sample.weights, sample.draws, doubt)


def try_contracts(view: View, effort: int) -> Trials:
    """The trials of each contract that the declarer may name."""
    found = _value_plans(view, _plans(view), [action.number for action in view.actions], effort)
    worth, chances = found.worth[:, 0], found.chances[:, 0]
    return Trials("estimated", found.weights, worth, chances, found.draws, found.doubt[0])


def try_exchange(view: View, effort: int) -> Trials:
    """The trials of each gift, discard and way of giving up.

    A card is worth the best plan that it is part of, played for that plan's best contract.
    """
    contract, rules, plans = view.contract, view.rules, _plans(view)
    assert contract is not None
    higher = [number for number in rules.ladder if number > contract.bid and rules.layout.raises]
    found = _value_plans(view, plans, [contract.bid, *higher], effort)
    means = found.worth[..., 0].mean(axis=0)
    table = np.full((len(found.weights), len(view.actions), 4), np.nan)
    doubt = np.zeros(len(view.actions))
    for column, action in enumerate(view.actions):
        if action.card:
            using = (n for n, plan in enumerate(plans) if action in plan)
            best = max(using, key=lambda n: means[n].max())
            level = means[best].argmax()
            table[:, column, :3] = found.worth[:, best, level]
            table[:, column, 3], doubt[column] = found.chances[:, best, level], found.doubt[best]
        else:
            ending = Ending.WRITTEN_OFF if action == WRITE_OFF else Ending.BOUGHT_BACK
            known = stakes_at(rules, view.standing).of(Outcome(ending, contract))
            table[:, column, :3] = known[:, view.standing.side(view.seat)]
    return Trials("estimated", found.weights, table[..., :3], table[..., 3], found.draws, doubt)
