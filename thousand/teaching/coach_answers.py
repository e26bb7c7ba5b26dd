"""What exercises ask of the coach.

A lesson writes the coach's answers down, so that taking it loads neither numpy nor numba.
`thousand check` and the tests ask the coach again.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from thousand import coach
from thousand.engine.actions import Action
from thousand.engine.view import View
from thousand.text.phrases import Phrase, Problem, Reason

STALE_KEY = Phrase("stale-key", "“best” is “{written}”, but the right answers are “{found}”")
THERE_IS_BETTER = Phrase("there-is-better", "{fact} Another choice does better here.")


@lru_cache(maxsize=32)
def sound_moves(view: View) -> tuple[Action, ...]:
    """The moves that the coach finds no fault with, the best first."""
    from thousand.coach.grading import label_of

    advice = coach.advise(view)
    actions = (option.action for option in advice.options)
    return tuple(a for a in actions if label_of(view, advice, a) in ("forced", "best", "fine"))


def check_written_key(written: Iterable[str], found: Iterable[str]) -> None:
    """Raise a `Problem` unless the answers that were written down are those that were found."""
    written, found = sorted(written), sorted(found)
    if written != found:
        raise Problem(STALE_KEY(written=", ".join(written), found=", ".join(found)))


def explain_move(view: View, action: Action, *, right: bool) -> Reason:
    """The coach's reason for an action. For a wrong one it adds that another does better."""
    fact = coach.explain(view, action)
    return fact if right else THERE_IS_BETTER(fact=fact)


def first_hints(view: View, best: Action) -> tuple[Reason, Reason]:
    """The question and the principle that lead to the best move."""
    topic = coach.advise(view).topic
    return topic.question(), topic.principle()
