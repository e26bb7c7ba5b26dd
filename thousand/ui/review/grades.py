"""Grades in words and symbols, and where in a deal a decision came."""

from __future__ import annotations

from typing import NamedTuple

from thousand.engine.view import View
from thousand.text.phrases import N_
from thousand.text.words import _, translate

_GRADES = {
    "forced": ("=", N_("Only move")),
    "best": ("★", N_("Best")),
    "fine": ("✓", N_("Fine")),
    "doubtful": ("?!", N_("Doubtful")),
    "mistake": ("?", N_("Mistake")),
    "blunder": ("??", N_("Blunder")),
}


class Badge(NamedTuple):
    """A grade as it is shown: its keyword, its symbol and its translated name."""

    label: str
    symbol: str
    word: str


def badge(label: str) -> Badge:
    symbol, word = _GRADES[label]
    return Badge(label, symbol, translate(word))


def stage_in_words(view: View) -> str:
    """Where in the deal a position is, in words: the auction, before play, or a trick."""
    if view.phase == "play":
        return _("Trick {number}", number=len(view.tricks) + 1)
    return _("Auction") if view.phase == "auction" else _("Before play")
