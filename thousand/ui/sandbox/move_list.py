"""A deal's moves, as a list to go back and forth in."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from thousand.engine.actions import Action, Move
from thousand.engine.view import View
from thousand.practice.sandbox.move_history import MoveHistory
from thousand.text.words import _
from thousand.ui.table.choices import label


class MoveRow(NamedTuple):
    """One move in the list."""

    before: int
    """How many moves come before it."""
    who: str
    what: str


def grouped_rows(
    history: MoveHistory, view: View, names: Sequence[str], *, open_hands: bool
) -> list[tuple[str, list[MoveRow]]]:
    """The moves as rows, grouped under their headings.

    With the hands closed, no row names a card that the view hides.
    """
    groups: dict[str, list[MoveRow]] = {}
    played = 0
    for index, move in enumerate(history.moves):
        action = move.action
        in_play = played or action.verb in ("play", "marry")
        heading = _("Trick {number}", number=played // len(view.order) + 1)
        seen = open_hands or _is_seen(move, index, view)
        row = MoveRow(
            index,
            names[move.seat],
            label(action, names, view.rules) if seen else _label_without_card(action, names),
        )
        groups.setdefault(heading if in_play else _("Before play"), []).append(row)
        played += action.verb in ("play", "marry")
    return list(groups.items())


def _is_seen(move: Move, index: int, view: View) -> bool:
    """Whether the viewer may see all of a move.

    A move that was taken back shows only a card that the viewer holds now.
    """
    if index < len(view.moves):
        return view.moves[index].action == move.action
    if move.action.card is None:
        return move.action.verb != "announce"
    return move.action.card in view.hand


def _label_without_card(action: Action, names: Sequence[str]) -> str:
    if action.verb == "give":
        return _("Give a card to {other}", other=names[action.number])
    if action.verb == "announce":
        return _("Announce a marriage")
    return _("Discard a card") if action.verb == "discard" else _("Play a card")
