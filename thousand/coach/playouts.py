"""Valuing any decision under any rules, by letting the rules of thumb play each layout out."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from thousand.coach.layouts import Sample
from thousand.coach.trials import Trials
from thousand.coach.worth import stakes_at
from thousand.engine import flow
from thousand.engine.actions import Action
from thousand.engine.deal import Deal
from thousand.engine.outcome import outcome_of
from thousand.engine.scoring import settle
from thousand.engine.view import View, view_of
from thousand.policy import suggest

PLAYOUTS = 160
"""How many playouts to aim for, over all the options of one decision."""
FEWEST_LAYOUTS, MOST_LAYOUTS = 12, 64


def layouts_wanted(options: int) -> int:
    return max(FEWEST_LAYOUTS, min(MOST_LAYOUTS, PLAYOUTS // options))


def played_out(deal: Deal, action: Action) -> Deal:
    """The finished deal after an action, with the rules of thumb playing on.

    Each seat goes by its own view, so nobody in a playout sees another's cards.
    """
    deal = flow.act(deal, action)
    while deal.phase:
        legal = flow.legal_actions(deal)
        forced = len(legal) == 1
        deal = flow.act(
            deal, legal[0] if forced else suggest(view_of(deal, deal.phase.turn, legal))
        )
    return deal


def try_by_playouts(view: View, sample: Sample, actions: Sequence[Action]) -> Trials:
    stakes, side = stakes_at(view.rules, view.standing), view.standing.side(view.seat)
    results = np.zeros((len(sample.deals), len(actions), 4))
    # Talons that are all face down differ in nothing but their number, so one stands for all.
    alike = view.phase == "talon" and not any(view.talons)
    for row, deal in enumerate(sample.deals):
        for column, action in enumerate(actions[:1] if alike else actions):
            outcome = outcome_of(played_out(deal, action))
            made = settle(view.rules, view.standing, outcome).made
            results[row, column:] = *stakes.of(outcome)[:, side], np.nan if made is None else made
    return Trials("playouts", sample.weights, results[..., :3], results[..., 3], sample.draws)
