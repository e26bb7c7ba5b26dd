"""The coach's reason, divided between the reply to a right answer and the reply to a wrong one.

The two have no sentence in common, and the first says nothing against the right answer.
"""

from __future__ import annotations

from collections.abc import Iterator

from thousand.coach.advice import Option
from thousand.coach.advising import evidence_for
from thousand.coach.reasons import hand_count, motives, numbers, topics
from thousand.coach.reasons.explanation import Explanation, percent, sentences
from thousand.coach.reasons.joining import BOTH
from thousand.engine.actions import PASS, WRITE_OFF, Action
from thousand.engine.view import View
from thousand.text.phrases import Phrase, Reason

TOO_HIGH = Phrase("number-too-high", "{number} is too high: your chance of making it is {chance}%.")
TOO_LOW = Phrase("number-too-low", "{number} is too low.")
DOES_NOT_WIN = Phrase("number-does-not-win", "Making it does not win the game.")
LESS_WINS = Phrase("less-wins-too", "A lower number would win the game too.")
OUTBID = Phrase("may-be-outbid", "Another player may outbid you.")
PASS_COSTS = Phrase("pass-costs", "Passing gives up too much.")
BID_RISKS = Phrase("bid-risks", "Bidding {number} is not worth the risk.")
PLAY_RISKS = Phrase("playing-on-risks", "Playing on is not worth the risk.")
GIVING_UP_COSTS = Phrase("giving-up-costs", "This hand is worth playing.")
WOULD_FAIL = Phrase("would-fail", "You would fail {chance}% of the time.")
WOULD_MAKE = Phrase("would-make", "You would make the contract {chance}% of the time.")

_COUNTS = (hand_count.COUNT, hand_count.COUNT_ONE, hand_count.COUNT_SHORT, hand_count.NOTHING)
_WEAKNESSES = (hand_count.NOTHING, hand_count.NO_MASTER, numbers.TALON_BRINGS, numbers.REST_BRINGS)
_CHANCES = (numbers.MADE, numbers.MADE_ONLY, numbers.MADE_BOTH, numbers.OUT_OF_REACH)


def sentences_in(reason: Reason) -> Iterator[Reason]:
    """The sentences that a reason was joined from."""
    if reason.phrase is BOTH:
        yield from sentences_in(reason.values["first"])
        yield from sentences_in(reason.values["second"])
    else:
        yield reason


def merit_and_flaw(
    view: View, right: Option, wrong: Option, found: Explanation
) -> tuple[Reason, Reason]:
    """Why the right move is right, and why the wrong one is wrong without naming the other."""
    choice, *rest = sentences_in(found.reason)
    better, worse = right.action, wrong.action
    if better.verb == worse.verb and _is_number(better) and _is_number(worse):
        flaw = _number_flaw(view, better, wrong, found.topic)
        unwanted = [numbers.SCORES_NAMED, hand_count.NO_MASTER]
    elif _declines(better, worse):
        flaw, is_likely = _risk(wrong), (wrong.chance or 0) >= numbers.DOUBTFUL
        unwanted = [*_CHANCES] * is_likely
    elif _declines(worse, better):
        flaw, is_doubtful = _waste(right, worse), (right.chance or 0) < numbers.DOUBTFUL
        unwanted = [*_WEAKNESSES, *_CHANCES * is_doubtful]
    else:
        said = set(map(str, sentences_in(found.flaw)))
        rest = [each for each in rest if str(each) not in said]
        return sentences(choice, found.topic.principle(), *rest), found.flaw
    if found.topic is topics.TOTALS:
        unwanted += [*_COUNTS, *_WEAKNESSES]
        flaw = flaw if better.verb == worse.verb else sentences(flaw, topics.ASK_TOTAL())
    rest = [each for each in rest if each.phrase not in unwanted]
    return sentences(choice, *rest or [found.topic.principle()]), flaw


def _is_number(action: Action) -> bool:
    return action.verb in ("bid", "contract") and isinstance(action.value, int)


def _declines(one: Action, other: Action) -> bool:
    """Whether the first is a pass against a bid, or a write-off against playing on."""
    return (one == PASS and _is_number(other)) or (one == WRITE_OFF and other.card is not None)


def _risk(wrong: Option) -> Reason:
    """Why not to bid, or not to play on."""
    action, chance = wrong.action, wrong.chance or 0
    verdict = PLAY_RISKS() if action.card else BID_RISKS(number=action.number)
    fails = WOULD_FAIL(chance=100 - percent(chance))
    return sentences(verdict, fails if chance < numbers.LIKELY else None)


def _waste(right: Option, worse: Action) -> Reason:
    """Why not to pass, or not to write off."""
    verdict, chance = PASS_COSTS() if worse == PASS else GIVING_UP_COSTS(), right.chance or 0
    makes = WOULD_MAKE(chance=percent(chance))
    return sentences(verdict, makes if chance >= numbers.DOUBTFUL else None)


def _number_flaw(view: View, better: Action, wrong: Option, topic: topics.HintTopic) -> Reason:
    """Why a number is too high or too low."""
    worse, rules, why = wrong.action, view.rules, None
    is_high = worse.number > better.number
    found = motives.before_play(evidence_for(view), better, worse)
    if found and found[0].reason.phrase in (motives.WINS, motives.WINS_ENOUGH):
        why = LESS_WINS() if is_high else DOES_NOT_WIN()
    elif topic is topics.TOTALS:
        why = topics.ASK_TOTAL()
    if is_high:
        return sentences(TOO_HIGH(number=worse.number, chance=percent(wrong.chance or 0)), why)
    if not why and worse.verb == "bid" and rules.layout.raises:
        why = OUTBID()
    elif not why and not rules.scoring.actual_points:
        why = numbers.SCORES_NAMED()
    return sentences(TOO_LOW(number=worse.number), why)
