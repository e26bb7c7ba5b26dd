"""Naming another player together with the part that they play in the deal."""

from __future__ import annotations

from thousand.engine.view import View
from thousand.policy.sides import is_ours
from thousand.text.phrases import Phrase, Reason, Who

PARTNER = Phrase("role-partner", "{who} (your partner)")
DECLARER = Phrase("role-declarer", "{who} (the declarer)")
DEFENDER = Phrase("role-defender", "{who} (also defending)")


def player(view: View, seat: int) -> Reason | Who:
    """Another seat as a reason names it: as partner, declarer or fellow defender, if it is one."""
    who, contract, side = Who(seat), view.contract, view.standing.side
    if is_ours(view, seat):
        return PARTNER(who=who)
    if contract is None or is_ours(view, contract.declarer):
        return who
    if seat == contract.declarer:
        return DECLARER(who=who)
    return who if side(seat) == side(contract.declarer) else DEFENDER(who=who)
