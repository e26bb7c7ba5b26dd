"""Lines of the score sheet that two tables may write differently."""

from __future__ import annotations

from functools import partial
from math import gcd
from random import Random
from typing import Any

from thousand.rules import Rules
from thousand.teaching.drills import scoring
from thousand.teaching.drills.contrast import ComparedRules, Pose
from thousand.teaching.drills.scoring import CaseSource, ScoringCase, per_seat, totals
from thousand.teaching.results import Result
from thousand.teaching.score_line import ScoreLine
from thousand.teaching.task import LEARNER, Task
from thousand.text.phrases import Counted, Phrase

BY_HOW_MUCH = Phrase("drill-change", "By how much does your total change?")
FALLEN_TWICE = Phrase("drill-fallen-twice", "You have fallen from the barrel twice before. {ask}")
EARLIER_TRIES = Counted(
    "drill-earlier-tries",
    "You have already spent {n} deal on the barrel. {ask}",
    "You have already spent {n} deals on the barrel. {ask}",
)
EARLIER_FAILURES = Counted(
    "drill-earlier-failures",
    "You have failed {n} contract before. {ask}",
    "You have failed {n} contracts before. {ask}",
)
EARLIER_WRITE_OFFS = Counted(
    "drill-earlier-write-offs",
    "You have written off {n} time before. {ask}",
    "You have written off {n} times before. {ask}",
)
EARLIER_BOMBAS = Counted(
    "drill-earlier-bombas",
    "You have thrown {n} bomba before. {ask}",
    "You have thrown {n} bombas before. {ask}",
)


def _sinking(rules: Rules, rng: Random) -> ScoringCase:
    assert rules.game.dump_truck
    case = scoring.declaring(rules, rng)
    total = case.result.contract - rules.game.dump_truck.at
    return case._replace(standing={"totals": totals(rules, rng, {LEARNER: total})})


def _declaring_below(height: int, rules: Rules, rng: Random) -> ScoringCase:
    before = totals(rules, rng, {LEARNER: height - 10 * rng.randint(1, 6)})
    return scoring.declaring(rules, rng)._replace(standing={"totals": before})


SINKING = CaseSource(_sinking, lambda rules: rules.game.dump_truck)
FINISHING = CaseSource(
    lambda rules, rng: _declaring_below(rules.barrel.at or rules.game.target, rules, rng)
)
NEAR_THE_PIT = CaseSource(
    lambda rules, rng: _declaring_below(rules.barrel.pit or 0, rules, rng),
    lambda rules: rules.barrel.pit,
)


def _with_counters_under(rules: Rules, case: ScoringCase) -> ScoringCase:
    """The case with its counters as these rules would have them.

    A counter starts again at each penalty, and these rules may have charged one already.
    """
    standing = dict(case.standing)
    for name in ("bolts", "no_wins"):
        if name in standing and (penalty := getattr(rules.penalties, name)):
            standing[name] = [count % penalty.every for count in standing[name]]
    return case._replace(standing=standing)


def _shows_enough(tables: ComparedRules, case: ScoringCase) -> bool:
    """Whether their sheet and the question tell all that either table would need to know."""
    standing, barrel = case.standing, tables.theirs.barrel
    for name in ("bolts", "no_wins"):
        penalties = [getattr(rules.penalties, name) for rules in tables[:2]]
        if any(standing.get(name, ())) and len({bool(p and p.in_a_row) for p in penalties}) > 1:
            return False
    if any(standing.get("falls", ())) and not (barrel.at and barrel.third_fall_to_zero):
        return False
    used, limits = standing.get("tries_used", 0), (barrel.tries or 0, tables.home.barrel.tries or 0)
    return not used or (bool(barrel.at) and used < min(limits))


