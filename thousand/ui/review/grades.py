"""Grades in words and symbols, and where in a deal a decision came."""

from __future__ import annotations

from typing import NamedTuple

from thousand.drawing.grade_marks import GRADE_MARKS
from thousand.engine.view import View
from thousand.text.words import _, translate


class Badge(NamedTuple):
    """A grade as it is shown: its keyword, its symbol and its translated name."""

    label: str
    symbol: str
    word: str


def badge(label: str) -> Badge:
    symbol, word = GRADE_MARKS[label]
    return Badge(label, symbol, translate(word))


def stage_in_words(view: View) -> str:
    """Where in the deal a position is, in words: the auction, before play, or a trick."""
    if view.phase == "play":
        return _("Trick {number}", number=len(view.tricks) + 1)
    return _("Auction") if view.phase == "auction" else _("Before play")
