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
from thousand.text.phrases import Phrase, Problem

STALE_KEY = Phrase("stale-key", "“best” is “{written}”, but the right answers are “{found}”")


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
