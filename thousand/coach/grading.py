"""Grading a move by the points that it loses beyond the margin of error."""

from __future__ import annotations

from thousand.coach.advice import LEAST_LOSS, Advice, Grade, Label, Option
from thousand.coach.advising import advise, legal, view_in
from thousand.engine.actions import Action
from thousand.engine.view import View
from thousand.positions import Position

FAULTS: dict[Label, float] = {"blunder": 40, "mistake": 12, "doubtful": LEAST_LOSS}
"""The least loss, beyond its margin, that earns each label."""
MORE_POINTS, MORE_CHANCE = 1.0, 0.02


def grade(view: View | Position, action: Action | str) -> Grade:
    view = view_in(view)
    action, advice = legal(view, action), advise(view)
    return Grade(label_of(view, advice, action), advice.option(action), advice)


def label_of(view: View, advice: Advice, action: Action) -> Label:
    option = advice.option(action)
    if len(advice.options) == 1:
        return "forced"
    if option.loss == 0:
        return "best"
    if _serves_a_defenders_other_aim(view, option, advice.options[0]):
        return "fine"
    sure = option.loss - option.loss_margin
    return next((label for label, least in FAULTS.items() if sure >= least), "fine")


def _serves_a_defenders_other_aim(view: View, option: Option, best: Option) -> bool:
    """Whether a defender's option beats the best in own points or in defeating the contract.

    Taking points and defeating the contract can pull apart, and either is a fair choice.
    """
    side, contract = view.standing.side, view.contract
    defends = view.phase == "play" and contract and side(contract.declarer) != side(view.seat)
    if not defends or option.chance is None or best.chance is None:
        return False
    return option.own > best.own + MORE_POINTS or option.chance < best.chance - MORE_CHANCE
