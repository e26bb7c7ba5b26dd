"""What a drill on bids and contracts says about the course's count of the hand."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.engine.actions import PASS, Action
from thousand.engine.view import View
from thousand.teaching.hand_limit import limit_in, method_move
from thousand.text.phrases import Phrase, Reason, Who

LIMIT = Phrase("drill-limit", "With the talon, your limit is {limit}.")
LIMIT_WITH_BOMBA = Phrase(
    "drill-limit-with-bomba", "With the talon and your free bomba, your limit is {limit}."
)
CAN_AFFORD = Phrase("drill-can-afford", "Count again: your limit is high enough for a bid.")
OVER_LIMIT = Phrase("drill-over-limit", "Count again: {number} is above your limit.")
RIVAL_NEAR = Phrase(
    "drill-count-misses-rival",
    "The count suggests that, but it ignores that {who} needs only {points} more to win.",
)
ON_BARREL = Phrase(
    "drill-count-misses-barrel",
    "The count suggests that, but it ignores the barrel, where you need {points} in one deal.",
)
LOCKED = Phrase(
    "drill-count-misses-lock",
    "The count suggests that, but it ignores that you need only {points} more to win, "
    "and gain only as declarer.",
)
BELOW_BARREL = Phrase(
    "drill-count-misses-gap",
    "The count suggests that, but it ignores that you are {points} short of the barrel, "
    "and {to_win} short of winning.",
)
NEAR = Phrase(
    "drill-count-misses-total",
    "The count suggests that, but it ignores that you need only {points} more to win.",
)


def counted_moves(view: View, shown: Sequence[Action]) -> set[Action]:
    """The moves on offer that the count may lead to: the method's, and any contract nearest it."""
    if view.phase == "auction":
        return {method_move(view, shown)}
    gaps = {action: abs(action.number - limit_in(view)) for action in shown}
    return {method_move(view, shown), *(a for a in shown if gaps[a] == min(gaps.values()))}


def limit_remarks(view: View, right: Action, wrong: Action) -> dict[Action, Reason]:
    """What to say of the limit after a bid and after a pass, if the count gives the right one."""
    rules = view.rules
    remarks = {wrong: CAN_AFFORD() if wrong == PASS else OVER_LIMIT(number=wrong.number)}
    if rules.layout.raises:
        is_free = rules.talon.write_off == "bomba" and not view.standing.of(view.seat).write_offs
        remarks[right] = (LIMIT_WITH_BOMBA if is_free else LIMIT)(limit=limit_in(view))
    return remarks


def why_count_misleads(view: View) -> Reason:
    """What the count leaves out, when one side is near the finish."""
    rules, account = view.rules, view.standing.of
    leader = max([view.seat, *range(rules.layout.seats)], key=lambda seat: account(seat).total)
    total = account(leader).total
    to_win = rules.game.target - total
    if leader != view.seat:
        return RIVAL_NEAR(who=Who(leader), points=to_win)
    if account(leader).on_barrel:
        return ON_BARREL(points=to_win)
    if rules.game.lock and total >= rules.game.lock:
        return LOCKED(points=to_win)
    if rules.barrel.at and total < rules.barrel.at:
        return BELOW_BARREL(points=rules.barrel.at - total, to_win=to_win)
    return NEAR(points=to_win)
