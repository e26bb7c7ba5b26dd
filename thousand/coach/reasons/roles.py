"""Naming another player together with the part that they play in the deal."""

from __future__ import annotations

from thousand.engine.view import View
from thousand.policy.sides import is_ours
from thousand.text.phrases import Phrase, Reason, Who

PARTNER = Phrase("role-partner", "{who} (your partner)")
DEFENDER = Phrase("role-defender", "{who} (also defending)")
SOME_OPPONENT = Phrase("role-opponent", "an opponent")


def player(view: View, seat: int | None) -> Reason | Who:
    """Another seat as a reason names it, saying if it is on this one's side of the contract.

    `None` is an opponent who is not always the same.
    """
    if seat is None:
        return SOME_OPPONENT()
    if is_ours(view, seat):
        return PARTNER(who=Who(seat))
    declarer, side = view.contract.declarer if view.contract else seat, view.standing.side
    defends = view.phase == "play" and side(declarer) not in (side(seat), side(view.seat))
    return DEFENDER(who=Who(seat)) if defends else Who(seat)
