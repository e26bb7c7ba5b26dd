"""The key to a worksheet: every right answer, and its reasons."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import comb

from thousand import words
from thousand.classroom.exercises import OwnTask
from thousand.engine.notation import parse_card
from thousand.teaching.attempt import ANSWER, Attempt
from thousand.teaching.decide import Decide
from thousand.teaching.ending import Ending
from thousand.teaching.give import Give
from thousand.teaching.moves import action_for
from thousand.teaching.notebooks import Lesson
from thousand.teaching.task import Task
from thousand.teaching.typed_numbers import Typed
from thousand.ui.lessons.board import Board, laid_out, said
from thousand.ui.play.choices import label
from thousand.ui.printing.handout import Handout, Text
from thousand.ui.printing.worksheet import numbered
from thousand.ui.scene import seat_names
from thousand.words import _


def _answer(task: Task, board: Board, answer: str) -> str:
    if isinstance(task, Typed):
        return words.number(int(answer))
    if option := next((each for each in board.options if each.answer == answer), None):
        return option.label
    action = action_for(answer)
    is_card = action.verb == "play"
    names = seat_names(task.rules.layout.seats)
    return words.card_label(parse_card(answer)) if is_card else label(action, names)


def answers(task: Task) -> list[list[str]]:
    """Every way to solve it, but of an ending only one line for each sound first move."""
    solution = task.solution()
    if isinstance(task, Give):
        return [sorted(plan) for plan in task.plans]
    if isinstance(task, Ending):
        return [_played_on(task, [first]) for first in task.due(())]
    if len(solution) > 1 or isinstance(task, Typed):
        return [solution]
    board = laid_out(task, Attempt(task))
    offered = [spot.card for spot in board.scene.spots() if spot.card and (spot.action or spot.do)]
    offered_too = [choice.action for choice in (*board.choices.numbers, *board.choices.others)]
    others = offered_too if isinstance(task, Decide) else [each.answer for each in board.options]
    tried = dict.fromkeys([*solution, *offered, *others])
    return [[answer] for answer in tried if Attempt(task).after(ANSWER, answer).solved]


def _played_on(task: Ending, line: list[str]) -> list[str]:
    while task.game_after(tuple(line)).turn is not None:
        line.append(task.due(line)[0])
    return line


def _in_words(task: Task) -> str:
    board = laid_out(task, Attempt(task))
    ways = [[_answer(task, board, each) for each in way] for way in answers(task)]
    cards = dict.fromkeys(each for way in ways for each in way)
    if isinstance(task, Give) and len(cards) > 3 and len(ways) == comb(len(cards), 2):
        return _("Any two of these: {cards}", cards=" ".join(cards))
    return "  |  ".join(map(", ".join, ways))


def _dissent(task: Task) -> Iterator[Text]:
    """The other answers in a teacher's key that are not, after all, as good as the best."""
    if isinstance(task, OwnTask):
        board = laid_out(task, Attempt(task))
        for answer in filter(task.dissent.__contains__, task.exercise.key[1:]):
            taps = answer.split() if isinstance(task, Give) else [answer]
            named = ", ".join(_answer(task, board, tap) for tap in taps)
            yield Text(f"{named}: {said(task, task.dissent[answer])[0]}", "faint")


def key(lessons: Sequence[Lesson]) -> Handout:
    blocks = []
    for block, number, step in numbered(lessons):
        task, attempt = step.task, Attempt(step.task)
        for answer in task.solution():
            attempt = attempt.after(ANSWER, answer)
        why = attempt.verdict.says if attempt.verdict else ()
        told = [Text(f"{number}. {_in_words(task)}", "strong"), Text(" ".join(said(task, *why)))]
        blocks.append([*block, *told, *_dissent(task)])
    about = _("A bar | separates equally good answers. Plays in a row are one line that works.")
    return Handout(_("Key to the exercises"), about, blocks)
