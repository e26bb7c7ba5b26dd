"""How long the table waits before a move that it makes by itself."""

from __future__ import annotations

from typing import NamedTuple

from thousand.engine.view import View


class Pauses(NamedTuple):
    """The pauses of one speed, in milliseconds."""

    beat: int
    """The usual pause before a move."""
    reading: int
    """The longer pause, for when there is a finished trick or a talon to take in first."""


PAUSES = {
    "slow": Pauses(1300, 2600),
    "normal": Pauses(650, 1400),
    "fast": Pauses(300, 800),
    "instant": Pauses(0, 400),
}


def pause(view: View, speed: str) -> int:
    """The milliseconds to wait before the table makes its move in this position."""
    trick_ended = view.tricks and view.trick and not view.trick.cards
    pauses = PAUSES[speed]
    return pauses.reading if trick_ended or view.phase == "exchange" else pauses.beat


def is_last_card(view: View) -> bool:
    """Whether the whole table can see that the player has no choice."""
    return view.phase == "play" and view.turn is not None and view.hand_sizes[view.turn] == 1
