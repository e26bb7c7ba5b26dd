"""Which kinds of drill train which skill, and which skills some rules leave out."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from thousand.rules import Rules
from thousand.teaching.drills import (
    bidding,
    cards,
    counting,
    judgement,
    scoring,
    tricks,
    variations,
)
from thousand.teaching.drills.generating import DrillKind, for_an_ordinary_deal
from thousand.teaching.task import Task
from thousand.text.phrases import Phrase, Problem, Reason

NO_TALON = Phrase("drill-no-talon", "These rules have no talon.")
TALON_GIVEN = Phrase("drill-talon-given", "Under these rules the whole talon is given away.")
NO_BARREL = Phrase("drill-no-barrel", "These rules have no barrel and no lock.")
NOTHING_FOUND = Phrase("drill-nothing-found", "These deals held no clear-cut exercise.")

KINDS: dict[str, tuple[DrillKind, ...]] = {
    "rank": tricks.RANK,
    "points": cards.POINTS,
    "bids": bidding.BIDS,
    "talon": bidding.TALON,
    "marriages": cards.MARRIAGES,
    "winner": tricks.WINNER,
    "duties": tricks.DUTIES,
    "scoring": scoring.SCORING,
    "barrel": scoring.BARREL,
    "variations": variations.VARIATIONS,
    "endings": counting.ENDINGS,
    "hand-value": judgement.HAND_VALUE,
    "gifts": judgement.GIFTS,
    "counting": counting.COUNTING,
    "defence": judgement.DEFENCE,
    "barrel-tactics": judgement.BARREL_TACTICS,
}


class NothingFound(Problem):
    """No exercise was found in all the tries. Another seed may do better."""


def why_not(skill: str, rules: Rules) -> Reason | None:
    """Why a skill has no meaning under these rules, if it has none."""
    if skill in ("talon", "gifts") and not rules.layout.raises:
        return TALON_GIVEN() if rules.layout.talons else NO_TALON()
    if skill == "barrel-tactics" and not (rules.barrel.at or rules.game.lock):
        return NO_BARREL()
    if skill == "barrel" and not any(kind.fits(rules) for kind in KINDS[skill]):
        return NO_BARREL()
    return None


def skills_under(rules: Rules) -> list[str]:
    """The skills that have a meaning under these rules."""
    return [skill for skill in KINDS if not why_not(skill, rules)]


def drill(skill: str, rules: Rules, seed: int) -> Task:
    """A generated exercise on a skill, under some rules.

    The same arguments give the same exercise, and the next seed gives another kind. It can take
    seconds, so a page calls it in a worker thread.
    """
    if reason := why_not(skill, rules):
        raise Problem(reason)
    rng = Random(f"{skill}/{seed}")
    # A variation changes settings first, and makes its deals ordinary afterwards.
    played_by = rules if skill == "variations" else for_an_ordinary_deal(rules)
    for kind in _kinds_to_try(skill, played_by, seed):
        for _try in range(kind.tries):
            if task := kind.make(played_by, rng):
                task.skill = skill
                return task
    raise NothingFound(NOTHING_FOUND())


def _kinds_to_try(skill: str, rules: Rules, seed: int) -> Iterator[DrillKind]:
    kinds = [kind for kind in KINDS[skill] if kind.fits(rules)]
    first = seed % max(len(kinds), 1)
    yield from (*kinds[first:], *kinds[:first])
    if skill == "barrel-tactics":
        yield judgement.LOOSE_BARREL_TACTICS
    if skill == "variations":
        yield variations.ONE_OTHER_RULE
