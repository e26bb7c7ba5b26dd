"""What exercises ask of the coach.

A lesson writes the coach's answers down, so that taking it loads neither numpy nor numba.
`thousand check` and the tests ask the coach again.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from thousand import coach
from thousand.coach.advice import LEAST_LOSS
from thousand.engine.actions import Action
from thousand.engine.view import View
from thousand.teaching.equal_cards import equal_pairs
from thousand.text.phrases import Phrase, Problem

STALE_KEY = Phrase("stale-key", "“best” is “{written}”, but the right answers are “{found}”")


@lru_cache(maxsize=32)
def sound_moves(view: View) -> tuple[Action, ...]:
    """The moves that the coach finds no fault with, the best first.

    Of two equal cards, one is not right and the other wrong by a hair.
    """
    from thousand.coach.grading import label_of

    advice = coach.advise(view)
    losses = {option.action: option.loss for option in advice.options}
    sound = {a for a in losses if label_of(view, advice, a) in ("forced", "best", "fine")}
    for pair in equal_pairs(view):
        one, other = plays = [Action("play", card) for card in pair]
        if one in losses and other in losses and abs(losses[one] - losses[other]) < LEAST_LOSS:
            sound.update(plays if sound.intersection(plays) else ())
    return tuple(action for action in losses if action in sound)


def check_written_key(written: Iterable[str], found: Iterable[str]) -> None:
    """Raise a `Problem` unless the answers that were written down are those that were found."""
    written, found = sorted(written), sorted(found)
    if written != found:
        raise Problem(STALE_KEY(written=", ".join(written), found=", ".join(found)))
