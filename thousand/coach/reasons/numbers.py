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
    fits,
    how_often,
    percent,
    sentences,
    within_limit,
)
from thousand.coach.reasons.hand_count import ALSO_ANNOUNCED, HandCount
from thousand.coach.reasons.topics import HintTopic
from thousand.coach.worth import OWN, VALUE
from thousand.engine.actions import PASS, WRITE_OFF, Action
from thousand.policy import result_value
from thousand.policy.hand_points import TALON
from thousand.policy.sides import is_ours, opponents, partner_plays
from thousand.rules.table_words import worded_phrase
from thousand.text.phrases import Phrase, Reason

TALON_BRINGS = Phrase("talon-must-bring", "The talon and your other cards must bring {points}.")
TALON_WOULD = Phrase(
    "talon-would-bring", "The talon and your other cards would have to bring {points}."
)
REST_BRINGS = Phrase("rest-must-bring", "Your other cards must bring {points} more.")
COUNT_TOO_LOW = Phrase("count-too-low", "With so many tricks, you take more than that.")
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
RAISE_LATER = Phrase("raise-later", "You can still raise after the talon.")
SHUTS_OUT = Phrase("shuts-out", "Nobody can outbid {number}.")
JUMP = Phrase("jump-shuts-out", "The jump makes you harder to outbid.")
NEEDS_MARRIAGE = Phrase("only-a-marriage-outbids", "Nobody can outbid {number} without a marriage.")
DEFENDS_POORLY = Phrase("defends-poorly", "Defending brings you only about {points}.")
RIVAL_MAKES = Phrase("rival-makes", "If you pass, whoever declares {often} makes the contract.")
PUSHES = Phrase("pushes-rival", "You are {often} outbid, which makes that contract dearer.")
PARTNER_HOLDS = Phrase("partner-holds-bid", "Your partner already has the bid.")
RIVAL_FAILS = Phrase("rival-fails", "If you pass, whoever declares {often} fails or gives up.")
DEFENDS_WELL = Phrase("defends-well", "Defending brings you about {points}.")
RISK_OUTWEIGHS = Phrase("risk-outweighs", "{points} more is not worth risking the whole contract.")
LOSE_LITTLE = Phrase("lose-little", "You will probably fail, so keep the loss small.")
FREE_BOMBA = Phrase("bomba-is-free", "Your first bomba is free.")
FREE_BUT_PAYS = Phrase(
    "write-off-free-but-pays", "Writing off costs you nothing, but pays each defender {paid}."
)
SAVE_BOMBA = Phrase("save-bomba", "Save the free bomba for a worse hand.")
BOMBA_PAYS = Phrase("bomba-pays", "A bomba costs you nothing, and pays each opponent {paid}.")
PAYS_LESS = Phrase(
    "write-off-pays-less", "Writing off pays each defender {paid}; in play they take about {taken}."
)
SURE_LOSS = Phrase("sure-loss", "Writing off loses {points} for certain.")
LOSES_AND_PAYS = Phrase(
    "loses-and-pays", "Writing off loses {points} for certain, and pays each defender {paid}."
)
TAKE_LESS = Phrase("defenders-take-less", "In play they take only about {taken}.")

LIKELY, DOUBTFUL, TEMPTING = 0.6, 0.5, 0.4
"""Chances of making. From the first a bid needs no other motive, and from the last a pass does."""
WELL_BELOW = 15
"""How far below the count a contract must be for that to need a word."""
POOR_DEFENCE = 30


def _made(evidence: Evidence, action: Action, higher: Action | None) -> Reason:
    """How often a number is made, and how much less often a higher one is."""
    number = evidence.contract(action) if action.card else action.number
    chance = percent(evidence.chance(action))
    if higher is None or percent(evidence.chance(higher)) >= chance:
        return MADE(number=number, chance=chance)
    step, less = _step_up(evidence, action, action), percent(evidence.chance(higher))
    values = {"number": number, "chance": chance, "higher": higher.number, "less": less}
    if step and step != higher and action.verb == "contract" and less:
        return MADE_THREE(**values, step=step.number, between=percent(evidence.chance(step)))
    return (MADE_BOTH if less else OUT_OF_REACH)(**values)


def _lowest_bid(evidence: Evidence) -> Action:
    return next(action for action in evidence.view.actions if action.verb == "bid")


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
    shown = _typical(evidence, better, worse)
    if found and found[0].decides:
        motive = found[0].reason
        return Explanation(sentences(choice, motive), motive, topics.TOTALS, shown)
    named = [(3 * n, motive.reason) for n, motive in enumerate(found[:2])]
    needed = [part for rank, part in (*named, *parts) if not rank]
    counted = count.in_words() if fits(choice, count.in_words(), *needed) else count.in_short()
    # With no room even for the short count, it is the chance that goes.
    ranked = [(0, counted), *((rank + 1, part) for rank, part in parts)]
    named = [(rank and rank + 1, part) for rank, part in named]
    if found and found[0].reason.phrase in (motives.FREE_BOMBA_AHEAD, motives.CHEAP_BOMBA_AHEAD):
        topic, ranked = topics.BOMBA, [*ranked, *named]
    elif found:
        topic, ranked = topics.TOTALS, [*named, *ranked]
    own_flaw = _flaw_of_number(evidence, better, worse)
    flaw = within_limit(*named, (0, counted), (0, own_flaw)) if own_flaw else within_limit(*ranked)
    return Explanation(within_limit((0, choice), *ranked), flaw, topic, shown)


