"""Run the notebooks to explore, and save their outputs, which GitHub shows and nbval compares.

    python scripts/run_explore_notebooks.py [NOTEBOOK...]

Unlike saving in JupyterLab, it leaves out the widgets' ids and times, which differ on every run.
"""

from __future__ import annotations

import sys
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

FOLDER = Path(__file__).resolve().parents[1] / "lessons" / "explore"


def run_and_save(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    about, began = dict(notebook.metadata), time.monotonic()
    client = NotebookClient(notebook, timeout=60, record_timing=False, store_widget_state=False)
    # So that what `interact` shows at first is saved as its cell's output.
    client.comm_open_handlers.clear()
    client.execute(cwd=path.parent)
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    notebook.metadata = about
    path.write_bytes((nbformat.writes(notebook) + "\n").encode())
    print(f"{path.name}: {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    for each in [*map(Path, sys.argv[1:])] or sorted(FOLDER.glob("*.ipynb")):
        run_and_save(each.resolve())
