"""A hint in four steps: a question, the principle, the candidates, then the move and why."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from thousand.coach.advice import Advice
from thousand.engine.actions import Action
from thousand.engine.view import View
from thousand.text.phrases import Counted, Phrase, Reason

CANDIDATES = Counted(
    "hint-candidates", "Look at the {n} marked move.", "Compare the {n} marked moves."
)
ONLY_MOVE = Phrase("hint-only-move", "The rules leave you only the marked move.")


class HintStep(NamedTuple):
    """One step of a hint: a sentence, and the actions that it marks."""

    says: Reason
    marks: tuple[Action, ...] = ()
    """The actions to highlight."""


def steps(view: View, advice: Advice) -> tuple[HintStep, HintStep, HintStep, HintStep]:
    """The steps that lead to `advice.why`."""
    marks = _candidates(view, advice)
    return (
        HintStep(advice.topic.question()),
        HintStep(advice.topic.principle()),
        HintStep(CANDIDATES(n=len(marks)) if marks[1:] else ONLY_MOVE(), marks),
        HintStep(advice.why, (advice.best,)),
    )


def _candidates(view: View, advice: Advice) -> tuple[Action, ...]:
    """The best, its rival and perhaps one more, in the order of the legal actions.

    The third is drawn by lot, or a number would always be the middle one.
    """
    worse = [option.action for option in advice.options if option.is_worse]
    others = worse or [option.action for option in advice.options[1:]]
    marks, place = [advice.best, *others[:1]], view.actions.index
    if len(view.actions) > 3 and others[1:]:
        lot = Random(f"{view.hand}/{len(view.moves)}")
        sides = [
            [a for a in others[1:] if (place(a) < place(advice.best)) == low]
            for low in (True, False)
        ]
        marks.append(lot.choice([side[0] for side in sides if side]))
    return tuple(sorted(marks, key=place))
