"""Keeping the same deals that learners have begun, whatever the teacher does to the plan."""

from __future__ import annotations

from collections.abc import Callable

from thousand.classroom.plan import Plan, PlanItem


def keep_begun_rounds(old: Plan, new: Plan, begun: Callable[[PlanItem], int]) -> Plan:
    """The new plan, in which each begun round keeps its cards, rules, opponents and help.

    `begun` gives the number of the last deal that anyone has begun in a round of the old plan.
    """
    items = {item.id: item for item in new.items}
    dropped = []
    for before in old.rounds:
        assert before.deals is not None
        after, rules = items.get(before.id), before.deals.rules or old.rules
        if after and after.deals == before.deals and (after.deals.rules or new.rules) == rules:
            continue
        if not (last := begun(before)):
            continue
        count = max(last, (after.deals if after and after.deals else before.deals).count)
        deals = before.deals.model_copy(update={"count": count, "rules": rules})
        if after:
            items[after.id] = after.model_copy(update={"deals": deals})
        else:
            dropped.append(before.model_copy(update={"deals": deals}))
    return new.model_copy(update={"items": tuple(items.values()), "dropped_deals": tuple(dropped)})
