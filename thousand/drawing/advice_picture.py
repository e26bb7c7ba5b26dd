"""The SVG picture of the coach's advice, for notebooks."""

from __future__ import annotations

from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

from thousand.drawing.pictures import Bar, Row, rows_picture
from thousand.engine.cards import Card
from thousand.engine.view import View
from thousand.text import words
from thousand.text.phrases import Reason
from thousand.text.words import _

MOST_OPTIONS = 8
_LETTERS = 68
"""The length at which the reason goes on to a new line."""


class OptionBar(NamedTuple):
    """One option, in terms that need no coach to draw."""

    move: Reason
    value: float
    chance: float | None
    is_worse: bool


def advice_picture(view: View, best: Card | None, options: Sequence[OptionBar], why: Reason) -> str:
    """The hand with the best card ringed, the reason, and a bar for each of the best options."""
    rows = [Row(_("Trump: {suit}", suit=view.trump))] if view.trump else []
    if view.trick and view.trick.cards:
        rows.append(Row(_("Trick so far"), view.trick.cards))
    rows.append(
        Row(_("Your cards"), view.hand, view.hand.index(best) if best in view.hand else None)
    )
    rows += [*map(Row, wrap(words.say(why), _LETTERS)), Row("\u00a0"), Row(_("Worth, in points"))]
    shown = options[:MOST_OPTIONS]
    values = [0, *(option.value for option in shown)]
    low, span = min(values), max(max(values) - min(values), 1)
    for option in shown:
        parts = [f"{words.say(option.move)}: {words.signed(round(option.value))}"]
        if option.chance is not None:
            parts.append(_("contract {percent}%", percent=round(100 * option.chance)))
        start, end = sorted((-low / span, (option.value - low) / span))
        rows.append(Row(" · ".join(parts), bar=Bar(start, end, is_bright=not option.is_worse)))
    if rest := len(options) - len(shown):
        rows.append(Row(words.ngettext("and {n} more option", "and {n} more options", rest)))
    return rows_picture(rows)
