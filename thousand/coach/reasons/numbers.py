"""Why one bid, pass or contract is better than another, and when to write a hand off.

Two that are too close to call get the count too. Their `tie` then says so, in place of the choice.
"""

from __future__ import annotations

import numpy as np

from thousand.coach.reasons import motives, topics
from thousand.coach.reasons.choices import rather
from thousand.coach.reasons.evidence import Evidence
from thousand.coach.reasons.explanation import (
    Explanation,
    how_often,
    percent,
    sentences,
    within_limit,
)
from thousand.coach.reasons.hand_count import HandCount
from thousand.coach.reasons.topics import HintTopic
from thousand.coach.worth import OWN, VALUE
from thousand.engine.actions import PASS, WRITE_OFF, Action
from thousand.engine.deal import Ending
from thousand.engine.outcome import Outcome
from thousand.engine.scoring import settle
from thousand.policy.sides import is_ours, opponents
from thousand.text.phrases import Phrase, Reason, Who

TALON_BRINGS = Phrase("talon-must-bring", "The talon must bring {points} more.")
TALON_WOULD = Phrase("talon-would-bring", "The talon would have to bring {points} more.")
REST_BRINGS = Phrase("rest-must-bring", "Your other cards must bring {points} more.")
MADE = Phrase("made-so-often", "Your chance of making {number} is {chance}%.")
MADE_ONLY = Phrase("made-only-so-often", "Your chance of making {number} is only {chance}%.")
MADE_BOTH = Phrase("made-both", "Your chance is {chance}% at {number}, and {less}% at {higher}.")
OUT_OF_REACH = Phrase(
    "out-of-reach", "Your chance is {chance}% at {number}, and {higher} is out of reach."
)
SCORES_NAMED = Phrase("scores-what-is-named", "You score only what you name.")
NO_MORE = Phrase("no-higher-number", "The rules allow no more.")
RAISE_LATER = Phrase("raise-later", "Bid low: you can raise after the talon.")
SHUTS_OUT = Phrase("shuts-out", "Nobody can outbid {number}.")
JUMP = Phrase("jump-shuts-out", "The jump keeps the others from outbidding you.")
LEAVES_TALON = Phrase("leaves-talon", "If you pass, {who} {often} makes a contract instead.")
PUSHES = Phrase("pushes-rival", "You are {often} outbid, which makes that contract dearer.")
PARTNER_HOLDS = Phrase("partner-holds-bid", "Your partner already has the bid.")
RIVAL_FAILS = Phrase("rival-fails", "Left to declare, {who} {often} fails.")
DEFENDS_WELL = Phrase("defends-well", "Defending brings you about {points} with no risk.")
FAILING_COSTS = Phrase("failing-costs", "Failing costs the whole contract.")
FREE_BOMBA = Phrase("bomba-is-free", "Your first bomba is free.")
SAVE_BOMBA = Phrase("save-bomba", "Save the free bomba for a worse hand.")
BOMBA_PAYS = Phrase("bomba-pays", "A bomba costs you nothing, and pays each opponent {paid}.")
PAYS_LESS = Phrase(
    "write-off-pays-less", "Writing off pays each defender {paid}; in play they take about {taken}."
)
SURE_LOSS = Phrase("sure-loss", "Writing off loses {points} for certain.")

LIKELY, DOUBTFUL = 0.6, 0.5
"""The chances above which a bid needs no other motive, and below which a pass needs none."""
SHUT_OUT = 0.03


def _made(evidence: Evidence, action: Action, higher: Action | None) -> Reason:
    """How often a number is made, and how much less often a higher one is."""
    number, chance = (
        evidence.contract(action) if action.card else action.number,
        percent(evidence.chance(action)),
    )
    if higher is None or percent(evidence.chance(higher)) >= chance:
        return MADE(number=number, chance=chance)
    phrase = MADE_BOTH if evidence.chance(higher) else OUT_OF_REACH
    return phrase(
        number=number, chance=chance, higher=higher.number, less=percent(evidence.chance(higher))
    )


