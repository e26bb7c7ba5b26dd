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
from thousand.policy import result_value
from thousand.policy.sides import is_ours, opponents
from thousand.text.phrases import Phrase, Reason, Who

TALON_BRINGS = Phrase("talon-must-bring", "The talon must bring {points} more.")
TALON_WOULD = Phrase("talon-would-bring", "The talon would have to bring {points} more.")
REST_BRINGS = Phrase("rest-must-bring", "Your other cards must bring {points} more.")
MADE = Phrase("made-so-often", "Your chance of making {number} is {chance}%.")
MADE_ONLY = Phrase("made-only-so-often", "Your chance of making {number} is only {chance}%.")
MADE_BOTH = Phrase("made-both", "Your chance is {chance}% at {number}, and {less}% at {higher}.")
MADE_THREE = Phrase(
    "made-three",
    "Your chance is {chance}% at {number}, {between}% at {step} and {less}% at {higher}.",
)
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
RIVAL_FAILS = Phrase("rival-fails", "If you pass, {who} {often} fails.")
RIVAL_FAILS_AND = Phrase(
    "rival-fails-and", "If you pass, {who} {often} fails, and defending brings you about {points}."
)
DEFENDS_WELL = Phrase("defends-well", "Defending brings you about {points} with no risk.")
RISK_OUTWEIGHS = Phrase("risk-outweighs", "{points} more is not worth risking the whole contract.")
LOSE_LITTLE = Phrase("lose-little", "You will probably fail, so keep the loss small.")
FREE_BOMBA = Phrase("bomba-is-free", "Your first bomba is free.")
SAVE_BOMBA = Phrase("save-bomba", "Save the free bomba for a worse hand.")
BOMBA_PAYS = Phrase("bomba-pays", "A bomba costs you nothing, and pays each opponent {paid}.")
PAYS_LESS = Phrase(
    "write-off-pays-less", "Writing off pays each defender {paid}; in play they take about {taken}."
)
SURE_LOSS = Phrase("sure-loss", "Writing off loses {points} for certain.")

LIKELY, DOUBTFUL, TEMPTING = 0.6, 0.5, 0.4
"""Chances of making. From the first a bid needs no other motive, and from the last a pass does."""
WELL_BELOW = 15
"""How far below the count a contract must be for that to need a word."""
USUAL_TALON = 30
"""What the course counts for the talon."""
SHUT_OUT = 0.03


def _made(evidence: Evidence, action: Action, higher: Action | None) -> Reason:
    """How often a number is made, and how much less often a higher one is."""
    number, chance = (
        evidence.contract(action) if action.card else action.number,
        percent(evidence.chance(action)),
    )
    if higher is None or percent(evidence.chance(higher)) >= chance:
        return MADE(number=number, chance=chance)
    values = {"number": number, "chance": chance, "higher": higher.number}
    step, less = _step_up(evidence, action, action), percent(evidence.chance(higher))
    if step and step != higher and action.verb == "contract" and less:
        return MADE_THREE(
            **values, less=less, step=step.number, between=percent(evidence.chance(step))
        )
    return (MADE_BOTH if less else OUT_OF_REACH)(**values, less=less)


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
    tie: Reason | None,
    *parts: tuple[int, Reason | None],
) -> Explanation:
    """The choice, the motives from the score, the count and the ranked `parts`, if they fit."""
    better, worse = moves
    choice = tie or rather(evidence.view, better, worse)
    found = motives.before_play(evidence, better, worse)
    shown = evidence.typical(evidence.worth(better, VALUE) - evidence.worth(worse, VALUE))
    if found and found[0].decides:
        motive = found[0].reason
        return Explanation(sentences(choice, motive), motive, topics.TOTALS, shown)
    named = [(3 * n, motive.reason) for n, motive in enumerate(found[:2])]
    ranked = [*named, (1, count.in_words()), *parts]
    if found and found[0].reason.phrase in (motives.FREE_BOMBA_AHEAD, motives.CHEAP_BOMBA_AHEAD):
        topic, ranked = topics.BOMBA, [*ranked[len(named) :], *named]
    elif found:
        topic = topics.TOTALS
    return Explanation(within_limit((0, choice), *ranked), within_limit(*ranked), topic, shown)


