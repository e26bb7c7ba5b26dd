"""Drills at another table, where one rule makes the answer differ from the learner's own."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache, partial
from random import Random

from thousand.rules import Rules
from thousand.rules.model import built_in, changes_from
from thousand.rules.templates import built_ins
from thousand.teaching.course_rules import COURSES
from thousand.teaching.decide import Decide
from thousand.teaching.drills.generating import DrillKind
from thousand.teaching.drills.habits import trap
from thousand.teaching.pick_in_hand import PickLegal
from thousand.teaching.play_a_card import Exercise
from thousand.teaching.question import Question
from thousand.teaching.task import Task
from thousand.text.phrases import Phrase, Problem, Reason

OWN_NUMBER = Phrase("drill-own-number", "At your own table the answer would be {number}.")
OWN_CARDS = Phrase("drill-own-cards", "At your own table you would play {cards:or}.")
OWN_ANSWER = Phrase("drill-own-answer", "At your own table the answer would be “{answer}”.")

SETTINGS = (
    ("tricks.beat", "tricks.trump", "tricks.overtrump"),
    ("penalties.bolts", "penalties.no_wins", "barrel.at", "game.lock", "game.dump_truck"),
    ("auction.minimum", "auction.step", "auction.cap", "talon.contract_cap"),
    ("scoring.round_to", "scoring.round_declarer", "talon.write_off", "cards.points"),
    ("marriages.needs_trick", "auction.forced", "deal.four_nines"),
)
"""The settings that each kind of exercise asks about."""


@lru_cache(maxsize=16)
def other_tables(rules: Rules) -> tuple[Rules, ...]:
    """The other courses, or else other built-ins, that seat and deal as these rules do."""
    for names in (COURSES, built_ins()):
        found = [each for each in map(built_in, names) if each.table == rules.table]
        if others := [each for each in found if changes_from(each, rules)]:
            return tuple(others)
    return ()


def _own_answer(at_home: Task) -> Reason:
    if isinstance(at_home, PickLegal):
        return OWN_CARDS(cards=at_home.wanted)
    if isinstance(at_home, Exercise):
        return OWN_CARDS(cards=at_home.right)
    if isinstance(at_home, Question):
        return OWN_ANSWER(answer=at_home.options[at_home.right])
    number = at_home.right[0].number if isinstance(at_home, Decide) else at_home.solution()[0]
    return OWN_NUMBER(number=int(number))


def _differences(rules: Rules, settings: tuple[str, ...]) -> list[tuple[Rules, str]]:
    """Each other table, with each of these settings in which it differs."""
    own = rules.settings()
    tables = [(theirs, theirs.settings()) for theirs in other_tables(rules)]
    return [(theirs, name) for theirs, its in tables for name in settings if its[name] != own[name]]


def _exercise(rules: Rules, theirs: Rules, setting: str, rng: Random) -> Task | None:
    found = trap(rules, theirs, setting, rng.getrandbits(32))
    if found is None:
        return None
    found.task.why, found.task.turns_on = _own_answer(found.at_home), setting
    return found.task


def _at_another_table(rules: Rules, rng: Random, *, settings: tuple[str, ...]) -> Task | None:
    return _exercise(rules, *rng.choice(_differences(rules, settings)), rng)


def _with_one_other_rule(rules: Rules, rng: Random) -> Task | None:
    setting = rng.choice(rng.choice(SETTINGS))
    value = built_in(rng.choice(COURSES)).settings()[setting]
    if value != rules.settings()[setting]:
        with suppress(Problem):
            return _exercise(rules, rules.changed({setting: value}), setting, rng)
    return None


VARIATIONS = tuple(
    DrillKind(partial(_at_another_table, settings=each), 4, partial(_differences, settings=each))
    for each in SETTINGS
)
ONE_OTHER_RULE = DrillKind(_with_one_other_rule, 100)
"""The last resort: a table that plays as the learner does, but for one rule from a course."""