def _step_up(evidence: Evidence, better: Action, worse: Action) -> Action | None:
    """The higher number to set against the better one: the worse move, or else the next step."""
    if worse.verb == better.verb and worse.number > better.number:
        return worse
    numbers = [
        a for a in evidence.view.actions if a.verb == better.verb and isinstance(a.value, int)
    ]
    return next((action for action in numbers if action.number > better.number), None)


def _explanation(
    evidence: Evidence,
    moves: tuple[Action, Action],
    topic: HintTopic,
    count: HandCount,
    choice: Reason | None,
    *parts: tuple[int, Reason | None],
) -> Explanation:
    """The choice, the count, the ranked `parts` and the motives from the score, as far as they fit."""
    better, worse = moves
    choice = choice or rather(evidence.view, better, worse)
    found = motives.before_play(evidence, better, worse)
    shown = evidence.typical(evidence.worth(better, VALUE) - evidence.worth(worse, VALUE))
    if found and found[0].decides:
        return Explanation(
            sentences(choice, found[0].reason), found[0].reason, topics.TOTALS, shown
        )
    if found:
        is_bomba = found[0].reason.phrase in (motives.FREE_BOMBA_AHEAD, motives.CHEAP_BOMBA_AHEAD)
        topic = topics.BOMBA if is_bomba else topics.TOTALS
    ranked = [(1, count.in_words()), *parts, *((3 * n, m.reason) for n, m in enumerate(found[:2]))]
    return Explanation(within_limit((0, choice), *ranked), within_limit(*ranked), topic, shown)


def explain_contract(
    evidence: Evidence, better: Action, worse: Action, also: Reason | None, tie: Reason | None
) -> Explanation:
    count, higher = (
        HandCount(evidence, better, evidence.view.hand),
        _step_up(evidence, better, worse),
    )
    short, lower = better.number - count.total, worse.number < better.number
    hopeful = evidence.chance(better) >= DOUBTFUL
    further = count.further_points() if short > 0 and hopeful else None
    rules = evidence.view.rules
    return _explanation(
        evidence,
        (better, worse),
        topics.COUNT,
        count,
        tie,
        (2, further or (REST_BRINGS(points=short) if short > 0 else None)),
        (0, _made(evidence, better, higher)),
        (2, NO_MORE() if higher is None else None),
        (1, SCORES_NAMED() if lower and hopeful and not rules.scoring.actual_points else None),
        (
            4,
            FAILING_COSTS()
            if not lower
            and not evidence.view.standing.of(evidence.view.seat).frozen
            and not rules.penalties.crosses
            else None,
        ),
        (3, also),
    )


def explain_bid(
    evidence: Evidence, better: Action, worse: Action, also: Reason | None, tie: Reason | None
) -> Explanation:
    view, bid = evidence.view, worse if better == PASS else better
    count = HandCount(evidence, bid, view.hand)
    short, chance = bid.number - count.total, evidence.chance(bid)
    source = (
        (TALON_WOULD if better == PASS else TALON_BRINGS)
        if view.rules.layout.talons
        else REST_BRINGS
    )
    needs = source(points=short) if short > 0 else None
    if better == PASS:
        made = (MADE_ONLY if chance < LIKELY else MADE)(number=bid.number, chance=percent(chance))
        why = _why_defend(evidence) if chance >= DOUBTFUL - 0.1 else None
        parts = [(2, needs), (0, made), (1, why)]
    else:
        parts = [
            (2, needs),
            (4, count.further_points() if short > 30 else None),
            (0, _made(evidence, better, _step_up(evidence, better, worse))),
            (
                3 if chance >= LIKELY and worse.verb == "bid" and worse.number > bid.number else 1,
                _why_this_bid(evidence, better, worse),
            ),
        ]
    return _explanation(evidence, (better, worse), topics.COUNT, count, tie, *parts, (3, also))


