"""Valuing a declarer's gifts, discards and giving up.

A card is worth the best plan that it is part of, played out for that plan's best contract. The
estimator proposes each card's partner, and no card is graded on an estimate alone.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from thousand.coach.bits import Floats
from thousand.coach.contract_worth import contract_worth
from thousand.coach.declaring import DOUBT, chances_by_layout, estimate, play_out
from thousand.coach.layouts import Layouts
from thousand.coach.layouts.records import RecordMaker
from thousand.coach.lines import Lines
from thousand.coach.trials import Trials
from thousand.coach.worth import VALUE
from thousand.engine.actions import WRITE_OFF, Action
from thousand.engine.deal import Ending
from thousand.engine.outcome import Outcome
from thousand.engine.view import View
from thousand.solver.encoding import Records

LAYOUTS = 160
SECOND_LOOK = (3.0, 40.0)
"""The losses between which a card is tried again, with its partner from the best plan."""

Plan = tuple[Action, ...]
"""The gifts and discards that finish an exchange."""


class PlayedPlan(NamedTuple):
    """One plan's results on each layout, at its best contract."""

    value: float
    contract: int
    worth: Floats
    chances: Floats
    lines: Lines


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
        after["parted"][..., place] = [
            numbers[card] for plan in plans if (card := plan[index].card)
        ]
    return after


class PlanTrials:
    """A view's plans, with the estimate of each and the results of those that have been played."""

    def __init__(self, view: View, effort: int) -> None:
        assert view.contract is not None
        self.view, self.plans, self.layouts = view, _plans(view), Layouts(view, effort)
        self.table, maker = contract_worth(view, view.seat), self.layouts.maker
        self.sample = self.layouts.sample(LAYOUTS * effort)
        self._deals = maker.vary(maker.with_talon(view.seat, self.sample.rows))
        self._guess = estimate(
            maker, self.table, _after_plans(maker, self._deals[:1], self.plans)[0]
        )
        higher = (self.table.ladder > view.contract.bid) & view.rules.layout.raises
        self._open = np.isfinite(self._guess.values) & higher | (
            self.table.ladder == view.contract.bid
        )
        self._promise = np.where(self._open, self._guess.values.clip(-1e6), -np.inf)
        self.played: dict[int, PlayedPlan] = {}
        """The results, by the index of the plan."""

    def likeliest_with(self, *actions: Action) -> list[int]:
        """The plan with these actions that the estimator likes best, if there is one."""
        found = [n for n, plan in enumerate(self.plans) if set(actions) <= set(plan)]
        return sorted(found, key=lambda n: -self._promise[n].max())[:1]

    def play(self, wanted: Sequence[int]) -> None:
        """Play those plans out, unless they have been."""
        new = [n for n in dict.fromkeys(wanted) if n not in self.played]
        if not new:
            return
        view, table, maker = self.view, self.table, self.layouts.maker
        tried = _after_plans(maker, self._deals, [self.plans[n] for n in new])
        lines = play_out(maker, view.seat, tried, table.ladder[self._promise[new].argmax(axis=1)])
        points = lines.points[..., table.side, None]
        # Where a spare card is still to come, the estimate is of one layout's hand, and of no use.
        reached = (points >= table.goals).astype(np.float64)
        guessed = reached if view.rules.layout.spare else self._guess.chances[new]
        chances = chances_by_layout(table, points, guessed, self.sample)
        worth = table.played(table.side, lines.points, lines.tricks, chances)
        means = np.where(
            self._open[new], np.tensordot(self.sample.weights, worth[..., VALUE], 1), -np.inf
        )
        for column, (plan, level) in enumerate(zip(new, means.argmax(axis=1), strict=True)):
            self.played[plan] = PlayedPlan(
                means[column, level],
                int(table.ladder[level]),
                worth[:, column, level],
                chances[:, column, level],
                lines.column(column),
            )

    def best_with(self, *actions: Action) -> int:
        """Of the plans with these actions that have been played, the one that did best."""
        found = (n for n in self.played if set(actions) <= set(self.plans[n]))
        return max(found, key=lambda n: self.played[n].value)


def try_exchange(view: View, effort: int) -> Trials:
    """The trials of each gift, discard and way of giving up."""
    plans, offers = PlanTrials(view, effort), [action for action in view.actions if action.card]
    plans.play([n for action in offers for n in plans.likeliest_with(action)])
    best, (least, most) = plans.best_with(), SECOND_LOOK
    losses = {a: plans.played[best].value - plans.played[plans.best_with(a)].value for a in offers}
    doubtful = [action for action in offers if least < losses[action] < most]
    plans.play([n for a in doubtful for b in plans.plans[best] for n in plans.likeliest_with(a, b)])

    worth, chances, lines, sequels = [], [], [], []
    for action in view.actions:
        plan = plans.best_with(action) if action.card else best
        played, rest = plans.played[plan], (a for a in plans.plans[plan] if a != action)
        lines.append(played.lines)
        if action.card:
            worth.append(played.worth)
            chances.append(played.chances)
            sequels.append((*rest, Action("contract", None, played.contract)))
        else:
            ending = Ending.WRITTEN_OFF if action == WRITE_OFF else Ending.BOUGHT_BACK
            known = plans.table.stakes.of(Outcome(ending, view.contract))[:, plans.table.side]
            worth.append(np.broadcast_to(known, played.worth.shape))
            chances.append(np.full_like(played.chances, np.nan))
            sequels.append(())
    return Trials(
        "estimated",
        plans.layouts,
        plans.sample,
        np.stack(worth, axis=1),
        np.stack(chances, axis=1),
        doubt=np.array([DOUBT if action.card else 0 for action in view.actions]),
        lines=Lines(*(np.stack(arrays, axis=1) for arrays in zip(*lines, strict=True))),
        sequels=sequels,
    )
