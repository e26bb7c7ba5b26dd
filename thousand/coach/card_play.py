"""Valuing a card: the open-hand search on each layout, tempered by the calibration."""

from __future__ import annotations

import numpy as np

from thousand.coach.advice import Method
from thousand.coach.bits import Floats, Masks
from thousand.coach.calibration import calibration, recentred
from thousand.coach.estimator import points_needed
from thousand.coach.layouts import Layouts, Sample
from thousand.coach.trials import Trials
from thousand.coach.worth import stakes_at
from thousand.engine.deal import Deal, Ending
from thousand.engine.marriages import pairs_in, value_of
from thousand.engine.outcome import Haul, Outcome
from thousand.engine.view import View
from thousand.solver import scope

LAYOUTS = 64
LAYOUTS_LATE = 96
LATE = 5
"""The most cards in hand at which the search is cheap enough for `LAYOUTS_LATE`."""
LAYOUTS_WITH_STOCK = {6: 10, 4: 32}
"""The number of layouts, by the size of the stock.

While any card may be played, the search is some fifty times dearer.
"""


def searchable(deal: Deal) -> bool:
    """Whether the compiled search can value this deal's cards.

    The search does not report which marriages a defender captured.
    """
    return scope.covers(deal) and deal.rules.marriages.capture_bonus is None


def layouts_for(view: View, effort: int = 1) -> Sample:
    count = LAYOUTS_LATE if len(view.hand) <= LATE else LAYOUTS
    count = LAYOUTS_WITH_STOCK.get(view.stock_size, count)
    return Layouts(view, effort).sample(count * effort)


def declarer_goal(view: View) -> int:
    """The unrounded points that the declarer needs in all."""
    assert view.contract is not None
    goal = view.rules.auction.minimum if view.contract.named else view.contract.value
    return points_needed(goal, view.rules)


def search(view: View, sample: Sample) -> Masks:
    """The final points and tricks under open-hand play, by layout, action and side."""
    from thousand.solver import compiled

    hauls = compiled.lines(sample.deals, view.actions)
    return np.stack([hauls[..., 0] + hauls[..., 1], hauls[..., 2]], axis=-1)


def in_doubt(view: View, sample: Sample) -> Floats:
    """1 for each layout in which the contract can still go either way, else 0."""
    assert view.contract is not None
    rules, side = view.rules, view.standing.side
    ours, goal = side(view.contract.declarer), declarer_goal(view)
    have = view.points(view.contract.declarer)
    free = rules.cards.total - sum(haul.card_points for haul in view.hauls)
    announced = {marriage.name for marriage in view.marriages}

    def most(deal: Deal) -> int:
        held = [hand.plus(deal.stock) for s, hand in enumerate(deal.hands) if side(s) == ours]
        pairs = {name for hand in held for name in pairs_in(hand)} - announced
        marriages = sum(value_of(name, rules, golden=view.golden) for name in pairs)
        return have + free + marriages + (rules.scoring.last_trick or 0)

    return np.array([have < goal <= most(deal) for deal in sample.deals], dtype=float)


def trials_of(view: View, sample: Sample, hauls: Masks) -> Trials:
    """The trials of each card, from the results of `search`."""
    assert view.contract is not None
    side, goal = view.standing.side, declarer_goal(view)
    ours, declarer = side(view.seat), side(view.contract.declarer)
    surplus = (hauls[:, :, declarer, 0] - goal).astype(float)
    curve = (
        calibration(view.rules).declaring if ours == declarer else calibration(view.rules).defending
    )
    chances = curve.of_layouts(surplus, in_doubt(view, sample)[:, None], len(view.hand))
    mean = curve.of_mean(sample.weights @ chances, surplus.min(axis=0) >= 0)
    chances = recentred(mean, chances, sample.weights, curve.slope)
    made, failed = (_worth(view, sample, hauls, made)[..., ours] for made in (True, False))
    mixed = chances[..., None] * made + (1 - chances[..., None]) * failed
    method: Method = "sampled" if sample.draws else "listed"
    return Trials(method, sample.weights, mixed, chances, sample.draws)


def _worth(view: View, sample: Sample, hauls: Masks, made: bool) -> Floats:
    """Each line's worth, with the declarer's points moved just far enough to make or to fail."""
    assert view.contract is not None
    rules, goal = view.rules, declarer_goal(view)
    declarer, unit = view.standing.side(view.contract.declarer), rules.scoring.round_to
    plain = hauls.copy()
    plain[..., 0] = (2 * plain[..., 0] + unit) // (2 * unit) * unit
    plain[..., 1] = plain[..., 1] > 0
    surplus = np.maximum(hauls[:, :, declarer, 0], goal) if rules.scoring.actual_points else goal
    plain[:, :, declarer, 0] = surplus if made else 0
    kinds, index = np.unique(plain.reshape(-1, rules.sides * 2), axis=0, return_inverse=True)
    stakes, talon = stakes_at(rules, view.standing), view.talon or sample.deals[0].talon
    outcomes = (
        Outcome(Ending.PLAYED, view.contract, tuple(map(Haul, kind[::2], kind[1::2])), talon)
        for kind in kinds.tolist()
    )
    worth = np.array([stakes.of(outcome) for outcome in outcomes])
    return worth[index.ravel()].reshape(*hauls.shape[:2], -1, rules.sides)
