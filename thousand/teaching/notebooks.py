"""Reading a lesson out of its notebook, which is its only source."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.teaching import saved_runs
from thousand.teaching.authoring import Reading
from thousand.teaching.cell_runner import IN_CELL, CellRunner, NeedsJupyter, NotebookRun
from thousand.teaching.figures import Figure
from thousand.teaching.notebook_cells import NotebookCell, cells_in, is_plain, split_title
from thousand.teaching.task import Task
from thousand.text.phrases import Phrase, Problem, Reason
from thousand.text.words import translate

NO_TITLE = Phrase("no-title", "a lesson must open with a Markdown cell that starts “# Title”")
NO_EXERCISE = Phrase("no-exercise", "no code cell ends with an exercise")
TWO_EXERCISES = Phrase("two-exercises", "a cell can show only one exercise")


class LessonStep(NamedTuple):
    """One exercise of a lesson, with the prose and figures that come before it."""

    id: str
    """The id of the exercise's cell, under which progress is stored. Jupyter keeps it in edits."""
    prose: tuple[str | Figure, ...]
    task: Task


@dataclass(frozen=True)
class Lesson:
    """A lesson as read from its notebook.

    Its texts are Markdown in English, which `words.translate` puts into the reader's language.
    """

    id: str
    opening: str
    """The title as a heading, then one line on what the lesson teaches."""
    steps: tuple[LessonStep, ...]
    closing: tuple[str | Figure, ...]
    follows_rules: bool = False
    """Whether it was fitted to the learner's rules."""
    omissions: tuple[Reason, ...] = ()
    """What the notebook shows in Jupyter and the app cannot, each with its cell."""


def title_and_summary(opening: str) -> tuple[str, str]:
    """A lesson's title and its one-line summary, in the reader's language."""
    heading, _, rest = translate(opening).partition("\n")
    return heading.lstrip("# "), " ".join(rest.split())


def read_opening(path: Path, rules: Rules) -> str | None:
    """A lesson's title and summary, or `None` if it is left out under these rules.

    No code is run, except the first cell of a notebook that follows the learner's rules.
    """
    cells = cells_in(path)
    first = next((n for n, cell in enumerate(cells) if cell.kind == "code"), len(cells))
    texts = [
        split_title(cell.source)[0] for cell in cells if cell.kind == "markdown" and cell.source
    ]
    follows_rules = any("use_rules()" in cell.source for cell in cells[first : first + 1])
    if not follows_rules or (first and not is_plain(cells[: first + 1])):
        return _opening_in(texts)
    run = _run(path, cells, rules, first + 1)
    return None if run.is_left_out else _opening_in([piece for _number, piece in run.pieces])


def _run(
    path: Path, cells: list[NotebookCell], rules: Rules, count: int | None = None
) -> NotebookRun:
    """What a notebook shows, or its first cells. Only a plain one is run in this process."""
    if is_plain(cells[:count]) and not saved_runs.exists(path, cells, rules):
        with suppress(NeedsJupyter):
            return CellRunner(Reading(rules)).run(path, cells[:count])
    return saved_runs.load(path, cells, rules)


def must_be_run_first(path: Path, rules: Rules) -> bool:
    """Whether reading a lesson would wait for its notebook to be run in another process."""
    cells = cells_in(path)
    return not is_plain(cells) and not saved_runs.exists(path, cells, rules)


def read_lesson(path: Path, rules: Rules | None = None, *, check_keys: bool = False) -> Lesson:
    """The lesson in a notebook, for a learner of these rules.

    Prose and figures belong to the next exercise.
    """
    cells = cells_in(path)
    run = _run(path, cells, rules or built_in(DEFAULT))
    if run.is_left_out:
        return Lesson(path.stem, read_opening(path, rules or built_in(DEFAULT)) or "", (), (), True)
    pieces = run.pieces
    opening = _opening_in([piece for _number, piece in pieces])
    steps: list[LessonStep] = []
    prose: list[str | Figure] = []
    for number, piece in pieces:
        if isinstance(piece, Figure | str) and piece != opening:
            prose.append(piece)
        elif isinstance(piece, Task):
            if any(step.id == cells[number - 1].id for step in steps[-1:]):
                raise Problem(TWO_EXERCISES()).at(IN_CELL(number=number))
            if check_keys:
                _check_key(piece, number)
            steps.append(LessonStep(cells[number - 1].id, tuple(prose), piece))
            prose = []
    if not steps and not run.follows_rules:
        raise Problem(NO_EXERCISE())
    return Lesson(path.stem, opening, tuple(steps), tuple(prose), run.follows_rules, run.omissions)


def _opening_in(pieces: Sequence[object]) -> str:
    """The first text, which must start with the title."""
    opening = next((piece for piece in pieces if isinstance(piece, str)), "")
    if not opening.startswith("# "):
        raise Problem(NO_TITLE())
    return opening


def _check_key(task: Task, number: int) -> None:
    try:
        task.check_key()
    except Problem as problem:
        raise problem.at(IN_CELL(number=number)) from None
