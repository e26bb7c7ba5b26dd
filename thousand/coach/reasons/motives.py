"""Motives that come from the score: the target, the barrel, the lock, the dump truck, the bomba.

The engine settles each result that is spoken of, so every rule about totals has its say.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from thousand.coach.reasons.choices import name_of
from thousand.coach.reasons.evidence import Evidence
from thousand.coach.reasons.explanation import percent, sentences
from thousand.coach.worth import CERTAIN, LEAD, WIN, stakes_at
from thousand.engine.actions import PASS, WRITE_OFF, Action
from thousand.engine.contracts import Contract
from thousand.engine.deal import Ending
from thousand.engine.outcome import Haul, Outcome
from thousand.engine.scoring import barrel, hurdles, settle
from thousand.engine.scoring.sheet import Score
from thousand.engine.view import View
from thousand.policy import result_value
from thousand.rules.table_words import worded_phrase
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
RISKS_TRUCK = Phrase("risks-truck", "{rival} can land your total on {total}, which becomes 0.")
SEEKS_TRUCK = Phrase(
    "seeks-truck", "{rival} misses a chance to land your total on {total}, which becomes 0."
)
PUSHES_TRUCK = Phrase(
    "pushes-truck", "{rival} misses a chance to land {who} on {total}, which becomes 0."
)
WINS = Phrase("contract-wins-game", "Making {contract} wins the game.")
MAY_WIN = Phrase("contract-may-win-game", "Making {contract} can win the game.")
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
    "{who} is close to winning: “{rival}” loses the game at once {chance}% of the time.",
)
SACRIFICE = Phrase("bids-to-block", "Take the contract, even if you fail.")
FREE_BOMBA_AHEAD = Phrase("free-bomba-ahead", "If the talon disappoints, your first bomba is free.")
CHEAP_BOMBA_AHEAD = Phrase(
    "cheap-bomba-ahead", "If the talon disappoints, a bomba costs less than failing."
)
AHEAD = Phrase("play-safe-ahead", "You are ahead, so safety is worth more than points.")
BEHIND = Phrase("gamble-behind", "You are behind, so you need a big score more than safety.")

GOOD_DEFENCE = 100
"""The points of a defender who does well against a contract that is made."""
LEAST_RISK, LEAST_WRITE_OFFS = 0.03, 0.1


class Motive(NamedTuple):
    """Something in the score that bears on a choice."""

    reason: Reason
    decides: bool = False
    """Whether it is the whole reason, so that the cards need no mention."""


@lru_cache(maxsize=256)
def _settled(view: View, outcome: Outcome) -> Score:
    return settle(view.rules, view.standing, outcome)


def _held(view: View, number: int) -> Contract:
    held = view.contract if view.contract and view.contract.declarer == view.seat else None
    return (held or Contract(view.seat, number, number))._replace(value=number)


def _after_contract(view: View, number: int, made: bool, defence: int = 0) -> Score:
    hauls = [Haul(defence, 1)] * view.rules.sides
    hauls[view.standing.side(view.seat)] = Haul(view.rules.points_needed(number) * made, 1)
    return _settled(view, Outcome(Ending.PLAYED, _held(view, number), tuple(hauls)))


def _after_write_off(view: View, bid: int) -> Score:
    return _settled(view, Outcome(Ending.WRITTEN_OFF, _held(view, bid)))


def write_off_changes(view: View, bid: int) -> list[int]:
    """What writing off that bid does to each side's total."""
    after = _after_write_off(view, bid).standing.accounts
    return [new.total - old.total for old, new in zip(view.standing.accounts, after, strict=True)]


def bomba_is_free(view: View, bid: int) -> bool:
    is_first = view.rules.talon.write_off == "bomba" and not view.standing.of(view.seat).write_offs
    return is_first and not write_off_changes(view, bid)[view.standing.side(view.seat)]


def trucks(score: Score) -> dict[int, int]:
    """The sides that the dump truck takes, with the total that each had landed on."""
    dumped = (line for line in score.lines if line.reason.phrase is hurdles.DUMPED)
    return {line.seat: line.reason.values["total"] for line in dumped}


def _own_truck(view: View, score: Score) -> int:
    """The total from which the dump truck takes the seat's side, or 0 if it does not."""
    return trucks(score).get(view.standing.side(view.seat), 0)


def before_play(evidence: Evidence, better: Action, worse: Action) -> list[Motive]:
    """The motives from the score for a bid, a contract or a write-off, the weightiest first."""
    finders = (
        _truck_sought,
        _truck_avoided,
        _stopping_a_rival,
        _held_back,
        _winning,
        _barrel,
        bomba_ahead,
    )
    found = [motive for finder in finders for motive in finder(evidence, better, worse)]
    return found or [*_risk(evidence, better, worse)]


def _truck_sought(evidence: Evidence, better: Action, worse: Action) -> Iterator[Motive]:
    """The motive if the better move can wipe out a total below zero."""
    view, contract = evidence.view, evidence.contract(better)
    if better == WRITE_OFF and view.contract:
        total = _own_truck(view, _after_write_off(view, view.contract.bid))
        if total < 0:
            yield Motive(worded_phrase(WRITING_OFF_HITS, view.rules)(total=total), decides=True)
    if contract and (total := _own_truck(view, _after_contract(view, contract, False))) < 0:
        on_purpose = evidence.chance(better) < 0.5 or better.verb == "bid"
        phrase = FAILS_ON_PURPOSE if on_purpose else FAILING_HITS
        yield Motive(phrase(contract=contract, total=total), decides=on_purpose)


