"""The right answers to an exercise, as they are written on paper."""

from __future__ import annotations

from math import comb

from thousand.engine.notation import parse_card
from thousand.teaching.attempt import ANSWER, Attempt
from thousand.teaching.decide import Decide
from thousand.teaching.ending import Ending
from thousand.teaching.give import Give
from thousand.teaching.moves import action_for
from thousand.teaching.task import Task
from thousand.teaching.typed_numbers import NumberTask
from thousand.text import words
from thousand.text.words import _
from thousand.ui.course.exercises.board import ExerciseBoard, board_for
from thousand.ui.table.choices import label
from thousand.ui.table.scene import seat_names


def answer_label(task: Task, board: ExerciseBoard, answer: str) -> str:
    if isinstance(task, NumberTask):
        return words.number(int(answer))
    if option := next((each for each in board.options if each.answer == answer), None):
        return option.label
    action = action_for(answer)
    is_card = action.verb == "play"
    names = seat_names(task.rules.layout.seats)
    return words.card_label(parse_card(answer)) if is_card else label(action, names, task.rules)


def right_answers(task: Task) -> list[list[str]]:
    """Every way to solve a task, but of an ending only one line for each sound first move."""
    solution = task.solution()
    if isinstance(task, Give):
        return [sorted(plan) for plan in task.plans]
    if isinstance(task, Ending):
        return [_played_to_the_end(task, [first]) for first in task.right_answers(())]
    if len(solution) > 1 or isinstance(task, NumberTask):
        return [solution]
    board = board_for(task, Attempt(task))
    offered = [spot.card for spot in board.scene.spots() if spot.card and (spot.action or spot.do)]
    offered_too = [choice.action for choice in (*board.choices.numbers, *board.choices.others)]
    others = offered_too if isinstance(task, Decide) else [each.answer for each in board.options]
    tried = dict.fromkeys([*solution, *offered, *others])
    return [[answer] for answer in tried if Attempt(task).after(ANSWER, answer).solved]


def _played_to_the_end(task: Ending, line: list[str]) -> list[str]:
    while task.game_after(tuple(line)).turn is not None:
        line.append(task.right_answers(line)[0])
    return line


def answers_in_words(task: Task) -> str:
    board = board_for(task, Attempt(task))
    solutions = [
        [answer_label(task, board, each) for each in solution] for solution in right_answers(task)
    ]
    cards = dict.fromkeys(each for solution in solutions for each in solution)
    if isinstance(task, Give) and len(cards) > 3 and len(solutions) == comb(len(cards), 2):
        return _("Any two of these: {cards}", cards=" ".join(cards))
    return "  |  ".join(map(", ".join, solutions))