def explain_contract(
    evidence: Evidence, better: Action, worse: Action, also: Reason | None, tie: Reason | None
) -> Explanation:
    view, chance = evidence.view, evidence.chance(better)
    count, higher = HandCount(evidence, better, view.hand), _step_up(evidence, better, worse)
    short, lower = better.number - count.total, worse.number < better.number
    further = count.further_points() if short > 0 and chance >= DOUBTFUL else None
    held_back = bool(motives.before_play(evidence, better, worse))
    costs_all = not (view.standing.of(view.seat).frozen or view.rules.penalties.crosses)
    if lower:
        stake = None if view.rules.scoring.actual_points or chance < DOUBTFUL else SCORES_NAMED()
    elif chance < DOUBTFUL:
        stake = LOSE_LITTLE() if costs_all else None
    else:
        stake = RISK_OUTWEIGHS(points=worse.number - better.number) if costs_all else None
    rest = REST_BRINGS(points=short) if short > 0 and count.total else None
    parts = [
        (2, count.caution() if -short >= WELL_BELOW and not held_back else further or rest),
        (0, _made(evidence, better, higher)),
        (2, None if higher else NO_MORE()),
        (1 if lower or chance < DOUBTFUL else 3, None if tie else stake),
        (4, also),
    ]
    return _explanation(evidence, (better, worse), topics.COUNT, count, tie, *parts)


def explain_bid(
    evidence: Evidence, better: Action, worse: Action, also: Reason | None, tie: Reason | None
) -> Explanation:
    view, bid = evidence.view, worse if better == PASS else better
    # From the barrel, it is the contract that wins that has to be made.
    gap = result_value.barrel_gap(view) if view.rules.layout.raises else 0
    enough = (
        a for a in view.actions if isinstance(a.value, int) and a.value >= max(gap, bid.number)
    )
    bid = next(enough, bid)
    count, chance = HandCount(evidence, bid, view.hand), evidence.chance(bid)
    short = bid.number - count.total
    from_talon = TALON_WOULD if better == PASS else TALON_BRINGS
    needs = (from_talon if view.rules.layout.talons else REST_BRINGS)(points=short)
    parts = [(2, needs if short > 0 else None)]
    if better == PASS:
        made = MADE_ONLY if chance < LIKELY and not tie else MADE
        why = _why_defend(evidence) if chance >= TEMPTING else None
        parts += [(0, made(number=bid.number, chance=percent(chance))), (1, None if tie else why)]
    else:
        why = None if tie else _why_this_bid(evidence, better, worse)
        parts += [
            (4, count.further_points() if short > USUAL_TALON else None),
            (0, _made(evidence, bid, _step_up(evidence, bid, worse))),
            (3 if why and why.phrase is RAISE_LATER else 1, why),
        ]
    return _explanation(evidence, (better, worse), topics.COUNT, count, tie, *parts, (3, also))


def _why_defend(evidence: Evidence) -> Reason | None:
    view, outlook = evidence.view, evidence.outlook(PASS)
    if view.contract and is_ours(view, view.contract.declarer):
        return PARTNER_HOLDS()
    rival, own = outlook.rival, 5 * round(evidence.mean(PASS, OWN) / 5)
    if rival is not None and outlook.rival_makes <= LIKELY and not is_ours(view, rival):
        fails = RIVAL_FAILS_AND if own > 0 else RIVAL_FAILS
        return fails(who=Who(rival), often=how_often(1 - outlook.rival_makes), points=own)
    return DEFENDS_WELL(points=own) if own > 0 else None


def _why_this_bid(evidence: Evidence, better: Action, worse: Action) -> Reason | None:
    """Why to bid on a doubtful chance, or else why at this height."""
    view, outlook = evidence.view, evidence.outlook(better)
    raises, lowest = view.rules.layout.raises, next(a for a in view.actions if a.verb == "bid")
    if worse.verb == "bid" and worse.number < better.number and not raises:
        return SCORES_NAMED()
    if better != lowest and raises:
        if better.number == view.rules.auction.cap:
            return SHUTS_OUT(number=better.number)
        return JUMP() if outlook.declares - evidence.outlook(lowest).declares >= SHUT_OUT else None
    has_bomba = view.rules.talon.write_off == "bomba"
    if evidence.chance(better) >= LIKELY or (has_bomba and worse != PASS):
        return RAISE_LATER() if raises and worse != PASS else None
    rival, makes = evidence.outlook(PASS).rival, evidence.outlook(PASS).rival_makes
    if rival is not None and makes >= DOUBTFUL and not is_ours(view, rival):
        return LEAVES_TALON(who=Who(rival), often=how_often(makes))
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
