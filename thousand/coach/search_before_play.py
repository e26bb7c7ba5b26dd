"""Before play: the open-hand points of the hand that a plan would leave, on each layout."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.coach.bits import Masks
from thousand.engine import flow
from thousand.engine.actions import Action
from thousand.engine.deal import Deal
from thousand.solver import scope

Plan = tuple[Action, ...]


def at_first_lead(deal: Deal, plan: Plan) -> Deal:
    """The deal after a plan, taken on to its first lead.

    The stakes do not change the open-hand points, and every marriage is worth announcing.
    """
    for action in plan:
        deal = flow.act(deal, action)
    while deal.phase and not scope.in_play(deal):
        options = iter(deal.phase.candidates(deal))
        announcing = deal.phase.name == "announcing"
        deal = flow.act(deal, flow.legal_actions(deal)[-1] if announcing else next(options))
    return deal


def open_points(deals: Sequence[Deal], plans: Sequence[Plan]) -> Masks | None:
    """The declarer's open-hand points, with a row for each layout and a column for each plan.

    It is `None` if the search does not cover the deal.
    """
    if not scope.covers(at_first_lead(deals[0], plans[0])):
        return None
    from thousand.solver import compiled

    points, _nodes = compiled.values(
        [at_first_lead(deal, plan) for deal in deals for plan in plans]
    )
    return points.reshape(len(deals), len(plans))
