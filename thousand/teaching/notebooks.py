"""Reading a lesson out of its notebook, which is its only source."""

from __future__ import annotations

import ast
import os
from contextlib import chdir
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from thousand.parsing.files import MEGABYTE, read_json, shipped
from thousand.parsing.validation import MOST_ENTRIES, TOO_MANY_ENTRIES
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
NO_LESSONS = Phrase("no-lessons", "this is not a folder with lessons (.ipynb files) in it")

LESSONS_VARIABLE = "THOUSAND_LESSONS"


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

    Its texts are whole Markdown cells in English, each a key in the translation catalogue.
    """

    id: str
    opening: str
    """The title as a heading, then one line on what the lesson teaches."""
    steps: tuple[LessonStep, ...]
    closing: tuple[str | Figure, ...]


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


def opening_of(cells: list[NotebookCell]) -> str:
    """The first Markdown cell, which must start with the title."""
    opening = next((cell.source for cell in cells if cell.kind == "markdown"), "")
    if not opening.startswith("# "):
        raise Problem(NO_TITLE())
    return opening


def title_and_summary(opening: str) -> tuple[str, str]:
    """A lesson's title and its one-line summary, in the reader's language."""
    heading, _, rest = translate(opening).partition("\n")
    return heading.lstrip("# "), " ".join(rest.split())


def read_lesson(path: Path, *, check_keys: bool = False) -> Lesson:
    """The lesson in a notebook. Its code is run in its own folder, as Jupyter does."""
    cells = cells_in(path)
    with chdir(path.parent):
        return _lesson_of(path.stem, cells, check_keys)


def _lesson_of(name: str, cells: list[NotebookCell], check_keys: bool) -> Lesson:
    """The lesson that running the cells gives. Prose and figures belong to the next exercise."""
    opening = opening_of(cells)
    names: dict[str, Any] = {"__name__": "__lesson__"}
    steps: list[LessonStep] = []
    prose: list[str | Figure] = []
    for number, cell in enumerate(cells, 1):
        value = _run_cell(cell, number, names) if cell.kind == "code" else None
        if cell.kind == "markdown" and cell.source and cell.source != opening:
            prose.append(cell.source)
        elif isinstance(value, Figure):
            prose.append(value)
        elif isinstance(value, Task):
            if check_keys:
                _check_key(value, number)
            steps.append(LessonStep(cell.id, tuple(prose), value))
            prose = []
    if not steps:
        raise Problem(NO_EXERCISE())
    return Lesson(name, opening, tuple(steps), tuple(prose))


def _check_key(task: Task, number: int) -> None:
    try:
        task.check_key()
    except Problem as problem:
        raise problem.at(IN_CELL(number=number)) from None


def _run_cell(cell: NotebookCell, number: int, names: dict[str, Any]) -> object:
    """The value of a cell's last expression, as Jupyter would show it."""
    try:
        tree = ast.parse(cell.source, "<cell>")
        last = tree.body[-1] if tree.body else None
        if isinstance(last, ast.Expr):
            tree.body.pop()
        exec(compile(tree, "<cell>", "exec"), names)
        if isinstance(last, ast.Expr):
            return eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
    except Problem as problem:
        raise problem.at(IN_CELL(number=number)) from None
    except Exception as error:
        failure = Problem(CELL_FAILED(kind=type(error).__name__, cause=str(error)))
        raise failure.at(IN_CELL(number=number)) from error
    return None


def _notebooks_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.ipynb"))


def _opening_or_file_name(path: Path) -> str:
    """A lesson's opening, or its file's name as a title if it cannot be read.

    So a notebook that breaks while it is being served spoils only its own page.
    """
    try:
        return opening_of(cells_in(path))
    except Problem:
        return f"# {path.stem}"


class Course:
    """The lessons of each folder in turn, in the order of their file names.

    One with the name of an earlier one takes its place. Each is run when first opened.
    """

    def __init__(self, *folders: Path) -> None:
        self._paths = {path.stem: path for folder in folders for path in _notebooks_in(folder)}
        self._lessons: dict[str, Lesson] = {}
        self.openings = {name: _opening_or_file_name(path) for name, path in self._paths.items()}

    def lesson(self, name: str) -> Lesson:
        if name not in self._lessons:
            try:
                self._lessons[name] = read_lesson(self._paths[name])
            except Problem as problem:
                raise problem.at(self._paths[name].name) from None
        return self._lessons[name]

    def title(self, name: str) -> str:
        """A lesson's title in the reader's language. Empty if there is no such lesson."""
        return title_and_summary(self.openings[name])[0] if name in self.openings else ""

    def after(self, name: str) -> str | None:
        """The name of the next lesson, if there is one."""
        names = list(self._paths)
        return next(iter(names[names.index(name) + 1 :]), None)


@cache
def shipped_course() -> Course:
    return Course(shipped("lessons"))


def served_course() -> Course:
    """The shipped lessons, then those in the folder that `THOUSAND_LESSONS` names."""
    folder = os.environ.get(LESSONS_VARIABLE)
    return _course_with(Path(folder)) if folder else shipped_course()


@cache
def _course_with(folder: Path) -> Course:
    return Course(shipped("lessons"), folder)


def check_folder(folder: Path) -> None:
    """Run each of a folder's lessons, and raise the first mistake with its file and cell."""
    paths = _notebooks_in(folder)
    if not paths:
        raise Problem(NO_LESSONS()).at(folder)
    for path in paths:
        try:
            read_lesson(path)
        except Problem as problem:
            raise problem.at(path) from None
