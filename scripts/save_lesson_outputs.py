"""Save in each lesson what its cells show, which nbval compares with a fresh run.

    python scripts/save_lesson_outputs.py [NOTEBOOK...]

Unlike saving in JupyterLab, it leaves out the widgets' ids, which differ on every run.
"""

from __future__ import annotations

import ast
import json
import sys
from pathlib import Path
from typing import Any

from thousand import Rules
from thousand.teaching.authoring import Reading
from thousand.teaching.cell_runner import CellRunner
from thousand.teaching.course import shipped_lessons
from thousand.teaching.notebook_cells import cells_in


def _output(piece: object, count: int, *, by_show: bool) -> dict[str, Any]:
    data = {"text/plain": [repr(piece)]}
    if isinstance(piece, str):
        plain = ["<IPython.core.display.Markdown object>"]
        data = {"text/markdown": piece.splitlines(keepends=True), "text/plain": plain}
    if by_show:
        return {"data": data, "metadata": {}, "output_type": "display_data"}
    return {"data": data, "execution_count": count, "metadata": {}, "output_type": "execute_result"}


def _uses_show(source: str) -> bool:
    nodes = ast.walk(ast.parse(source))
    return any(isinstance(node, ast.Name) and node.id == "show" for node in nodes)


def save_outputs(path: Path) -> None:
    pieces = CellRunner(Reading(Rules.load())).run(path, cells_in(path)).pieces
    notebook = json.loads(path.read_bytes())
    code = [(n, cell) for n, cell in enumerate(notebook["cells"], 1) if cell["cell_type"] == "code"]
    for count, (number, cell) in enumerate(code, 1):
        by_show = _uses_show("".join(cell["source"]))
        cell["execution_count"] = count
        cell["outputs"] = [_output(p, count, by_show=by_show) for n, p in pieces if n == number]
    path.write_bytes((json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode())


if __name__ == "__main__":
    for each in [*map(Path, sys.argv[1:])] or shipped_lessons():
        save_outputs(each.resolve())
