"""A teacher's changes to a plan. Each gives a new plan; one that no longer fits does nothing."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate

from thousand.classroom.plan import Plan, PlanItem
from thousand.classroom.plan_presets import make_item
from thousand.teaching.course_rules import has_whole_course
from thousand.text.phrases import Phrase, Problem
from thousand.variants.rule_set import RuleSet

MOST_ITEMS = 100

TOO_MANY = Phrase("plan-too-long", "A plan can have {most} parts at most.")


def with_items(plan: Plan, items: Iterable[PlanItem]) -> Plan:
    """The plan with these items in place of its own, in the order of their evenings."""
    in_order = tuple(sorted(items, key=lambda item: item.evening))
    if len(in_order) > MOST_ITEMS:
        raise Problem(TOO_MANY(most=MOST_ITEMS))
    return plan.model_copy(update={"items": in_order})


def add_item(plan: Plan, item: PlanItem) -> Plan:
    """The plan with an item added at the end of its evening, but before the goodbyes."""
    items = [each for each in plan.items if each.evening == item.evening]
    goodbye = items[-1] if items and items[-1].ready in ("farewell", "until-next-time") else None
    at = plan.items.index(goodbye) if goodbye else len(plan.items)
    return with_items(plan, [*plan.items[:at], item, *plan.items[at:]])


def drop_item(plan: Plan, item_id: str) -> Plan:
    return with_items(plan, (each for each in plan.items if each.id != item_id))


def edit_item(plan: Plan, item_id: str, **changes: object) -> Plan:
    return with_items(
        plan, (e.model_copy(update=changes) if e.id == item_id else e for e in plan.items)
    )


def move_item(plan: Plan, item_id: str, step: int) -> Plan:
    """The plan with an item one place earlier or later.

    From the edge of an evening, it moves into the neighbouring evening.
    """
    items, item = list(plan.items), plan.item(item_id)
    if item is None or (to := items.index(item) + step) not in range(len(items)):
        return plan
    if items[to].evening != item.evening:
        return edit_item(plan, item_id, evening=items[to].evening)
    items[to - step], items[to] = items[to], item
    return with_items(plan, items)


def with_rules(plan: Plan, rule_set: RuleSet) -> Plan:
    """The plan under other rules.

    Rules that have no course of their own need a part on what differs from the nearest.
    """
    plan = plan.model_copy(update={"rules": rule_set.shared_key})
    items = plan.items
    if has_whole_course(rule_set.rules):
        return with_items(plan, (each for each in items if each.kind != "differences"))
    if any(each.kind == "differences" for each in items):
        return plan
    playing = (
        e for e in items if e.kind in ("deals", "practice", "tables") or e.ready == "real-cards"
    )
    if first := next(playing, None):
        at, part = items.index(first), make_item("differences", "", 8, first.evening)
        return with_items(plan, [*items[:at], part, *items[at:]])
    return add_item(plan, make_item("differences", "", 8))


def timetable(plan: Plan) -> dict[int, list[tuple[int, PlanItem]]]:
    """For each evening, its items with the minute at which each starts."""
    table = {}
    for evening in dict.fromkeys(item.evening for item in plan.items):
        items = [item for item in plan.items if item.evening == evening]
        starts = accumulate((item.minutes for item in items), initial=0)
        table[evening] = list(zip(starts, items, strict=False))
    return table
