"""Whether to take a redeal that the rules offer, and which talon to take."""

from __future__ import annotations

from thousand.engine.actions import KEEP, REDEAL, Action
from thousand.engine.marriages import marriages_in
from thousand.engine.view import View
from thousand.policy.forecast import appraiser
from thousand.policy.outlook import outlook_before_talon

WORTH_PLAYING = 0.65


def redeal_or_keep(view: View) -> Action:
    contract = view.contract
    if contract is None:
        return _judge_the_hand(view)
    if contract.named:
        return KEEP
    return KEEP if outlook_before_talon(view).chance(contract.bid) >= WORTH_PLAYING else REDEAL


def _judge_the_hand(view: View) -> Action:
    good = marriages_in(view.hand, view.rules) or appraiser(view).of(view.hand).top_tricks > 1
    return KEEP if good else REDEAL


def take_a_talon(view: View) -> Action:
    if not all(view.talons):
        return view.actions[0]
    valuer = appraiser(view)
    sign = -1 if view.contract and view.contract.named == "mizere" else 1
    return max(
        view.actions, key=lambda a: sign * valuer.of(view.hand.plus(view.talons[a.number])).points
    )
