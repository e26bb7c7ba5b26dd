"""Grading a move by the points that it loses beyond the margin of error."""

from __future__ import annotations

from thousand.coach.advice import Advice, Grade, Label, Option
from thousand.coach.advising import advise
from thousand.coach.reasons.by_phase import NOT_AN_OPTION
from thousand.engine.actions import Action, IllegalAction, parse_action
from thousand.engine.view import View

FAULTS: dict[Label, float] = {"blunder": 40, "mistake": 12, "doubtful": 3}
"""The least loss, beyond its margin, that earns each label."""
MORE_POINTS, MORE_CHANCE = 1.0, 0.02
GAME_AT_STAKE = 0.05
"""The least chance of winning the game at which a deal is not just played for points."""


def grade(view: View, action: Action | str) -> Grade:
    action = parse_action(action) if isinstance(action, str) else action
    if action not in view.actions:
        raise IllegalAction(NOT_AN_OPTION(action=str(action)))
    advice = advise(view)
    return Grade(label_of(view, advice, action), advice.option(action), advice)


def label_of(view: View, advice: Advice, action: Action) -> Label:
    option = advice.option(action)
    if len(advice.options) == 1:
        return "forced"
    if option.loss == 0:
        return "best"
    best = advice.options[0]
    wins_as_often = option.wins_now >= best.wins_now >= GAME_AT_STAKE
    if wins_as_often or _serves_a_defenders_other_aim(view, option, best):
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
