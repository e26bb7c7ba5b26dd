"""The page's JavaScript and CSS, joined from each feature's `static/` folder."""

from __future__ import annotations

from pathlib import Path

UI = Path(__file__).parents[1]


def _join_files(kind: str, *first: str, rest: bool = True) -> str:
    """The files of one kind: those named, in that order, and then the rest by name."""
    paths = {path.stem: path for path in UI.glob(f"*/static/*.{kind}")}
    names = [*first, *(sorted(paths.keys() - first) if rest else ())]
    return "\n".join(paths[name].read_text(encoding="utf-8") for name in names)


def script() -> str:
    """One JavaScript module, whose default export has anywidget's `render`."""
    return _join_files("js", "main")


def stylesheet() -> str:
    """All of the app's CSS, with the shared files first."""
    return _join_files("css", "theme", "table", "score", "coach", "review", "pages")


def exercise_stylesheet() -> str:
    """Only the styles of an exercise, since a notebook holds a copy for each of a dozen."""
    return _join_files("css", "theme", "table", "exercise", rest=False)