def _typical(evidence: Evidence, better: Action, worse: Action) -> tuple[int, ...]:
    """Some typical layouts. For two contracts, they are those where the better one scores more."""
    gaps = evidence.worth(better, VALUE) - evidence.worth(worse, VALUE)
    if better.verb != "contract":
        return evidence.typical(gaps)
    view = evidence.view
    taken = (evidence.lines(a).points[:, view.standing.side(view.seat)] for a in (better, worse))
    one, other = (
        np.where(points >= view.rules.points_needed(action.number), action.number, -action.number)
        for points, action in zip(taken, (better, worse), strict=True)
    )
    return evidence.typical(gaps, one > other) or evidence.typical(gaps)


def _flaw_of_number(evidence: Evidence, better: Action, worse: Action) -> Reason | None:
    """What is wrong with one number beside another, in words that leave the other to be found."""
    if better.verb != worse.verb or worse.card:
        return None
    if worse.number > better.number:
        chance = evidence.chance(worse)
        return (MADE_ONLY if chance < LIKELY else MADE)(number=worse.number, chance=percent(chance))
    return _stake(evidence, better, worse) if worse.verb == "contract" else None


def explain_contract(
    evidence: Evidence, better: Action, worse: Action, also: Reason | None, tie: Reason | None
) -> Explanation:
    view, chance = evidence.view, evidence.chance(better)
    count, higher = HandCount(evidence, better, view.hand), _step_up(evidence, better, worse)
    short, lower = better.number - count.total, worse.number < better.number
    remark = None
    if short > 0:
        further = count.further_points() if chance >= DOUBTFUL else None
        remark = further or (REST_BRINGS(points=short) if count.total else None)
        if count.is_whole:
            remark = COUNT_TOO_LOW() if chance >= DOUBTFUL else None
    elif -short >= WELL_BELOW and higher and not motives.before_play(evidence, better, worse):
        remark = count.caution()
    parts = [
        (1 if abs(short) >= WELL_BELOW else 2, remark),
        (2, None if remark and remark.phrase is ALSO_ANNOUNCED else count.left_out()),
        (0, _made(evidence, better, higher)),
        (2, None if higher else NO_MORE()),
        (1 if lower or chance < DOUBTFUL else 3, None if tie else _stake(evidence, better, worse)),
        (4, also),
    ]
    return _explanation(evidence, (better, worse), topics.COUNT, count, tie, *parts)


def _stake(evidence: Evidence, better: Action, worse: Action) -> Reason | None:
    """What naming the worse contract gives up or risks."""
    view, doubtful = evidence.view, evidence.chance(better) < DOUBTFUL
    if worse.number < better.number:
        return None if view.rules.scoring.actual_points or doubtful else SCORES_NAMED()
    if view.standing.of(view.seat).frozen or view.rules.penalties.crosses:
        return None
    if doubtful:
        return LOSE_LITTLE() if better == view.actions[0] else None
    riskier = evidence.chance(worse) < evidence.chance(better)
    return RISK_OUTWEIGHS(points=worse.number - better.number) if riskier else None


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
    needs = (from_talon if view.rules.layout.raises else REST_BRINGS)(points=short)
    further = count.further_points() if better != PASS and short > TALON else None
    # After a count of nothing, what the talon must bring would argue against the bid.
    parts = [(2, needs if short > 0 and (count.total or not further) else None)]
    if better == PASS:
        bomba = next(motives.bomba_ahead(evidence, worse, better), None)
        made = MADE_ONLY if chance < DOUBTFUL and not tie else MADE
        odds = made(number=bid.number, chance=percent(chance))
        lowest = _lowest_bid(evidence)
        # Whoever is told not to jump will ask about the lowest bid.
        if not gap and percent(evidence.chance(lowest)) > percent(chance):
            odds, chance = _made(evidence, lowest, bid), evidence.chance(lowest)
        why = _why_defend(evidence) if chance >= TEMPTING else None
        parts += [
            (0, odds),
            (1, why if not tie else bomba.reason if bomba else _why_not_pass(evidence, worse)),
        ]
    else:
        why = None if tie else _why_this_bid(evidence, better, worse)
        parts += [
            (2, further),
            (0, _made(evidence, bid, _step_up(evidence, bid, worse))),
            (3 if why and why.phrase is RAISE_LATER else 0, why),
        ]
    return _explanation(evidence, (better, worse), topics.COUNT, count, tie, *parts, (3, also))


