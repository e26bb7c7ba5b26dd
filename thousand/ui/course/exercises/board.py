"""What an exercise puts on the felt. Each kind of task registers a function that lays it out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import singledispatch
from typing import NamedTuple

from thousand.engine.tricks import Trick
from thousand.teaching.attempt import Attempt
from thousand.teaching.comparison import CoachText
from thousand.teaching.task import LEARNER, PlayedTrick, Task, Text
from thousand.text import words
from thousand.ui.table.choices import Choices
from thousand.ui.table.scene import Pile, Scene, Spot, seat_names, trick_spots, trump_fact


class HistoryEntry(NamedTuple):
    """One card in a table of tricks."""

    card: str
    led: bool
    won: bool
    married: bool


@dataclass
class AnswerOption:
    """An answer that is not a move."""

    answer: str
    label: str
    mark: str = ""


class SheetRow(NamedTuple):
    """One side's row of the score sheet, in an exercise about scoring."""

    name: str
    asked: bool
    total: int | None
    facts: list[str]


@dataclass
class ExerciseBoard:
    """Everything that an exercise shows: its scene, its buttons and what came before."""

    scene: Scene
    choices: Choices = field(default_factory=Choices)
    options: list[AnswerOption] = field(default_factory=list)
    calls: list[tuple[str, str]] = field(default_factory=list)
    """The auction so far: who spoke, and what they said."""
    history: list[tuple[str, list[HistoryEntry]]] = field(default_factory=list)
    sheet: list[SheetRow] = field(default_factory=list)
    lines: list[tuple[int, str]] = field(default_factory=list)
    """The score lines behind an answer, once it has been found."""


@singledispatch
def board_for(task: Task, attempt: Attempt) -> ExerciseBoard:
    """The board that shows a task, as far as the attempt has got."""
    raise TypeError(type(task).__name__)


def texts_in_words(task: Task, *texts: Text) -> list[str]:
    """The texts that are not empty, in the reader's language and with the task's seat names.

    It waits for a `CoachText`, so a page takes those from `coach_jobs` first.
    """
    names = seat_names(task.rules.layout.seats)
    known = (t.taken_from(t.comparison.result()) if isinstance(t, CoachText) else t for t in texts)
    return [
        words.translate(text) if isinstance(text, str) else words.say(text, names)
        for text in known
        if text
    ]


def trick_in_a_row(trick: Trick, seats: int, *, show_winner: bool) -> Scene:
    """A scene with just one trick, laid in a row.

    A beginner reads a trick in the order it was played, with a name under each card.
    """
    names = seat_names(seats)
    spots = trick_spots(trick, LEARNER, names, show_winner=show_winner)
    for spot in spots:
        spot.place = ""
    waiting = trick.seats[len(trick.cards) :]
    spots += [Spot(None, marks=["empty"], caption=names[seat]) for seat in waiting]
    return Scene(facts=[trump_fact(trick.trump)] if trick.trump else [], piles=[Pile("", spots)])


def history(
    tricks: Sequence[PlayedTrick], names: Sequence[str]
) -> list[tuple[str, list[HistoryEntry]]]:
    """The tricks as a table, with a row for each player and a column for each trick."""

    def entry(seat: int, trick: Trick, married: bool) -> HistoryEntry:
        card, led = trick.cards[trick.seats.index(seat)], seat == trick.seats[0]
        return HistoryEntry(words.card_label(card), led, seat == trick.winner, led and married)

    seats = sorted(tricks[0].trick.seats) if tricks else []
    return [(names[seat], [entry(seat, *played) for played in tricks]) for seat in seats]
