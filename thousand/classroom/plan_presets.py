"""The ready plans. Their minutes are estimates, which no class has timed."""

from __future__ import annotations

from thousand.classroom.plan import Plan, PlanItem, SameDeals
from thousand.text.phrases import N_

TITLES = {"45": N_("45 minutes"), "90": N_("90 minutes"), "evenings": N_("Three evenings")}
DEFAULT_PRESET = "90"

# Each is a kind of item, what it is about, and its minutes.
_FIRST_LESSONS = ("01-the-cards", "02-bidding", "03-the-talon", "04-marriages", "05-tricks")
_A_BID = ("question", "09-hand-value/hope")
_EVENINGS: dict[str, list[list[tuple[str, str, int]]]] = {
    "45": [
        [
            ("offline", "welcome", 4),
            *(("lesson", name, 5) for name in _FIRST_LESSONS),
            ("lesson", "08-first-deal", 6),
            ("tables", "", 7),
            ("offline", "farewell", 3),
        ]
    ],
    "90": [
        [
            ("offline", "welcome", 4),
            *(("lesson", name, 7) for name in _FIRST_LESSONS),
            ("offline", "break", 4),
            (*_A_BID, 5),
            ("lesson", "06-scoring", 7),
            ("lesson", "08-first-deal", 8),
            ("deals", "2", 10),
            ("tables", "", 13),
            ("offline", "farewell", 4),
        ]
    ],
    "evenings": [
        [
            ("offline", "welcome", 5),
            *(("lesson", name, 9) for name in _FIRST_LESSONS),
            ("offline", "break", 5),
            ("lesson", "08-first-deal", 11),
            ("offline", "real-cards", 20),
            ("offline", "until-next-time", 4),
        ],
        [
            ("offline", "welcome-back", 5),
            ("lesson", "06-scoring", 10),
            (*_A_BID, 7),
            ("lesson", "09-hand-value", 10),
            ("lesson", "10-gifts", 10),
            ("offline", "break", 5),
            ("deals", "3", 22),
            ("lesson", "07-variations", 10),
            ("practice", "", 7),
            ("offline", "until-next-time", 4),
        ],
        [
            ("offline", "welcome-back", 5),
            ("lesson", "11-counting", 10),
            ("question", "12-defending/feed-hidden", 7),
            ("lesson", "12-defending", 10),
            ("offline", "break", 5),
            ("lesson", "13-barrel", 10),
            ("deals", "3", 15),
            ("offline", "real-cards", 10),
            ("tables", "", 14),
            ("offline", "farewell", 4),
        ],
    ],
}


def make_item(kind: str, about: str = "", minutes: int = 10, evening: int = 1) -> PlanItem:
    """A new item for a plan.

    `about` is a lesson, a lesson and its step, a number of deals, or a ready text's key.
    """
    lesson, _, step = about.rpartition("/") if kind == "question" else (about, "", "")
    details: dict[str, dict[str, object]] = {
        "lesson": {"lesson": lesson},
        "question": {"lesson": lesson, "step": step},
        "offline": {"ready": about},
    }
    if kind == "deals":
        details[kind] = {"deals": SameDeals(count=int(about)) if about else SameDeals()}
    timing = {"minutes": minutes, "evening": evening}
    return PlanItem.model_validate({"kind": kind, **timing, **details.get(kind, {})})


def ready_plan(name: str) -> Plan:
    evenings = enumerate(_EVENINGS[name], 1)
    return Plan(items=tuple(make_item(*each, number) for number, all_ in evenings for each in all_))