def _truck_avoided(evidence: Evidence, better: Action, worse: Action) -> Iterator[Motive]:
    """The motives if the worse move, or a contract next to the better, can wipe out a total."""
    view, index = evidence.view, evidence.view.actions.index(better)
    if view.rules.game.dump_truck is None:
        return
    if worse == WRITE_OFF and view.contract:
        total = _own_truck(view, _after_write_off(view, view.contract.bid))
        if total > 0:
            yield Motive(worded_phrase(WRITING_OFF_HITS, view.rules)(total=total), decides=True)
    near = view.actions[max(index - 1, 0) : index + 2] if better.verb == "contract" else ()
    for action in dict.fromkeys([worse, *near]):
        number, chance = evidence.contract(action), evidence.chance(action)
        if not number or number == evidence.contract(better):
            continue
        failed, made = (_own_truck(view, _after_contract(view, number, m)) for m in (False, True))
        if failed > 0 and chance < 0.9:
            yield Motive(FAILING_HITS(contract=number, total=failed))
        if made > 0 and chance > 0.1 and not view.rules.scoring.actual_points:
            yield Motive(MAKING_HITS(contract=number, total=made))


def _rivals_totals(view: View) -> dict[int, int]:
    accounts, ours = view.standing.accounts, view.standing.side(view.seat)
    return {side: account.total for side, account in enumerate(accounts) if side != ours}


def _stopping_a_rival(evidence: Evidence, better: Action, worse: Action) -> Iterator[Motive]:
    view, totals = evidence.view, _rivals_totals(evidence.view)
    # Whichever bid it is set against, a bid that stops a rival does so by not being a pass.
    worse = PASS if better.verb == "bid" else worse
    safer, riskier = (
        evidence.share(evidence.worth(a, WIN) <= 1 - CERTAIN) for a in (better, worse)
    )
    leader = max(totals, key=totals.__getitem__)
    is_close = totals[leader] + view.rules.most_points >= view.standing.target(view.rules)
    if is_close and riskier - safer >= LEAST_RISK:
        danger = STOPS_RIVAL(
            who=Who(leader), rival=name_of(worse, view.rules), chance=percent(riskier)
        )
        gives_up_points = better.verb == "bid" and evidence.chance(better) < 0.5
        yield Motive(sentences(danger, SACRIFICE() if gives_up_points else None))


def _winning(evidence: Evidence, better: Action, worse: Action) -> Iterator[Motive]:
    view, contract, other = evidence.view, evidence.contract(better), evidence.contract(worse)
    if not contract or view.seat not in _after_contract(view, contract, True).standing.winners:
        return
    if (
        better.verb == worse.verb == "bid"
        and other
        and other < contract
        and view.seat in _after_contract(view, other, True).standing.winners
    ):
        return
    if view.seat not in _after_contract(view, contract, True, GOOD_DEFENCE).standing.winners:
        yield Motive(MAY_WIN(contract=contract))
    elif better.verb == "contract" and other and other > contract:
        yield Motive(WINS_ENOUGH(contract=contract))
    elif not result_value.barrel_gap(view):
        yield Motive(WINS(contract=contract))


def _held_back(evidence: Evidence, better: Action, worse: Action) -> Iterator[Motive]:
    """The motive if the seat's total is held by the barrel, the lock or the pit."""
    view, gap = evidence.view, result_value.barrel_gap(evidence.view)
    if not gap:
        if better.verb == "bid" and result_value.gains_only_as_declarer(view):
            yield Motive(LOCKED(total=result_value.own_total(view)))
        return
    plays, can_fail = better not in (PASS, WRITE_OFF), result_value.nothing_to_lose(view)
    if better == PASS and not can_fail:
        yield Motive(BARREL_WAITS(gap=gap))
    elif plays and can_fail and not result_value.is_last_try(view):
        yield Motive(BARREL_FREE_TRY(gap=gap))
    else:
        yield Motive(BARREL_NEEDS(gap=gap))


def _barrel(evidence: Evidence, better: Action, worse: Action) -> Iterator[Motive]:
    """The motives if making the contract brings the seat onto the barrel."""
    view, contract = evidence.view, evidence.contract(better)
    if not contract or view.standing.of(view.seat).on_barrel:
        return
    made = _after_contract(view, contract, True)
    for line in made.lines:
        if line.reason.phrase is barrel.KNOCKED_OFF and view.standing.of(line.seat).on_barrel:
            yield Motive(KNOCKS_OFF(contract=contract, who=Who(line.seat)))
    if made.standing.of(view.seat).on_barrel:
        yield Motive(REACHES_BARREL(contract=contract, at=made.standing.of(view.seat).total))


def bomba_ahead(evidence: Evidence, better: Action, worse: Action) -> Iterator[Motive]:
    view = evidence.view
    if better.verb != "bid" or view.rules.talon.write_off != "bomba":
        return
    if evidence.outlook(better).writes_off < LEAST_WRITE_OFFS:
        return
    given_up = _after_write_off(view, better.number).standing.of(view.seat)
    failed = _after_contract(view, better.number, False).standing.of(view.seat)
    if bomba_is_free(view, better.number):
        yield Motive(FREE_BOMBA_AHEAD())
    elif given_up.total > failed.total:
        yield Motive(CHEAP_BOMBA_AHEAD())


def _risk(evidence: Evidence, better: Action, worse: Action) -> Iterator[Motive]:
    """The motive when the worse move would gain more points, but win the game less often."""
    view = evidence.view
    points, chance = (evidence.mean(better, p) - evidence.mean(worse, p) for p in (LEAD, WIN))
    if points >= 0 or chance <= 0 or not stakes_at(view.rules, view.standing).lateness:
        return
    lead = result_value.own_total(view) - max(_rivals_totals(view).values())
    bolder = (evidence.contract(better) or 0) - (evidence.contract(worse) or 0)
    if lead * bolder < 0:
        yield Motive(AHEAD() if lead > 0 else BEHIND())
