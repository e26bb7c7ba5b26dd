"""The key to a worksheet: every right answer, and its reasons."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from thousand.classroom.exercises import OwnTask
from thousand.teaching.attempt import ANSWER, Attempt
from thousand.teaching.give import Give
from thousand.teaching.notebooks import Lesson
from thousand.teaching.task import Task
from thousand.text.words import _
from thousand.ui.course.exercises.board import board_for, texts_in_words
from thousand.ui.printing.answers import answer_label, answers_in_words
from thousand.ui.printing.handout import Handout, Text
from thousand.ui.printing.worksheet import numbered_steps


def _worse_answers(task: Task) -> Iterator[Text]:
    """The other answers in a teacher's key that are not, after all, as good as the best."""
    if isinstance(task, OwnTask):
        board = board_for(task, Attempt(task))
        for answer in filter(task.dissent.__contains__, task.exercise.key[1:]):
            taps = answer.split() if isinstance(task, Give) else [answer]
            named = ", ".join(answer_label(task, board, tap) for tap in taps)
            yield Text(f"{named}: {texts_in_words(task, task.dissent[answer])[0]}", "faint")


def key(lessons: Sequence[Lesson]) -> Handout:
    """The answers and their reasons, numbered as on the worksheet."""
    blocks = []
    for block, number, step in numbered_steps(lessons):
        task, attempt = step.task, Attempt(step.task)
        for answer in task.solution():
            attempt = attempt.after(ANSWER, answer)
        reasons = attempt.verdict.says if attempt.verdict else ()
        answer_lines = [
            Text(f"{number}. {answers_in_words(task)}", "strong"),
            Text(" ".join(texts_in_words(task, *reasons))),
        ]
        blocks.append([*block, *answer_lines, *_worse_answers(task)])
    about = _("A bar | separates equally good answers. Plays in a row are one line that works.")
    return Handout(_("Key to the exercises"), about, blocks)