def _why_defend(evidence: Evidence) -> Reason | None:
    view, outlook, own = (
        evidence.view,
        evidence.outlook(PASS),
        round(evidence.mean(PASS, OWN) / 5) * 5,
    )
    if view.contract and is_ours(view, view.contract.declarer):
        return PARTNER_HOLDS()
    if (
        outlook.rival is not None
        and outlook.rival_makes <= LIKELY
        and not is_ours(view, outlook.rival)
    ):
        return RIVAL_FAILS(who=Who(outlook.rival), often=how_often(1 - outlook.rival_makes))
    return DEFENDS_WELL(points=own) if own > 0 and view.rules.sides > 2 else None


def _why_this_bid(evidence: Evidence, better: Action, worse: Action) -> Reason | None:
    """Why to bid on a doubtful chance, or else why at this height."""
    view, outlook, raises = (
        evidence.view,
        evidence.outlook(better),
        evidence.view.rules.layout.raises,
    )
    lowest = next(action for action in view.actions if action.verb == "bid")
    if worse.verb == "bid" and worse.number < better.number and not raises:
        return SCORES_NAMED()
    if better != lowest and raises:
        if better.number == view.rules.auction.cap:
            return SHUTS_OUT(number=better.number)
        return JUMP() if outlook.declares - evidence.outlook(lowest).declares >= SHUT_OUT else None
    if evidence.chance(better) >= LIKELY or (
        view.rules.talon.write_off == "bomba" and worse != PASS
    ):
        return RAISE_LATER() if raises else None
    passing = evidence.outlook(PASS)
    if (
        passing.rival is not None
        and passing.rival_makes >= DOUBTFUL
        and not is_ours(view, passing.rival)
    ):
        return LEAVES_TALON(who=Who(passing.rival), often=how_often(passing.rival_makes))
    return PUSHES(often=how_often(1 - outlook.declares)) if outlook.declares < LIKELY else None


def explain_write_off(
    evidence: Evidence, better: Action, worse: Action, also: Reason | None, tie: Reason | None
) -> Explanation:
    """Why to write off rather than part with a card and play, or the reverse."""
    view, playing = evidence.view, worse if better == WRITE_OFF else better
    assert view.contract is not None
    parted = [action.card for action in (playing, *evidence.sequel(playing)) if action.card]
    count = HandCount(evidence, playing, view.hand.without(*parted))
    before, side = view.standing, view.standing.side
    after = settle(view.rules, before, Outcome(Ending.WRITTEN_OFF, view.contract)).standing
    paid = max(after.of(seat).total - before.of(seat).total for seat in opponents(view))
    lost = before.of(view.seat).total - after.of(view.seat).total
    sides = [side(seat) for seat in opponents(view)]
    taken = (
        round(
            evidence.trials.weights @ np.mean(evidence.lines(playing).points[:, sides], axis=1) / 5
        )
        * 5
    )
    is_bomba = view.rules.talon.write_off == "bomba"
    is_free = is_bomba and not before.of(view.seat).write_offs
    price: Reason | None
    if better == WRITE_OFF:
        made = MADE_ONLY(number=view.contract.bid, chance=percent(evidence.chance(playing)))
        made = (
            made
            if evidence.contract(playing) == view.contract.bid
            else _made(evidence, playing, None)
        )
        price = FREE_BOMBA() if is_free else BOMBA_PAYS(paid=paid) if is_bomba else None
        price = price or (PAYS_LESS(paid=paid, taken=taken) if paid < taken else None)
    else:
        made = _made(evidence, playing, None)
        price = SAVE_BOMBA() if is_free else BOMBA_PAYS(paid=paid) if is_bomba else None
        price = price or (SURE_LOSS(points=lost) if lost > 0 else None)
    parts = (0, made), (0 if is_bomba else 1, price), (3, also)
    return _explanation(evidence, (better, worse), topics.GIVING_UP, count, tie, *parts)
