"""An explanation of one choice, and the words that all of them share."""

from __future__ import annotations

from functools import reduce
from typing import NamedTuple

from thousand.coach.reasons.joining import both
from thousand.coach.reasons.topics import HintTopic
from thousand.text.phrases import Phrase, Reason

MOST_WORDS = 50
_SPARE_WORDS = 3
"""The words that English leaves free, for a language that needs more."""

ALMOST_ALWAYS = Phrase("almost-always", "almost always")
USUALLY = Phrase("usually", "usually")
OFTEN = Phrase("often", "often")
SOMETIMES = Phrase("sometimes", "sometimes")
FREQUENCIES = {ALMOST_ALWAYS: 0.9, USUALLY: 0.6, OFTEN: 0.25, SOMETIMES: 0.0}
"""The least share of the layouts that each word stands for."""


class Explanation(NamedTuple):
    """Why one move is better than another, or as good."""

    reason: Reason
    """The whole of it, which names both moves."""
    flaw: Reason
    """What is wrong with the worse move, without the advice to make the better one."""
    topic: HintTopic
    shown_on: tuple[int, ...] = ()
    """The rows of the trials on which the cause shows, the most typical first."""
    shown_by: tuple[int, ...] = ()
    """For each of those rows, the index of the trick by which it has shown."""


def how_often(share: float) -> Reason:
    return next(word for word, least in FREQUENCIES.items() if share >= least)()


def percent(chance: float) -> int:
    """A chance in per cent. Only a certainty is rounded to 0 or 100."""
    whole = round(100 * chance)
    return min(max(whole, 1), 99) if 0 < chance < 1 else whole


def sentences(*parts: Reason | None) -> Reason:
    return reduce(both, [part for part in parts if part])


def fits(*parts: Reason | None) -> bool:
    """Whether these sentences together are short enough."""
    return sum(len(str(part).split()) for part in parts if part) <= MOST_WORDS - _SPARE_WORDS


def within_limit(*parts: tuple[int, Reason | None]) -> Reason:
    """The sentences in order, less those of the highest ranks while there are too many words.

    Each comes with its rank, and those of rank 0 always stay.
    """
    kept = [(rank, part) for rank, part in parts if part]
    while not fits(*(part for _, part in kept)):
        least_needed = max(reversed(kept), key=lambda each: each[0])
        if not least_needed[0]:
            break
        kept.remove(least_needed)
    return sentences(*(part for _, part in kept))
