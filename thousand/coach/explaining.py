"""Putting the comparison of two actions into words, by the kind of reason that suits them."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.coach.reasons import cards, choices, numbers, offers, topics
from thousand.coach.reasons.equals import alike
from thousand.coach.reasons.evidence import Evidence
from thousand.coach.reasons.explanation import Explanation, sentences
from thousand.coach.reasons.forced import why_forced
from thousand.coach.reasons.ties import cheap_anyway, cheapest, why_alike
from thousand.engine.actions import WRITE_OFF, Action
from thousand.text.phrases import Reason


def explain_pair(
    evidence: Evidence,
    better: Action,
    worse: Action,
    equals: Sequence[Action] = (),
    too_soon: Action | None = None,
) -> Explanation:
    """Why one action is better than another.

    `equals` are as good as the better one, and `too_soon` is a marriage that is clearly worse.
    """
    also = choices.also(better, alike(evidence, better, worse, equals), evidence.view.rules)
    if better.card and worse.card:
        return cards.explain_cards(evidence, better, worse, also, too_soon)
    # Whether to bid at all is the real question, so a tie on that is always named.
    closest = [each for each in equals if {each.verb, better.verb} == {"bid", "pass"}][:1]
    tied = choices.also(better, closest, evidence.view.rules)
    counted = _by_count(evidence, better, worse, tied or also, None)
    return counted or offers.explain_offer(evidence, better, worse, also)


def explain_tie(evidence: Evidence, actions: Sequence[Action], *, exact: bool) -> Explanation:
    """That it does not matter which of these actions is made, or why the one of them is forced."""
    first, *others = actions
    if not others:
        forced = why_forced(evidence.view)
        return Explanation(forced, forced, topics.topic_of_forced(forced))
    if not exact and (cheap := cheap_anyway(evidence, actions)):
        return Explanation(cheap, cheap, topics.POINTS)
    unlike = next((action for action in others if action.verb != first.verb), None)
    pair = (first, unlike) if unlike and evidence.view.phase != "play" else actions
    either = choices.either(pair, evidence.view.rules, exact=exact)
    if counted := _by_count(evidence, first, pair[1], None, either):
        return counted
    said = sentences(either, why_alike(evidence, pair), cheapest(evidence, actions))
    return Explanation(said, said, topics.TIE)


def _by_count(
    evidence: Evidence, one: Action, other: Action, also: Reason | None, tie: Reason | None
) -> Explanation | None:
    """The explanation of a choice that turns on the count of the hand, if this is one."""
    if one.verb == "contract":
        return numbers.explain_contract(evidence, one, other, also, tie)
    if evidence.trials.outlooks and not any(isinstance(a.value, str) for a in (one, other)):
        return numbers.explain_bid(evidence, one, other, also, tie)
    if evidence.trials.sequels and WRITE_OFF in (one, other) and (one.card or other.card):
        return numbers.explain_write_off(evidence, one, other, also, tie)
    return None
