"""Runs of the notebooks that need Jupyter, each made once by another process and kept in a file.

So a learner's kernel loads no plotting library and repeats no simulation, and the static site can
show the same outputs. The files last as long as the server, in a folder of its user's own.
"""

from __future__ import annotations

import atexit
import hashlib
import json
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from thousand.rules import Rules
from thousand.rules.model import to_template
from thousand.teaching.cell_runner import NotebookRun
from thousand.teaching.notebook_cells import NotebookCell
from thousand.text.phrases import Phrase, Problem

RUNS_VARIABLE = "THOUSAND_LESSON_RUNS"
MOST_MINUTES = 10

TOO_SLOW = Phrase("lesson-too-slow", "it was stopped after running for {minutes} minutes")
STOPPED = Phrase("lesson-stopped", "running it ended Python: {cause}")

_IN_A_BROWSER = sys.platform == "emscripten"


def folder() -> Path:
    """Where runs are kept. Processes that are started after the first call share it."""
    if RUNS_VARIABLE not in os.environ:
        os.environ[RUNS_VARIABLE] = made = tempfile.mkdtemp(prefix="thousand-lessons-")
        atexit.register(_remove, made, os.getpid())
    return Path(os.environ[RUNS_VARIABLE])


def _remove(made: str, maker: int) -> None:
    if os.getpid() == maker:  # A forked process ends too.
        shutil.rmtree(made, ignore_errors=True)


def file_name(path: Path, cells: Sequence[NotebookCell], rules: Rules, *, for_site: bool) -> str:
    """The name of a run's file. On a server it changes whenever the notebook is saved."""
    follows_rules = any("use_rules()" in cell.source for cell in cells)
    saved = None if for_site else (str(path.resolve()), path.stat().st_mtime_ns, cells)
    key = json.dumps([path.name, saved, to_template(rules) if follows_rules else None])
    return f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.pickle"


def file_of(path: Path, cells: Sequence[NotebookCell], rules: Rules) -> Path:
    return folder() / file_name(path, cells, rules, for_site=_IN_A_BROWSER)


def exists(path: Path, cells: Sequence[NotebookCell], rules: Rules) -> bool:
    return RUNS_VARIABLE in os.environ and file_of(path, cells, rules).is_file()


def load(path: Path, cells: Sequence[NotebookCell], rules: Rules) -> NotebookRun:
    """A notebook's run, which is made first if need be. A browser has only those of its build."""
    if not (file := file_of(path, cells, rules)).is_file():
        if _IN_A_BROWSER:
            return NotebookRun([], follows_rules=True, is_left_out=True)
        _make(file, path, rules)
    # A bot of the lesson's may be in a module beside it.
    sys.path.append(str(path.parent.resolve()))
    try:
        run: NotebookRun | Problem = pickle.loads(file.read_bytes())
    finally:
        sys.path.pop()
    if isinstance(run, Problem):
        raise run
    return run


def _make(file: Path, path: Path, rules: Rules) -> None:
    command = [sys.executable, "-P", "-m", "thousand.jupyter.lesson_shell", path.resolve(), file]
    try:
        done = subprocess.run(
            [*map(str, command)],
            input=json.dumps(to_template(rules)).encode(),
            capture_output=True,
            timeout=MOST_MINUTES * 60,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise Problem(TOO_SLOW(minutes=MOST_MINUTES)) from None
    if not file.is_file():
        last_line = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise Problem(STOPPED(cause=last_line or done.returncode))
