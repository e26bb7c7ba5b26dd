"""Compiling the coach's solver before serving, so that no learner's first hint waits for it."""

from __future__ import annotations

import subprocess
import sys

from thousand.solver import warmup
from thousand.text.words import _

COMMAND = (sys.executable, "-P", "-m", "thousand.solver.warmup")
TICK_SECONDS = 2


def compile_solver() -> None:
    """Compile the solver, unless its cache is ready.

    Another process does it, which keeps numba out of the server. A failure is only reported.
    """
    if warmup.is_compiled():
        return
    print(_("Preparing the coach. This happens once, and can take a minute"), end="", flush=True)
    try:
        cause = _run()
    except OSError as error:
        cause = str(error)
    if not cause and not warmup.is_compiled():
        cause = _("its cache folder cannot be written to")
    print("" if cause else " " + _("Done."), flush=True)
    if cause:
        warning = _("The coach could not be prepared ({cause}). Hints may be slow.", cause=cause)
        print(warning, file=sys.stderr, flush=True)


def _run() -> str:
    """Run the compiler, printing a dot now and then. Return the cause of a failure, or ""."""
    with subprocess.Popen(COMMAND, stderr=subprocess.PIPE, text=True, errors="replace") as process:
        while True:
            try:
                errors = process.communicate(timeout=TICK_SECONDS)[1].strip()
                break
            except subprocess.TimeoutExpired:
                print(".", end="", flush=True)
    if not process.returncode:
        return ""
    return errors.rpartition("\n")[2] or _("exit status {status}", status=process.returncode)
