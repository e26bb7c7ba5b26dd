"""A hint in four steps: a question, the principle, the candidates, then the move and why."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from thousand.coach.advice import Advice
from thousand.coach.reasons.forced import why_forced
from thousand.coach.reasons.topics import topic_of
from thousand.engine.actions import Action
from thousand.engine.view import View
from thousand.text.phrases import Counted, Phrase, Reason

CANDIDATES = Counted(
    "hint-candidates", "Look at the {n} marked move.", "Compare the {n} marked moves."
)
ONLY_MOVE = Phrase("hint-only-move", "The rules leave you only the marked move.")
ALL_EQUAL = Phrase(
    "hint-all-equal", "{why} The choice does not matter here: every move comes out the same."
)
SOME_EQUAL = Counted(
    "hint-some-equal",
    "{why} {n} other move comes out just as well.",
    "{why} {n} other moves come out just as well.",
)
CLOSE_CALL = Counted(
    "hint-close-call",
    "{why} It is a close call: {n} other move may be just as good.",
    "{why} It is a close call: {n} other moves may be just as good.",
)

_EPSILON = 1e-6
"""The loss or margin below which it is only rounding error."""


class HintStep(NamedTuple):
    """One step of a hint: a sentence, and the actions that it marks."""

    says: Reason
    marks: tuple[Action, ...] = ()
    """The actions to highlight."""


def steps(view: View, advice: Advice) -> tuple[HintStep, HintStep, HintStep, HintStep]:
    forced, best = len(view.actions) == 1, (advice.best,)
    reason = why_forced(view) if forced else advice.options[0].reason
    topic = topic_of(reason)
    question, principle = HintStep(topic.question()), HintStep(topic.principle())
    if forced:
        return question, principle, HintStep(ONLY_MOVE(), best), HintStep(reason, best)
    marks = _candidates(view, advice)
    return (
        question,
        principle,
        HintStep(CANDIDATES(n=len(marks)), marks),
        HintStep(_final_reason(advice), best),
    )


def _candidates(view: View, advice: Advice) -> tuple[Action, ...]:
    """The best and its strongest clear rivals, in the order of the legal actions.

    The best one's place among them is drawn by lot, or a number would always be the middle one.
    """
    place, equals = view.actions.index, advice.equals
    rivals = sorted((option.action for option in advice.options[1:]), key=equals.__contains__)
    earlier = [action for action in rivals if place(action) < place(advice.best)]
    later = [action for action in rivals if place(action) > place(advice.best)]
    wanted = 2 if len(rivals) > 2 else 1
    lot = Random(f"{view.hand}/{len(view.moves)}")
    ahead = lot.randint(max(0, wanted - len(later)), min(wanted, len(earlier)))
    return tuple(sorted([*earlier[:ahead], advice.best, *later[: wanted - ahead]], key=place))


def _final_reason(advice: Advice) -> Reason:
    why, equals = advice.options[0].reason, [advice.option(action) for action in advice.equals]
    if not equals:
        return why
    if any(option.loss_margin > _EPSILON for option in equals):
        return CLOSE_CALL(why=why, n=len(equals))
    if len(equals) == len(advice.options) - 1:
        return ALL_EQUAL(why=why)
    return SOME_EQUAL(why=why, n=len(equals))
