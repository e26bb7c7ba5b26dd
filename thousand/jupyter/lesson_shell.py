"""Running a lesson in IPython, and saving what its cells show.

python -m thousand.jupyter.lesson_shell NOTEBOOK RUN < TEMPLATE
"""

from __future__ import annotations

import ast
import io
import json
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

from filelock import FileLock
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from traitlets.config import Config

from thousand.jupyter.outputs import Bundle, OutputConverter, Printed
from thousand.parsing.files import read_json
from thousand.rules.model import from_template
from thousand.teaching import portable
from thousand.teaching.authoring import Reading
from thousand.teaching.cell_runner import IN_CELL, CellRunner, NotebookRun, Piece
from thousand.teaching.figures import Figure
from thousand.teaching.notebook_cells import MOST_LESSON_BYTES, cells_in, is_plain_text, split_title
from thousand.teaching.task import Task
from thousand.text.phrases import AT, Phrase, Problem, Reason

WARNING = Phrase("lesson-warning", "learners are not shown its warning, “{text}”")
NOT_PORTABLE = Phrase(
    "lesson-not-portable",
    "this exercise holds something that cannot be passed to a learner's page ({cause})",
)


class _Shell(InteractiveShell):
    def enable_gui(self, gui: object = None) -> None:
        """Do nothing, so that `%matplotlib inline` works."""


class _Publisher(DisplayPublisher):
    """Adds what is displayed to the pieces of the cell that is running."""

    reading: Reading

    def publish(self, data: Any, metadata: Any = None, *_more: Any, **options: Any) -> None:
        name = (options.get("transient") or {}).get("display_id")
        shown, bundle = self.reading.shown, Bundle(data, metadata or {}, name)
        if options.get("update"):
            shown[:] = [bundle if isinstance(s, Bundle) and s.name == name else s for s in shown]
        else:
            shown.append(bundle)

    def clear_output(self, wait: bool = False) -> None:
        self.reading.shown.clear()


class _Stdout(io.StringIO):
    """Adds what is printed to the pieces of the cell that is running."""

    def __init__(self, run: Reading) -> None:
        super().__init__()
        self._run = run

    def write(self, text: str) -> int:
        shown = self._run.shown
        if text and not (shown and isinstance(shown[-1], Printed)):
            shown.append(Printed())
        if text and isinstance(last := shown[-1], Printed):
            last.text += text
        return len(text)


class ShellRunner(CellRunner):
    """Runs cells with IPython's magics and its display machinery."""

    def __init__(self, run: Reading, path: Path) -> None:
        super().__init__(run)
        config = Config(
            HistoryManager={"enabled": False}, InlineBackend={"figure_formats": {"retina"}}
        )
        shell: Any = _Shell.instance(config=config, display_pub_class=_Publisher)
        shell.display_pub.reading = run
        for kind in (Task, Figure):
            shell.display_formatter.ipython_display_formatter.for_type(kind, self._keep)
        self._shell, self.names = shell, shell.user_ns
        self.definitions: dict[str, ast.stmt] = {}
        self.omissions: list[Reason] = []
        self._cells = read_json(path, MOST_LESSON_BYTES)["cells"]
        self._converter = OutputConverter(path.parent, self._omit)
        self._has_title = False

    def _keep(self, piece: Piece) -> None:
        self.reading.shown.append(piece)

    def _omit(self, what: Reason) -> None:
        if (placed := AT(place=IN_CELL(number=self.number), cause=what)) not in self.omissions:
            self.omissions.append(placed)

    def parse(self, source: str) -> list[ast.stmt]:
        statements = super().parse(self._shell.transform_cell(source))
        defining = (each for each in statements if isinstance(each, ast.ClassDef | ast.FunctionDef))
        self.definitions |= {each.name: each for each in defining}
        return statements

    def show_last_value(self, value: object, source: str) -> None:
        is_hidden = self._shell.displayhook.semicolon_at_end_of_expression(source)
        if isinstance(value, Task | Figure) or not (is_hidden or _is_part_of_a_plot(value)):
            display(value)

    def run_code(self, source: str) -> bool:
        warnings = io.StringIO()
        with redirect_stdout(_Stdout(self.reading)), redirect_stderr(warnings):
            holds = super().run_code(source)
            self._shell.events.trigger("post_execute")  # This shows matplotlib's figures.
            shown, self.reading.shown = self.reading.shown, []
            for each in shown:
                is_known = isinstance(each, Piece | Bundle | Printed)
                self._keep(each) if is_known else display(each)  # type: ignore[arg-type]
        if text := warnings.getvalue().strip():
            self._omit(WARNING(text=text.partition("\n")[0][:200]))
        # In Jupyter a plot follows the cell's last line. Here it belongs before the exercise.
        self.reading.shown.sort(key=lambda each: isinstance(each, Task))
        return holds

    def pieces_for(self, shown: object) -> list[Piece]:
        if isinstance(shown, Bundle):
            return self._converter.of_bundle(shown)
        if isinstance(shown, Printed):
            return self._converter.of_printed(shown.text)
        if not isinstance(shown, str):
            return super().pieces_for(shown)
        is_title, self._has_title = not self._has_title, True
        if is_plain_text(shown):
            return [shown]
        title, rest = split_title(shown) if is_title else ("", shown)
        attachments = self._cells[self.number - 1].get("attachments") or {}
        return [*filter(None, [title]), *self._converter.of_markdown(rest, attachments)]


def _is_part_of_a_plot(value: Any) -> bool:
    """Whether it is only what a plotting call returns, such as its axes, and not the figure."""
    if isinstance(value, list | tuple | dict) or getattr(value, "dtype", None) == "object":
        parts: Any = value.values() if isinstance(value, dict) else getattr(value, "flat", value)
        return any(map(_is_part_of_a_plot, parts))
    return type(value).__module__.startswith("matplotlib.") and not hasattr(value, "savefig")


def _pickled(run: NotebookRun, runner: ShellRunner) -> bytes:
    for number, piece in run.pieces:
        try:
            portable.dumps(piece, runner.definitions, runner.names)
        except Exception as error:
            problem = Problem(NOT_PORTABLE(cause=str(error)[:200]))
            raise problem.at(IN_CELL(number=number)) from None
    return portable.dumps(run, runner.definitions, runner.names)


def main(notebook: Path, target: Path) -> None:
    """A whole class may ask for a run at once. The first makes it, and the others wait."""
    rules = from_template(json.loads(sys.stdin.buffer.read()))
    os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"
    sys.path.insert(0, str(notebook.parent))
    with FileLock(target.with_suffix(".lock")):
        if target.exists():
            return
        runner = ShellRunner(Reading(rules), notebook)
        try:
            run = runner.run(notebook, cells_in(notebook))
            content = _pickled(run._replace(omissions=tuple(runner.omissions)), runner)
        except Problem as problem:
            content = portable.dumps(Problem(problem.reason), {}, {})
        target.with_suffix(".part").write_bytes(content)
        target.with_suffix(".part").replace(target)


if __name__ == "__main__":
    # IPython takes over `__main__`, so this module must also be there under its own name.
    from thousand.jupyter import lesson_shell

    lesson_shell.main(*map(Path, sys.argv[1:]))