def _pose(tables: ComparedRules, case: ScoringCase) -> Pose | None:
    """The case as a question, if it is possible at their table.

    It must start from the same totals at both.
    """
    theirs, before = tables.theirs, case.standing.get("totals")
    if any(case.result.contract not in rules.ladder for rules in tables):
        return None
    if before and before[LEARNER] % gcd(theirs.auction.step, theirs.scoring.round_to):
        return None

    def pose(rules: Rules) -> Task | None:
        task = _with_counters_under(rules, case).task(rules)
        return task if not before or list(task.before.totals(rules)) == before else None

    return pose


def score_line(
    tables: ComparedRules, rng: Random, *, sources: tuple[CaseSource, ...]
) -> Pose | None:
    """A question on a line of the score sheet, from a rule that either table has."""
    source = rng.choice(sources)
    if source.case is scoring.writing_off:
        return write_off(tables, rng)
    origins = [rules for rules in tables[:2] if source.fits(rules)]
    if not origins:
        return None
    case = source.case(rng.choice(origins), rng)
    # A counter that their rules do not keep is not on the sheet, so the question must tell it.
    if earlier := case.standing.get("no_wins", [0])[LEARNER]:
        case = case._replace(preface=partial(EARLIER_FAILURES, n=earlier))
    return _pose(tables, case) if _shows_enough(tables, case) else None


def write_off(tables: ComparedRules, rng: Random, *, repeated: bool = False) -> Pose | None:
    """A question on what a write-off scores.

    What the others get can depend on how many they are, so both tables must seat as many.
    """
    theirs, manners = tables.theirs, {rules.talon.write_off for rules in tables}
    if "off" in manners or theirs.sides != tables.known.sides:
        return None
    penalties = [rules.penalties.write_offs for rules in tables if rules.penalties.write_offs]
    if not repeated:
        counting = [r for r in tables[:2] if r.talon.first_write_off_is_free]
        return _pose(tables, scoring.writing_off((counting or [theirs])[0], rng))
    if not penalties:
        return None
    earlier = rng.choice(penalties).every - 1
    standing = {"write_offs": per_seat(theirs, {LEARNER: earlier})}
    wordings = (EARLIER_WRITE_OFFS, EARLIER_BOMBAS) if earlier else ()
    prefaces = [partial(each, n=earlier) for each in wordings]
    return _pose(tables, ScoringCase(Result(rng.choice(theirs.ladder[:3])), standing, *prefaces))


def on_the_barrel(tables: ComparedRules, rng: Random, *, when: str) -> Pose | None:
    """A question on a deal that is played on each table's own barrel, whatever its height.

    `when` is the `first` try, perhaps with a `rival` just below it; the `last`, perhaps after two
    `falls`; or the try at which the `shorter` limit runs out.
    """
    theirs, limits = tables.theirs, [rules.barrel.tries for rules in tables]
    case = scoring.defending if when == "rival" or rng.random() < 0.5 else scoring.declaring
    result = case(theirs, rng).result
    if not all(rules.barrel.at and result.contract in rules.ladder for rules in tables):
        return None
    below = {LEARNER: 0, result.declarer: 20} if when == "rival" else {LEARNER: 0}
    spent = min(filter(None, limits), default=1) - 1 if when == "shorter" else 0
    asks, seed = rng.choice(("total", "score")), rng.getrandbits(32)
    ask = BY_HOW_MUCH() if asks == "score" else scoring.ASKS[asks, theirs.table.partners]()
    if theirs.scoring.last_trick:
        ask = scoring.NO_LAST_TRICK(ask=ask)
    if spent or when == "falls":
        ask = EARLIER_TRIES(n=spent, ask=ask) if spent else FALLEN_TWICE(ask=ask)

    def pose(rules: Rules) -> Task:
        given = {side: (rules.barrel.at or 0) - gap for side, gap in below.items()}
        is_last = when in ("last", "falls") and all(limits)
        standing: dict[str, Any] = {
            "totals": totals(rules, Random(seed), given),
            "tries_used": (rules.barrel.tries or 1) - 1 if is_last else spent,
            "falls": per_seat(rules, {LEARNER: 2 * (when == "falls")}),
        }
        return ScoreLine(result, asks=asks, ask=ask, rules=rules, **standing)

    return pose
