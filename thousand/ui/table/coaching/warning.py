"""The question that stops a blunder, or the end of a deal, before it counts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thousand.engine.view import View
from thousand.storage.preferences import Preferences
from thousand.text import words
from thousand.text.phrases import N_
from thousand.text.words import _, ngettext
from thousand.ui.table.choices import ENDS_THE_DEAL, changes_by, label
from thousand.ui.table.scene import Note

if TYPE_CHECKING:
    from thousand.coach.advice import Grade
    from thousand.ui.table.turn import TurnState

BIDDING, CARD_PLAY = "warn-in-bidding", "warn-in-play"
SWITCHES = {
    BIDDING: (N_("Bidding"), N_("Everything before the first lead")),
    CARD_PLAY: (N_("Card play"), N_("From the first lead to the last trick")),
}


def is_wanted(view: View, preferences: Preferences) -> bool:
    """Whether the person wants a move in this position checked before it counts."""
    switch = CARD_PLAY if view.phase == "play" else BIDDING
    return len(view.actions) > 1 and preferences.is_on(switch)


def is_deserved(grade: Grade) -> bool:
    """Whether a move with this grade is bad enough for a warning."""
    return grade.label == "blunder"


def question(turn: TurnState) -> Note | None:
    """The “Are you sure?” note for the tried move, or `None` if there is nothing to ask yet.

    It speaks only of that move, and leaves the better one to be found.
    """
    tried, grade = turn.tried, turn.grade
    if tried is None or turn.checking:
        return None
    names, lines = turn.names, []
    if tried.verb in ENDS_THE_DEAL:
        lines.append(
            _("This ends the deal. {changes}.", changes=changes_by(turn.game, tried, names))
        )
    if grade:
        lines += [words.say(grade.option.reason, names), cost_in_words(grade.option.loss)]
    title = _("{move}? Are you sure?", move=label(tried, names))
    return Note("wrong" if grade else "hint", title, lines)


def cost_in_words(loss: float) -> str:
    return ngettext(
        "On average it costs about {n} point.", "On average it costs about {n} points.", round(loss)
    )
