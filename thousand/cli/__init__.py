"""The `thousand` command."""

from __future__ import annotations

import io
import sys

from thousand.cli.system_language import system_languages
from thousand.cli.terminal import print_problem
from thousand.text import words
from thousand.text.phrases import Problem


def main() -> None:
    words.use_language(*system_languages())
    # The commands' help texts are translated as they are imported.
    from thousand.cli.commands import app

    for stream in (sys.stdout, sys.stderr):
        # A Windows console or pipe may have no way to write a suit symbol.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="thousand")
    except Problem as problem:
        print_problem(problem)
        sys.exit(1)
