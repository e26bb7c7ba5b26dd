"""Making exercises show as card tables, and figures as pictures, in a notebook."""

from __future__ import annotations

from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import Markdown, display

from thousand.teaching import authoring
from thousand.teaching.attempt import Attempt
from thousand.teaching.figures import Figure
from thousand.teaching.table import Table
from thousand.teaching.task import Task
from thousand.text.words import letters_as_written, translate
from thousand.ui.course.exercises.figures import FigurePanel
from thousand.ui.course.exercises.panel import ExercisePanel
from thousand.ui.widget import ExerciseWidget, SessionWidget


def display_exercises() -> None:
    """Register the widgets that show a `Task` and a `Figure` with the running IPython, if any."""
    shell = get_ipython()
    if shell is not None and shell.display_formatter is not None:
        shell.display_formatter.mimebundle_formatter.for_type(Task, _bundle)
        shell.display_formatter.mimebundle_formatter.for_type(Figure, _bundle)
        authoring.display.set(_display)


def _display(piece: object) -> None:
    if isinstance(piece, str):
        with letters_as_written():
            piece = Markdown(translate(piece))
    display(piece)


def _bundle(shown: Task | Figure) -> Any:
    if isinstance(shown, Table):
        # It brings in the database library, which no exercise needs.
        from thousand.ui.course.exercises.table_panel import NotebookTable

        # A table that is shown twice is one game.
        shown.widget = shown.widget or SessionWidget(NotebookTable(shown), repr(shown))
        return shown.widget._repr_mimebundle_()
    if isinstance(shown, Task):
        return ExerciseWidget(ExercisePanel(Attempt(shown)), repr(shown))._repr_mimebundle_()
    return SessionWidget(FigurePanel(shown), repr(shown))._repr_mimebundle_()
