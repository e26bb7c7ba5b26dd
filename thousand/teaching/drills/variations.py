"""Drills whose answer under some rules is not the one that the course taught."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from random import Random
from typing import Any

from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT, built_ins
from thousand.teaching.drills import contrast_calls, contrast_play, contrast_scores, scoring
from thousand.teaching.drills.contrast import ComparedRules, Draw, pose_under, right_answers
from thousand.teaching.drills.generating import DrillKind
from thousand.teaching.pick_in_hand import PickLegal
from thousand.teaching.task import Task
from thousand.text.phrases import Phrase

OTHER_NUMBER = Phrase("drill-other-number", "By the course's rules the answer would be {number}.")
OTHER_CARDS = Phrase("drill-other-cards", "By the course's rules you would play {cards:or}.")


def as_played_rules() -> list[Rules]:
    """The built-ins that a learner may meet at a table like the course's."""
    found = (built_in(name) for name, each in built_ins().items() if each.family == "as-played")
    return [rules for rules in found if rules.table == built_in(DEFAULT).table]


@cache
def _course_at(layout: str, partners: bool) -> Rules:
    table = {"table.layout": layout, "table.partners": partners, "auction.forced": "none"}
    return built_in(DEFAULT).changed(table)


def course_for(rules: Rules) -> Rules:
    """The course's rules at the same table, so that both can judge the same cards."""
    return _course_at(rules.table.layout, rules.table.partners)


def _as_taught(usual: Task) -> Any:
    if isinstance(usual, PickLegal):
        return OTHER_CARDS(cards=usual.wanted)
    return OTHER_NUMBER(number=int(usual.solution()[0].removeprefix("bid ")))


def _unlike_the_course(draw: Draw, rules: Rules, rng: Random) -> Task | None:
    course = course_for(rules)
    pose = draw(ComparedRules(rules, course, course), rng)
    task, usual = (pose_under(pose, each) if pose else None for each in (rules, course))
    if task is None or usual is None or right_answers(task) == right_answers(usual):
        return None
    task.why = _as_taught(usual)
    return task


def _kind(draw: Draw, tries: int, fits: Callable[[Rules], object]) -> DrillKind:
    return DrillKind(partial(_unlike_the_course, draw), tries, fits)


def _differs(rules: Rules, group: str) -> bool:
    return bool(getattr(rules, group) != getattr(course_for(rules), group))


def _same_cards(rules: Rules) -> bool:
    """Whether the cards rank and count as in the course.

    Otherwise a trick or a pile of points would not mean the same at both tables.
    """
    return not _differs(rules, "cards")


_bid = partial(contrast_calls.extreme_number, verb="bid")

VARIATIONS = (
    _kind(contrast_play.legal_cards, 400, lambda r: _same_cards(r) and _differs(r, "tricks")),
    _kind(partial(contrast_scores.score_line, sources=scoring.SPECIAL), 60, _same_cards),
    _kind(partial(_bid, goal="lowest"), 20, lambda rules: rules.auction.step != 5),
    _kind(partial(contrast_scores.score_line, sources=scoring.PLAIN), 100, _same_cards),
    _kind(partial(_bid, goal="highest"), 30, lambda rules: rules.auction.cap != 120),
    _kind(contrast_play.rounding, 30, lambda r: not _same_cards(r) or r.scoring.round_to != 5),
)
