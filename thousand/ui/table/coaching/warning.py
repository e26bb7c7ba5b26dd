"""The question that stops a blunder, or the end of a deal, before it counts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thousand.engine.view import View
from thousand.practice.adviser import lateness
from thousand.storage.preferences import Preferences
from thousand.text import words
from thousand.text.phrases import N_
from thousand.text.words import _, ngettext
from thousand.ui.table.choices import ENDS_THE_DEAL, changes_by, label
from thousand.ui.table.coaching.options import percent
from thousand.ui.table.coaching.show_me import button_value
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
        lines += [words.say(grade.option.flaw, names)] if grade.option.flaw else []
        lines.append(cost_of(turn.view, grade))
    title = _("{move}? Are you sure?", move=label(tried, names, turn.view.rules))
    return Note("wrong" if grade else "hint", title, lines)


def comparison(grade: Grade | None) -> str:
    """What Show me is to compare, if the graded move is clearly worse than the best."""
    if grade and grade.option.is_worse:
        return button_value(grade.advice.best, grade.option.action)
    return ""


def cost_of(view: View, grade: Grade) -> str:
    """What a graded move costs: points early in a game, and later the chance to win it."""
    loss = grade.option.loss
    if not lateness(view):
        return cost_in_words(loss)
    best, made = (percent(each.win_chance) for each in (grade.advice.options[0], grade.option))
    if best != made:
        return _(
            "It lowers your chance to win the game from about {best} to {made}.",
            best=best,
            made=made,
        )
    return ngettext(
        "Weighed by your chance to win the game, it costs about {n} point.",
        "Weighed by your chance to win the game, it costs about {n} points.",
        round(loss),
    )


def cost_in_words(loss: float) -> str:
    """A loss as points. Late in a game that is not what a loss measures: see `cost_of`."""
    return ngettext(
        "On average it costs about {n} point.", "On average it costs about {n} points.", round(loss)
    )
