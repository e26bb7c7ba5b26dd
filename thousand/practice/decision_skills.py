"""Which of the course's skills a decision calls on. The names are those of `teaching.skills`."""

from __future__ import annotations

from thousand.engine.actions import Action
from thousand.engine.marriages import CARDS_OF, marriages_in
from thousand.engine.phases.announcing import name_in
from thousand.engine.view import View

LAST_TRICKS = 3

_BY_PHASE = {"talon": "talon", "exchange": "gifts", "announcing": "marriages"}


def skill_of(view: View, made: Action, best: Action) -> str:
    """The skill that a decision tests, given the move that was made and the best one."""
    if view.phase == "play":
        return _skill_in_play(view, made, best)
    if view.phase in ("auction", "contract") and view.standing.anyone_is_held(view.rules):
        return "barrel-tactics"
    # What is left, from a bid to a contra or a redeal, turns on how strong the hand is.
    return _BY_PHASE.get(view.phase or "", "hand-value")


def _skill_in_play(view: View, made: Action, best: Action) -> str:
    if _marriage_announced(made) != _marriage_announced(best) or (
        _splits_marriage(view, made) and not _splits_marriage(view, best)
    ):
        return "marriages"
    side, contract = view.standing.side, view.contract
    if contract and side(contract.declarer) != side(view.seat):
        return "defence"
    return "endings" if len(view.hand) <= LAST_TRICKS else "counting"


def _marriage_announced(action: Action) -> str:
    return name_in(action) if action.verb in ("marry", "announce") else ""


def _splits_marriage(view: View, action: Action) -> bool:
    """Whether the action plays away part of a marriage that could still be announced."""
    contract, announced = view.contract, {marriage.name for marriage in view.marriages}
    if contract is None or contract.named == "mizere" or action.verb != "play":
        return False
    if view.rules.marriages.announce == "before-play":
        return False
    held = set(marriages_in(view.hand, view.rules)) - announced
    return any(action.card in CARDS_OF[name] for name in held)
