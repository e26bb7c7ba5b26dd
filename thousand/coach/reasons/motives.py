"""Motives that come from the score: the target, the barrel, the lock, the dump truck, the bomba.

The engine settles each result that is spoken of, so every rule about totals has its say.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from thousand.coach.reasons.evidence import Evidence
from thousand.coach.reasons.explanation import percent
from thousand.coach.worth import CERTAIN, LEAD, VALUE, WIN, stakes_at
from thousand.engine.actions import PASS, WRITE_OFF, Action
from thousand.engine.contracts import Contract
from thousand.engine.deal import Ending
from thousand.engine.outcome import Haul, Outcome
from thousand.engine.scoring import barrel, hurdles, settle
from thousand.engine.scoring.sheet import Score
from thousand.engine.view import View
from thousand.policy import result_value
from thousand.text.phrases import Phrase, Reason, Who

FAILS_ON_PURPOSE = Phrase(
    "fails-on-purpose",
    "You fail on purpose: losing {contract} lands you on {total}, which becomes 0.",
)
FAILING_HITS = Phrase(
    "failing-hits-truck", "Failing {contract} would land you on {total}, which becomes 0."
)
MAKING_HITS = Phrase(
    "making-hits-truck", "Making {contract} would land you on {total}, which becomes 0."
)
WRITING_OFF_HITS = Phrase(
    "write-off-hits-truck", "Writing off lands you on {total}, which becomes 0."
)
WINS = Phrase("contract-wins-game", "Making {contract} wins the game.")
WINS_ENOUGH = Phrase("contract-is-enough", "Making {contract} wins the game; more only adds risk.")
BARREL_NEEDS = Phrase("barrel-needs", "On the barrel, only a score of {gap} or more helps you.")
BARREL_FREE_TRY = Phrase(
    "barrel-free-try", "On the barrel you need {gap}, and failing costs only this try."
)
BARREL_WAITS = Phrase("barrel-waits", "You need {gap}, and failing would throw you off the barrel.")
LOCKED = Phrase("only-as-declarer", "At {total} you gain no points in defence.")
REACHES_BARREL = Phrase(
    "reaches-barrel", "{contract} reaches the barrel, where your total stops at {at}."
)
KNOCKS_OFF = Phrase("knocks-off-barrel", "Making {contract} knocks {who} off the barrel.")
STOPS_RIVAL = Phrase(
    "stops-rival",
    "{who} is close to winning: otherwise you lose the game at once {chance}% of the time.",
)
FREE_BOMBA_AHEAD = Phrase("free-bomba-ahead", "If the talon disappoints, your first bomba is free.")
CHEAP_BOMBA_AHEAD = Phrase(
    "cheap-bomba-ahead", "If the talon disappoints, a bomba costs less than failing."
)
AHEAD = Phrase("play-safe-ahead", "You are ahead, so safety is worth more than points.")
BEHIND = Phrase("gamble-behind", "You are behind, so you need a big score more than safety.")

RISKS_TRUCK = Phrase("risks-truck", "{rival} can land your total on {total}, which becomes 0.")
SEEKS_TRUCK = Phrase("seeks-truck", "{best} can land your total on {total}, which becomes 0.")
PUSHES_TRUCK = Phrase("pushes-truck", "{best} can land {who} on {total}, which becomes 0.")
CAN_WIN = Phrase("can-win-game", "That can win you the game.")
CAN_STOP = Phrase("can-stop-win", "That can stop {who} from winning the game.")

USUAL_DEFENCE = 30
LEAST_RISK, LEAST_WRITE_OFFS = 0.03, 0.1
LAYOUTS_SETTLED = 3


class Motive(NamedTuple):
    """Something in the score that bears on a choice."""

    reason: Reason
    decides: bool = False
    """Whether it is the whole reason, so that the cards need no mention."""


@lru_cache(maxsize=256)
def _settled(view: View, outcome: Outcome) -> Score:
    return settle(view.rules, view.standing, outcome)


def _after_contract(view: View, number: int, made: bool) -> Score:
    held = view.contract if view.contract and view.contract.declarer == view.seat else None
    contract = (held or Contract(view.seat, number, number))._replace(value=number)
    hauls = [Haul(USUAL_DEFENCE, 1)] * view.rules.sides
    hauls[view.standing.side(view.seat)] = Haul(number * made, 1)
    return _settled(view, Outcome(Ending.PLAYED, contract, tuple(hauls)))


def _trucks(score: Score) -> dict[int, int]:
    """The sides that the dump truck takes, with the total that each had landed on."""
    dumped = (line for line in score.lines if line.reason.phrase is hurdles.DUMPED)
    return {line.seat: line.reason.values["total"] for line in dumped}


def before_play(evidence: Evidence, better: Action, worse: Action) -> list[Motive]:
    """The motives from the score for a bid, a contract or a write-off, the weightiest first."""
    finders = _truck, _stopping_a_rival, _race, _bomba
    found = [motive for finder in finders for motive in finder(evidence, better, worse)]
    return found or [*_risk(evidence, better, worse)]


def _truck(evidence: Evidence, better: Action, worse: Action) -> Iterator[Motive]:
    view, side = evidence.view, evidence.view.standing.side(evidence.view.seat)
    if view.rules.game.dump_truck is None:
        return
    if WRITE_OFF in (better, worse):
        total = _trucks(_settled(view, Outcome(Ending.WRITTEN_OFF, view.contract))).get(side, 0)
        if total and (total < 0) == (better == WRITE_OFF):
            yield Motive(WRITING_OFF_HITS(total=total), decides=True)
    contract = evidence.contract(better)
    if contract and (total := _trucks(_after_contract(view, contract, False)).get(side, 0)) < 0:
        yield Motive(
            FAILS_ON_PURPOSE(contract=contract, total=total),
            evidence.chance(better) < 0.5 or better.verb == "bid",
        )
    index = view.actions.index(better)
    near = view.actions[max(index - 1, 0) : index + 2] if better.verb == "contract" else ()
    for action in dict.fromkeys([worse, *near]):
        number, chance = evidence.contract(action), evidence.chance(action)
        if not number or number == contract:
            continue
        for made, phrase, likely in (
            (False, FAILING_HITS, chance < 0.9),
            (True, MAKING_HITS, chance > 0.1),
        ):
            if likely and (total := _trucks(_after_contract(view, number, made)).get(side, 0)) > 0:
                yield Motive(phrase(contract=number, total=total))


def _stopping_a_rival(evidence: Evidence, better: Action, worse: Action) -> Iterator[Motive]:
    view = evidence.view
    safer, riskier = (
        evidence.share(evidence.worth(a, WIN) <= 1 - CERTAIN) for a in (better, worse)
    )
    if riskier - safer >= LEAST_RISK:
        rivals = [s for s in range(view.rules.sides) if s != view.standing.side(view.seat)]
        leader = max(rivals, key=lambda side: view.standing.accounts[side].total)
        yield Motive(STOPS_RIVAL(who=Who(leader), chance=percent(riskier)))


def _race(evidence: Evidence, better: Action, worse: Action) -> Iterator[Motive]:
    view, contract, other = evidence.view, evidence.contract(better), evidence.contract(worse)
    gap, side = result_value.barrel_gap(view), view.standing.side(view.seat)
    made = _after_contract(view, contract, True) if contract else None
    if made and view.seat in made.standing.winners:
        higher = better.verb == "contract" and other and contract and other > contract
        yield Motive((WINS_ENOUGH if higher else WINS)(contract=contract))
    if gap and better == PASS:
        yield Motive(
            (BARREL_NEEDS if result_value.nothing_to_lose(view) else BARREL_WAITS)(gap=gap)
        )
    elif gap:
        free = result_value.nothing_to_lose(view) and not result_value.is_last_try(view)
        yield Motive((BARREL_FREE_TRY if free and better != WRITE_OFF else BARREL_NEEDS)(gap=gap))
    elif better.verb == "bid" and result_value.gains_only_as_declarer(view):
        yield Motive(LOCKED(total=result_value.own_total(view)))
    for line in made.lines if made else ():
        if line.reason.phrase is barrel.KNOCKED_OFF and line.seat != side:
            yield Motive(KNOCKS_OFF(contract=contract, who=Who(line.seat)))
    if made and not gap and made.standing.of(view.seat).on_barrel:
        yield Motive(REACHES_BARREL(contract=contract, at=made.standing.of(view.seat).total))


def _bomba(evidence: Evidence, better: Action, worse: Action) -> Iterator[Motive]:
    view = evidence.view
    if better.verb == "bid" and view.rules.talon.write_off == "bomba":
        outlook = evidence.outlook(better)
        if outlook.writes_off >= LEAST_WRITE_OFFS:
            spent = view.standing.of(view.seat).write_offs
            yield Motive((CHEAP_BOMBA_AHEAD if spent else FREE_BOMBA_AHEAD)())


def _risk(evidence: Evidence, better: Action, worse: Action) -> Iterator[Motive]:
    """The motive when the worse move would gain more points, but win the game less often."""
    view = evidence.view
    if evidence.mean(better, LEAD) >= evidence.mean(worse, LEAD):
        return
    chance = stakes_at(view.rules, view.standing).chances[view.standing.side(view.seat)]
    own = evidence.contract(better) or 0
    bolder, ahead = own > (evidence.contract(worse) or 0), chance > 1 / view.rules.sides
    if bolder != ahead:
        yield Motive(AHEAD() if ahead else BEHIND())


def jump_in_play(evidence: Evidence, better: Action, worse: Action) -> Motive | None:
    """The jump in the score that separates two cards on the layouts that matter most, if any."""
    view, rules = evidence.view, evidence.view.rules
    truck = rules.game.dump_truck
    totals = [account.total for account in view.standing.accounts]
    near = max(totals) + rules.most_points >= view.standing.target(rules) or (
        truck and any(abs(abs(total) - truck.at) <= rules.most_points for total in totals)
    )
    gains = evidence.trials.weights * (evidence.worth(better, VALUE) - evidence.worth(worse, VALUE))
    rows = [row for row in np.argsort(-gains)[:LAYOUTS_SETTLED].tolist() if gains[row] > 0]
    if not near or not rows:
        return None
    found = [
        _jump(view, better, worse, *(_score(evidence, a, row) for a in (better, worse)))
        for row in rows
    ]
    return found[0] if 2 * found.count(found[0]) > len(found) else None


def _score(evidence: Evidence, action: Action, row: int) -> Score:
    view, lines = evidence.view, evidence.lines(action)
    hauls = tuple(map(Haul, lines.points[row].tolist(), lines.tricks[row].tolist()))
    return _settled(view, Outcome(Ending.PLAYED, view.contract, hauls, view.talon))


def _jump(view: View, better: Action, worse: Action, good: Score, bad: Score) -> Motive | None:
    ours, after_good, after_bad = view.standing.side(view.seat), _trucks(good), _trucks(bad)
    if after_bad.get(ours, 0) > 0 and ours not in after_good:
        return Motive(RISKS_TRUCK(rival=worse.card, total=after_bad[ours]), decides=True)
    for side, total in after_good.items():
        if side not in after_bad and (total < 0) == (side == ours):
            phrase = SEEKS_TRUCK if side == ours else PUSHES_TRUCK
            return Motive(phrase(best=better.card, who=Who(side), total=total), decides=True)
    if view.seat in good.standing.winners and view.seat not in bad.standing.winners:
        return Motive(CAN_WIN())
    if bad.standing.winners and not good.standing.winners and view.seat not in bad.standing.winners:
        return Motive(CAN_STOP(who=Who(bad.standing.winners[0])))
    return None
