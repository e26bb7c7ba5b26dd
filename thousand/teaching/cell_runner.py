"""Running a notebook's cells in order, and collecting what they show."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from contextlib import chdir
from contextvars import Context
from pathlib import Path
from typing import Any, NamedTuple

from thousand.teaching.authoring import Reading, reading
from thousand.teaching.course_rules import has_whole_course
from thousand.teaching.figures import Figure
from thousand.teaching.notebook_cells import NotebookCell, is_plain_text
from thousand.teaching.task import Task
from thousand.text import words
from thousand.text.phrases import Phrase, Problem, Reason

IN_CELL = Phrase("in-cell", "cell {number}")
CELL_FAILED = Phrase("cell-failed", "{kind}: {cause}")

Piece = str | Figure | Task


class NotebookRun(NamedTuple):
    """What a notebook showed, each piece with its cell's number."""

    pieces: list[tuple[int, Piece]]
    follows_rules: bool
    is_left_out: bool
    omissions: tuple[Reason, ...] = ()


class NeedsJupyter(Exception):  # noqa: N818
    """A cell has shown something that only IPython can display."""


class CellRunner:
    """Runs cells as plain Python. It can show only text, figures and exercises."""

    def __init__(self, run: Reading) -> None:
        self.reading = run
        self.names: dict[str, Any] = {"__name__": "__lesson__"}
        self.number = 0
        """The number of the cell that is being run."""

    def run(self, path: Path, cells: Sequence[NotebookCell]) -> NotebookRun:
        """What the cells show.

        The code is run in its own folder, as Jupyter does, and in a context of its own, so that the
        rules and the language that it sets go no further.
        """
        with chdir(path.parent):
            pieces = Context().run(self._run_cells, cells)
        return NotebookRun(pieces, self.reading.follows_rules, self.reading.is_left_out)

    def pieces_for(self, shown: object) -> list[Piece]:
        """What stands in the app for a Markdown text, or for anything else that a cell shows."""
        if isinstance(shown, Figure | Task) or (isinstance(shown, str) and is_plain_text(shown)):
            return [shown]
        raise NeedsJupyter

    def show_last_value(self, value: object, source: str) -> None:
        """Show the value of a cell's last line."""
        if not isinstance(value, Figure | Task):
            raise NeedsJupyter
        self.reading.shown.append(value)

    def parse(self, source: str) -> list[ast.stmt]:
        return ast.parse(source, "<cell>").body

    def run_code(self, source: str) -> bool:
        """Run a cell as Jupyter would, and return whether it holds under the learner's rules.

        It does not if it ends with an `if` and shows nothing. Nor does it if the engine refuses it,
        unless the rules are a course's, under which a refusal is the author's mistake.
        """
        run, statements = self.reading, []
        try:
            statements += self.parse(source)
            is_conditional = any(isinstance(last, ast.If) for last in statements[-1:])
            while statements:
                value = self._run_statement(statements[0])
                if len(statements) == 1 and value is not None:
                    self.show_last_value(value, source)
                del statements[0]
            return bool(run.shown) or not is_conditional
        except NeedsJupyter:
            raise
        except (Exception, SystemExit) as error:
            is_refusal = isinstance(error, Problem | NameError)
            if is_refusal and run.follows_rules and not has_whole_course(run.rules):
                self._forget(statements)
                return False
            if isinstance(error, Problem):
                raise error.at(IN_CELL(number=self.number)) from None
            failure = Problem(CELL_FAILED(kind=type(error).__name__, cause=str(error)))
            raise failure.at(IN_CELL(number=self.number)) from error

    def _run_cells(self, cells: Sequence[NotebookCell]) -> list[tuple[int, Piece]]:
        reading.set(run := self.reading)
        words.keep_language_local()
        pieces: list[tuple[int, Piece]] = []
        settled = 0  # The pieces after this many go if the next code cell is left out.
        for self.number, cell in enumerate(cells, 1):
            run.shown = [cell.source] if cell.kind == "markdown" and cell.source else []
            if cell.kind == "code" and not self.run_code(cell.source):
                del pieces[settled:]
            else:
                pieces += [(self.number, p) for each in run.shown for p in self.pieces_for(each)]
            settled = len(pieces) if cell.kind == "code" else max(settled, min(len(pieces), 1))
            if run.is_left_out:
                break
        return pieces

    def _run_statement(self, statement: ast.stmt) -> object:
        if isinstance(statement, ast.Expr):
            return eval(compile(ast.Expression(statement.value), "<cell>", "eval"), self.names)
        exec(compile(ast.Module([statement], []), "<cell>", "exec"), self.names)
        return None

    def _forget(self, statements: list[ast.stmt]) -> None:
        """Drop the names that these would have set, so that no later cell uses old values."""
        for node in (node for statement in statements for node in ast.walk(statement)):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.names.pop(node.id, None)
