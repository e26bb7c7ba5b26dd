"""Valuing any decision under any rules, by letting the rules of thumb play each layout out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np

from thousand.coach.layouts import Layouts
from thousand.coach.lines import lines_of_deals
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


def played_out(deal: Deal, script: Iterable[Action]) -> Deal:
    """The finished deal after a script of actions.

    Wherever the script's next action is not legal, the rules of thumb choose. Each seat then goes
    by its own view, so nobody sees another's cards.
    """
    coming = list(script)
    while deal.phase:
        legal = flow.legal_actions(deal)
        if coming and coming[0] in legal:
            action = coming.pop(0)
        else:
            action = legal[0] if len(legal) == 1 else suggest(view_of(deal, deal.phase.turn, legal))
        deal = flow.act(deal, action)
    return deal


def try_by_playouts(view: View, layouts: Layouts, count: int, actions: Sequence[Action]) -> Trials:
    """The trials of these actions, on up to `count` layouts."""
    # Talons that are all face down differ in nothing but their number, so one stands for all.
    alike = view.phase == "talon" and not any(view.talons)
    sample, deals = layouts.playable(count)
    ends = [
        [played_out(deal, [action]) for action in actions[: 1 if alike else None]] for deal in deals
    ]
    ends = [row * len(actions) for row in ends] if alike else ends
    outcomes = [outcome_of(end) for row in ends for end in row]
    worth = stakes_at(view.rules, view.standing).of_all(outcomes)[
        ..., view.standing.side(view.seat)
    ]
    made = np.array(
        [settle(view.rules, view.standing, each).made for each in outcomes], dtype=float
    )
    shape = len(deals), len(actions)
    return Trials(
        "playouts",
        layouts,
        sample,
        worth.reshape(*shape, -1),
        made.reshape(shape),
        lines=lines_of_deals(ends),
    )