def _why_defend(evidence: Evidence) -> Reason | None:
    view, outlook = evidence.view, evidence.outlook(PASS)
    if view.contract and is_ours(view, view.contract.declarer):
        return PARTNER_HOLDS()
    own = 5 * round(evidence.mean(PASS, OWN) / 5)
    fails = outlook.rival is not None and outlook.rival_makes <= LIKELY and not partner_plays(view)
    said = [
        RIVAL_FAILS(often=how_often(1 - outlook.rival_makes)) if fails else None,
        DEFENDS_WELL(points=own) if own > 0 else None,
    ]
    return sentences(*said) if any(said) else None


def _why_this_bid(evidence: Evidence, better: Action, worse: Action) -> Reason | None:
    """Why to bid rather than pass on a doubtful chance, or else why at this height."""
    rules, lowest = evidence.view.rules, _lowest_bid(evidence)
    is_higher = worse != PASS and worse.number > better.number
    if better != lowest and rules.layout.raises:
        return _why_jump(evidence, better, lowest)
    if worse != PASS and not is_higher:
        return None if rules.scoring.actual_points else SCORES_NAMED()
    if evidence.chance(better) < LIKELY and (why := _why_not_pass(evidence, better)):
        return why
    return RAISE_LATER() if is_higher and rules.layout.raises else None


def _why_not_pass(evidence: Evidence, better: Action) -> Reason | None:
    view = evidence.view
    passing, outbid = evidence.outlook(PASS), 1 - evidence.outlook(better).declares
    if partner_plays(view):
        return None
    if passing.rival is not None and passing.rival_makes >= DOUBTFUL:
        own = 5 * round(evidence.mean(PASS, OWN) / 5)
        poorly = DEFENDS_POORLY(points=own) if 0 < own <= POOR_DEFENCE else None
        return sentences(RIVAL_MAKES(often=how_often(passing.rival_makes)), poorly)
    return PUSHES(often=how_often(outbid)) if outbid > 1 - LIKELY else None


def _why_jump(evidence: Evidence, bid: Action, lowest: Action) -> Reason | None:
    rules = evidence.view.rules
    if bid.number == rules.auction.cap and not (rules.auction.named or rules.talon.rebuy):
        return SHUTS_OUT(number=bid.number)
    gain = evidence.outlook(bid).declares - evidence.outlook(lowest).declares
    if (
        rules.auction.cap == "marriages"
        and not rules.auction.named
        and lowest.number < rules.cards.total == bid.number
    ):
        return NEEDS_MARRIAGE(number=bid.number)
    return JUMP() if gain > 0 else None


def explain_write_off(
    evidence: Evidence, better: Action, worse: Action, also: Reason | None, tie: Reason | None
) -> Explanation:
    """Why to write off rather than part with a card and play, or the reverse."""
    view, playing = evidence.view, worse if better == WRITE_OFF else better
    parted = [action.card for action in (playing, *evidence.sequel(playing)) if action.card]
    count = HandCount(evidence, playing, view.hand.without(*parted))
    if not count.total:
        count = HandCount(evidence, playing, view.hand)
    chance, is_bomba = evidence.chance(playing), view.rules.talon.write_off == "bomba"
    phrase = MADE_ONLY if better == WRITE_OFF and chance < LIKELY and not tie else MADE
    parts = [
        (0, phrase(number=evidence.contract(playing), chance=percent(chance))),
        (0 if is_bomba else 1, _price(evidence, playing, advised=better == WRITE_OFF or bool(tie))),
        (3, also),
    ]
    return _explanation(evidence, (better, worse), topics.GIVING_UP, count, tie, *parts)


def _price(evidence: Evidence, playing: Action, *, advised: bool) -> Reason | None:
    """What a write-off costs, as it speaks for it if it is `advised`, and else against it."""
    view, side = evidence.view, evidence.view.standing.side
    assert view.contract is not None
    if motives.bomba_is_free(view, view.contract.bid):
        return FREE_BOMBA() if advised else SAVE_BOMBA()
    changes = motives.write_off_changes(view, view.contract.bid)
    lost, sides = -changes[side(view.seat)], [side(seat) for seat in opponents(view)]
    # A lock or a barrel can make the opponents' gains differ.
    paid = changes[sides[0]] if len({changes[each] for each in sides}) == 1 else 0
    if view.rules.talon.write_off == "bomba" and paid > 0 and not lost:
        return BOMBA_PAYS(paid=paid)
    in_play = evidence.trials.weights @ evidence.lines(playing).points[:, sides].mean(axis=1)
    taken = 5 * round(in_play / 5)
    if advised:
        pays_less = worded_phrase(PAYS_LESS, view.rules)
        return pays_less(paid=paid, taken=taken) if 0 < paid < taken else None
    if view.rules.talon.write_off == "first-free" and paid > 0 and not lost:
        return FREE_BUT_PAYS(paid=paid)
    if lost > 0 and paid > 0:
        less = TAKE_LESS(taken=taken) if taken < paid else None
        return sentences(worded_phrase(LOSES_AND_PAYS, view.rules)(points=lost, paid=paid), less)
    return worded_phrase(SURE_LOSS, view.rules)(points=lost) if lost > 0 else None
