"""Exercises under another table's rules, in which one setting makes the usual answer wrong."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from thousand.rules import Rules
from thousand.teaching.drills import contrast_calls as calls
from thousand.teaching.drills import contrast_play as play
from thousand.teaching.drills import contrast_scores as scores
from thousand.teaching.drills import scoring
from thousand.teaching.drills.contrast import ComparedRules, Draw, Pose, pose_under, right_answers
from thousand.teaching.drills.generating import for_an_ordinary_deal
from thousand.teaching.task import Task
from thousand.text.phrases import Problem

Search = tuple[tuple[Draw, int], ...]
"""Ways to draw a situation, each with its number of tries."""


def _number_search(verb: str, goal: str) -> Search:
    return ((partial(calls.extreme_number, verb=verb, goal=goal), 25),)


def _score_search(*cases: object) -> Search:
    known = (
        *scoring.PLAIN,
        *scoring.SPECIAL,
        scores.SINKING,
        scores.FINISHING,
        scores.NEAR_THE_PIT,
    )
    sources = tuple(source for source in known if source.case in cases)
    return ((partial(scores.score_line, sources=sources), 200),)


def _barrel_search(when: str) -> Search:
    return ((partial(scores.on_the_barrel, when=when), 200),)


_DUTIES: Search = ((play.legal_cards, 1500), (play.cheapest_card, 1500))
_DEAL = _score_search(scoring.declaring, scoring.defending)
_REDEAL: Search = ((calls.redeal, 60),)

SEARCHES: dict[str, Search] = {
    "cards.points": ((play.rounding, 30),),
    "cards.order": ((play.highest_card, 60),),
    "deal.four_nines": _REDEAL,
    "deal.three_nines": _REDEAL,
    "deal.four_jacks": _REDEAL,
    "deal.weak_hand": _REDEAL,
    "auction.minimum": _number_search("bid", "lowest"),
    "auction.step": _number_search("bid", "lowest"),
    "auction.high_step": ((calls.high_contract, 30),),
    "auction.cap": _number_search("bid", "highest"),
    "auction.forced": ((calls.forced_bid, 1),),
    "auction.marriage_needed_from": _number_search("bid", "highest"),
    "auction.negative_barred": ((calls.bid_below_zero, 10),),
    "talon.contract_cap": _number_search("contract", "highest"),
    "talon.write_off": ((scores.write_off, 40), (calls.write_off, 10)),
    "talon.write_off_on_barrel": ((partial(calls.write_off, on_barrel=True), 10),),
    "marriages.values": _DEAL,
    "marriages.needs_trick": ((partial(calls.marriage, first_lead=True), 25),),
    "marriages.trump_from": ((partial(play.second_marriage, same_trick=True), 5),),
    "marriages.announce": (
        (partial(calls.marriage, first_lead=False), 25),
        (partial(calls.marriage, first_lead=False, shown=True), 25),
    ),
    "marriages.one_trump": ((partial(play.second_marriage, same_trick=False), 5),),
    "tricks.beat": _DUTIES,
    "tricks.trump": _DUTIES,
    "tricks.overtrump": _DUTIES,
    "scoring.round_to": ((play.rounding, 30), *_score_search(scoring.defending)),
    "scoring.round_declarer": _score_search(scoring.declaring),
    "scoring.defenders_round_down": _score_search(scoring.defending),
    "scoring.actual_points": _score_search(scoring.declaring),
    "scoring.pooled_defence": _score_search(scoring.defending),
    "scoring.failed_contract_to": _score_search(scoring.defending),
    "penalties.bolts": _score_search(scoring.bolting),
    "penalties.no_wins": _score_search(scoring.failing),
    "penalties.write_offs": ((partial(scores.write_off, repeated=True), 20),),
    "penalties.crosses": _score_search(scoring.declaring),
    "barrel.at": _score_search(scoring.nearing_barrel),
    "barrel.tries": _barrel_search("shorter"),
    "barrel.fall": _barrel_search("last"),
    "barrel.exit": _barrel_search("first"),
    "barrel.collision": _barrel_search("rival"),
    "barrel.third_fall_to_zero": _barrel_search("falls"),
    "barrel.overshoot": _barrel_search("last"),
    "barrel.plain_fall": _barrel_search("first"),
    "barrel.pit": _score_search(scores.NEAR_THE_PIT.case),
    "game.lock": _score_search(scoring.locked),
    "game.defence_stop": _score_search(scoring.stopped),
    "game.exact": _score_search(scores.FINISHING.case),
    "game.dump_truck": _score_search(scoring.hitting_dump_truck, scores.SINKING.case),
}
"""The search for each setting. No exercise asks about a setting that is not here."""


class Trap(NamedTuple):
    """An exercise in which one setting makes the learner's usual answer wrong."""

    setting: str
    task: Task
    habit: frozenset[str]
    """The answers that are right at home and wrong here."""
    at_home: Task
    """The same question under the rules that the learner knows."""


def _tables_for(known: Rules, theirs: Rules) -> ComparedRules | None:
    """The rules to compare, with the known ones seated at their table, if they can be.

    Where a forced bid or a concession does not fit their table, theirs stands in for it.
    """
    settings = theirs.settings()
    table = ("table.layout", "table.partners")
    for borrowed in (table, (*table, "auction.forced", "auction.concession")):
        try:
            home = known.changed({name: settings[name] for name in borrowed})
        except Problem:
            continue
        return ComparedRules(*map(for_an_ordinary_deal, (theirs, home, known)))
    return None


def _with_setting(rules: Rules, setting: str, source: Rules) -> Rules | None:
    try:
        return for_an_ordinary_deal(rules.changed({setting: source.settings()[setting]}))
    except Problem:
        return None


def trap(known: Rules, theirs: Rules, setting: str, seed: int) -> Trap | None:
    """An exercise in which `setting` makes the answer under `known` wrong under `theirs`.

    The setting alone decides it: their rules with just that one changed give the answer from home.
    If it can be, it is also one that needs none of their other rules to be known.

    The same arguments give the same exercise. If seed 0 gives one, so does every seed.
    """
    tables, undone = _tables_for(known, theirs), _with_setting(theirs, setting, known)
    if tables is None or undone is None or setting not in SEARCHES:
        return None
    learnt = _with_setting(tables.home, setting, theirs)
    for each in dict.fromkeys((seed, 0)):
        spare = None
        for pose in _situations(tables, SEARCHES[setting], Random(f"{setting}/{each}")):
            if found := _trap_from(pose, tables, undone, setting):
                if not learnt or right_answers(pose_under(pose, learnt)) == right_answers(
                    found.task
                ):
                    return found
                spare = spare or found
        if spare:
            return spare
    return None


def _situations(tables: ComparedRules, search: Search, rng: Random) -> Iterator[Pose]:
    for draw, tries in rng.sample(search, len(search)):
        for _try in range(tries):
            # Some house rules leave no room for the situation, such as a total below the target.
            with suppress(Problem):
                if pose := draw(tables, rng):
                    yield pose


def _trap_from(pose: Pose, tables: ComparedRules, undone: Rules, setting: str) -> Trap | None:
    task, at_home = pose_under(pose, tables.theirs), pose_under(pose, tables.home)
    if task is None or at_home is None:
        return None
    usual = right_answers(at_home)
    habit = usual - right_answers(task)
    if not habit or right_answers(pose_under(pose, undone)) != usual:
        return None
    task.skill = "variations"
    return Trap(setting, task, habit, at_home)
