"""The bots' table talk.

It is made for drawing, from what everyone at the table has seen, and no bot is ever shown it. No
line speaks of the speaker's cards, since a learner would take that for a tell.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from thousand.engine.marriages import ACES
from thousand.engine.phases.announcing import name_in
from thousand.engine.view import View
from thousand.seating import Character, Seating
from thousand.text import words
from thousand.text.phrases import N_
from thousand.ui.table.scene import Scene

RICH_TRICK = 25
REMARK_MOVES = 3
"""How many moves a remark lasts for, so that it can be read."""


class TalkLines(NamedTuple):
    """What one character says on each kind of occasion."""

    dealing: str
    on_the_barrel: str
    declaring: str
    marrying: str
    rich_trick: str


LINES: dict[Character, TalkLines] = {
    "stefan": TalkLines(
        N_("No hurry, friends."),
        N_("I have sat on this barrel before."),
        N_("Let an old man try."),
        N_("Long may they live."),
        N_("Patience pays."),
    ),
    "boris": TalkLines(
        N_("Fresh cards for everyone!"),
        N_("What a view from this barrel!"),
        N_("Stand back, here I come!"),
        N_("A wedding! You are all invited!"),
        N_("Ha! Come to Boris!"),
    ),
    "clara": TalkLines(
        N_("Shuffled exactly seven times."),
        N_("The barrel. Right on schedule."),
        N_("Let us check my sums."),
        N_("Kindly write that down."),
        N_("Counted and filed."),
    ),
    "daria": TalkLines(
        N_("Good luck, everyone!"),
        N_("This barrel is wobbly!"),
        N_("Oh! Wish me luck!"),
        N_("Such a lovely couple!"),
        N_("All that for me?"),
    ),
}


class Occasion(NamedTuple):
    """An event in the deal that a bot might remark on."""

    moves: int
    """How many moves had been made by then."""
    seat: int
    line: str
    one_in: int
    """How seldom it is remarked on. A bot that always spoke would soon be a bore."""


def add_remarks(scene: Scene, view: View, seating: Seating) -> None:
    """Put a remark on one bot's plate at most, about the latest thing worth a word."""
    totals = view.standing.totals(view.rules)
    for occasion in sorted(_occasions(view), reverse=True):
        computer = seating.computer(occasion.seat)
        lot = crc32(repr((totals, occasion)).encode())
        if (
            computer
            and len(view.moves) - occasion.moves < REMARK_MOVES
            and not lot % occasion.one_in
        ):
            line = getattr(LINES[computer.character], occasion.line)
            scene.plates[occasion.seat].remark = words.translate(line)
            return


def _occasions(view: View) -> Iterator[Occasion]:
    if view.ending:
        return
    yield Occasion(0, view.standing.dealer, "dealing", 3)
    for seat in view.order:
        if view.standing.of(seat).on_barrel and not view.standing.of(seat).tries_used:
            yield Occasion(0, seat, "on_the_barrel", 1)
    wants_tricks = view.contract is not None and view.contract.named != "mizere"
    played = 0
    for count, (seat, action, *_) in enumerate(view.moves, 1):
        if action.verb == "contract":
            yield Occasion(count, seat, "declaring", 2)
        elif action.verb in ("marry", "announce") and name_in(action) != ACES:
            yield Occasion(count, seat, "marrying", 2)
        played += action.verb in ("play", "marry")
        if action.verb == "play" and wants_tricks and not played % len(view.order):
            trick = view.tricks[played // len(view.order) - 1]
            if trick.cards.points(view.rules) >= RICH_TRICK:
                yield Occasion(count, trick.winner, "rich_trick", 2)
