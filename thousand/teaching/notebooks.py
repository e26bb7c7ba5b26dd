"""Reading a lesson out of its notebook, which is its only source."""

from __future__ import annotations

import ast
import hashlib
from collections.abc import Sequence
from contextlib import chdir
from contextvars import Context
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from thousand.parsing.files import MEGABYTE, read_json
from thousand.parsing.validation import MOST_ENTRIES, TOO_MANY_ENTRIES
from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.teaching.authoring import Reading, reading, show
from thousand.teaching.course_rules import has_whole_course
from thousand.teaching.figures import Figure
from thousand.teaching.task import Task
from thousand.text.phrases import Phrase, Problem
from thousand.text.words import translate

MOST_LESSON_BYTES = 50 * MEGABYTE
"""The size of the largest lesson file. A notebook may be saved with its pictures."""

NOT_A_NOTEBOOK = Phrase("not-a-notebook", "this is not a Jupyter notebook")
NO_TITLE = Phrase("no-title", "a lesson must open with a Markdown cell that starts “# Title”")
NO_EXERCISE = Phrase("no-exercise", "no code cell ends with an exercise")
IN_CELL = Phrase("in-cell", "cell {number}")
CELL_FAILED = Phrase("cell-failed", "{kind}: {cause}")
TWO_EXERCISES = Phrase("two-exercises", "a cell can show only one exercise")

COPY_MARK = "thousand_copy"
"""The key in a notebook's metadata under which `thousand lab` leaves the digest of its cells."""


class NotebookCell(NamedTuple):
    """One cell of a notebook. Its `kind` is Jupyter's cell type."""

    id: str
    kind: str
    source: str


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


def cells_in(path: Path) -> list[NotebookCell]:
    cells = read_json(path, MOST_LESSON_BYTES).get("cells")
    if isinstance(cells, list) and len(cells) > MOST_ENTRIES:
        raise Problem(TOO_MANY_ENTRIES(name="cells", most=MOST_ENTRIES))
    try:
        return [
            NotebookCell(str(c.get("id", n))[:64], c["cell_type"], "".join(c["source"]).strip())
            for n, c in enumerate(cells, 1)  # type: ignore[arg-type]
        ]
    except (TypeError, KeyError, AttributeError):
        raise Problem(NOT_A_NOTEBOOK()) from None


def digest_of(cells: Sequence[NotebookCell]) -> str:
    return hashlib.sha256("\0".join(cell.source for cell in cells).encode()).hexdigest()


def is_untouched_copy(path: Path) -> bool:
    """Whether `thousand lab` wrote this notebook, and nobody has changed a cell of it since."""
    try:
        mark = read_json(path, MOST_LESSON_BYTES)["metadata"][COPY_MARK]
        return bool(mark == digest_of([cell for cell in cells_in(path) if cell.source]))
    except (Problem, KeyError, TypeError):
        return False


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
    if not any("use_rules()" in cell.source for cell in cells[first : first + 1]):
        return _opening_in([cell.source for cell in cells if cell.kind == "markdown"])
    run = Reading(rules)
    pieces = pieces_of(path, cells[: first + 1], run)
    return None if run.is_left_out else _opening_in([piece for _number, piece in pieces])


def read_lesson(path: Path, rules: Rules | None = None, *, check_keys: bool = False) -> Lesson:
    """The lesson in a notebook, for a learner of these rules.

    Prose and figures belong to the next exercise.
    """
    cells, run = cells_in(path), Reading(rules or built_in(DEFAULT))
    pieces = pieces_of(path, cells, run)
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
    return Lesson(path.stem, opening, tuple(steps), tuple(prose), run.follows_rules)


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


def pieces_of(path: Path, cells: list[NotebookCell], run: Reading) -> list[tuple[int, object]]:
    """What the cells show, each piece with its cell's number.

    The code is run in its own folder, as Jupyter does, and in a context of its own, so that the
    rules and the language that it sets go no further.
    """
    with chdir(path.parent):
        return Context().run(_run_cells, cells, run)


def _run_cells(cells: list[NotebookCell], run: Reading) -> list[tuple[int, object]]:
    reading.set(run)
    names: dict[str, Any] = {"__name__": "__lesson__"}
    pieces: list[tuple[int, object]] = []
    settled = 0  # The pieces after this many go if the next code cell is left out.
    for number, cell in enumerate(cells, 1):
        if cell.kind == "markdown" and cell.source:
            pieces.append((number, cell.source))
            settled = max(settled, 1)
        elif cell.kind == "code":
            run.shown = []
            if _run_cell(cell, number, names, run):
                pieces += [(number, piece) for piece in run.shown]
            else:
                del pieces[settled:]
            settled = len(pieces)
            if run.is_left_out:
                break
    return pieces


def _run_cell(cell: NotebookCell, number: int, names: dict[str, Any], run: Reading) -> bool:
    """Run a cell as Jupyter would, and return whether it holds under the learner's rules.

    It does not if it ends with an `if` and shows nothing. Nor does it if the engine refuses it,
    unless the rules are a course's, under which a refusal is the author's mistake.
    """
    statements: list[ast.stmt] = []
    try:
        statements += ast.parse(cell.source, "<cell>").body
        is_conditional = any(isinstance(last, ast.If) for last in statements[-1:])
        while statements:
            _run_statement(statements[0], names, is_last=len(statements) == 1)
            del statements[0]
        return bool(run.shown) or not is_conditional
    except Exception as error:
        is_refusal = isinstance(error, Problem | NameError)
        if is_refusal and run.follows_rules and not has_whole_course(run.rules):
            _forget(statements, names)
            return False
        if isinstance(error, Problem):
            raise error.at(IN_CELL(number=number)) from None
        failure = Problem(CELL_FAILED(kind=type(error).__name__, cause=str(error)))
        raise failure.at(IN_CELL(number=number)) from error


def _run_statement(statement: ast.stmt, names: dict[str, Any], *, is_last: bool) -> None:
    if is_last and isinstance(statement, ast.Expr):
        value = eval(compile(ast.Expression(statement.value), "<cell>", "eval"), names)
        show(value if isinstance(value, Task | Figure) else None)
    else:
        exec(compile(ast.Module([statement], []), "<cell>", "exec"), names)


def _forget(statements: list[ast.stmt], names: dict[str, Any]) -> None:
    """Drop the names that these statements would have set, so that no later cell uses old ones."""
    for node in (node for statement in statements for node in ast.walk(statement)):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.pop(node.id, None)
