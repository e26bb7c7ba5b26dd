"""The occasions for table talk, and the written remarks on them.

They come from what everyone at the table has seen, and no bot is ever shown a remark.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from thousand.engine.marriages import ACES
from thousand.engine.phases.announcing import name_in
from thousand.engine.view import View
from thousand.seating import Seating
from thousand.ui.table.scene import Scene

RICH_TRICK = 25
REMARK_MOVES = 3
"""How many moves a remark lasts for, so that it can be read."""


class Occasion(NamedTuple):
    """An event in the deal that a bot might remark on."""

    moves: int
    """How many moves had been made by then."""
    seat: int
    """Whose event it is."""
    line: str
    one_in: int
    """How seldom it is remarked on. A bot that always spoke would soon be a bore."""

    def is_remarked_on(self, view: View) -> bool:
        return not crc32(repr((view.standing.totals(view.rules), self)).encode()) % self.one_in


def talks(seating: Seating, seat: int) -> bool:
    computer = seating.computer(seat)
    return computer is not None and not computer.silent


def add_remarks(scene: Scene, view: View, seating: Seating) -> None:
    """Put a written remark on one bot's plate at most, about the latest thing worth a word."""
    for occasion in sorted(occasions(view), reverse=True):
        computer = seating.computer(occasion.seat)
        is_fresh = len(view.moves) - occasion.moves < REMARK_MOVES
        if computer and not computer.silent and is_fresh and occasion.is_remarked_on(view):
            scene.plates[occasion.seat].remark = computer.profile.line(occasion.line)
            return


def occasions(view: View, made: bool | None = None) -> Iterator[Occasion]:
    """The deal's occasions so far. Once it is over, only whether its contract was `made`."""
    if view.ending:
        if view.contract and made is not None:
            yield Occasion(len(view.moves), view.contract.declarer, "made" if made else "failed", 1)
        return
    yield Occasion(0, view.standing.dealer, "dealing", 3)
    for seat in view.order:
        if view.standing.of(seat).on_barrel and not view.standing.of(seat).tries_used:
            yield Occasion(0, seat, "on_the_barrel", 1)
    wants_tricks = view.contract is not None and view.contract.named != "mizere"
    played = 0
    for count, (seat, action, *_) in enumerate(view.moves, 1):
        if action.verb == "bid":
            yield Occasion(count, seat, "bidding", 3)
        elif action.verb == "contract":
            yield Occasion(count, seat, "declaring", 2)
        elif action.verb in ("marry", "announce") and name_in(action) != ACES:
            yield Occasion(count, seat, "marrying", 2)
        played += action.verb in ("play", "marry")
        if action.verb == "play" and wants_tricks and not played % len(view.order):
            trick = view.tricks[played // len(view.order) - 1]
            if trick.cards.points(view.rules) >= RICH_TRICK:
                yield Occasion(count, trick.winner, "rich_trick", 2)
