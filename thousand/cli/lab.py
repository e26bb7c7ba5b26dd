"""`thousand lab`: a copy of the lessons, in JupyterLab."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from thousand.cli.options import NoBrowser, Port
from thousand.cli.serving import skip_iri_grammar
from thousand.rules import Rules
from thousand.rules.templates import DEFAULT
from thousand.text import words
from thousand.text.phrases import Phrase, Problem
from thousand.text.words import _

CANNOT_COPY = Phrase("cannot-copy", "the lessons cannot be copied there ({cause})")
NO_SUCH_LANGUAGE = Phrase("no-such-language", "“--lang” must be one of: {codes}")


def lab(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path("thousand-lessons"),
    rules: Annotated[str, typer.Option(help=_("A built-in's name, or a template file."))] = DEFAULT,
    lang: Annotated[
        str, typer.Option(metavar="CODE", help=_("The language of the lessons, such as pl."))
    ] = "",
    port: Port = None,
    no_browser: NoBrowser = False,
) -> None:
    skip_iri_grammar()
    from jupyterlab.labapp import LabApp

    from thousand.teaching.plain_notebooks import INDEX, copy_course

    language = lang.strip().lower() or words.language()
    if language not in words.languages():
        raise Problem(NO_SUCH_LANGUAGE(codes=", ".join(words.languages())))
    chosen = Rules.load(rules)
    try:
        kept = copy_course(folder, chosen, language)
    except OSError as error:
        raise Problem(CANNOT_COPY(cause=error.strerror)).at(folder) from None
    if kept:
        notice = _(
            "These were there already, and are kept as they are: {names}. For fresh copies, name "
            "another folder.",
            names=", ".join(kept),
        )
        print(notice)
    print(_("The lessons are in {folder}", folder=folder.resolve()), flush=True)
    arguments = [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{INDEX}",
        "--ServerApp.kernel_spec_manager_class=thousand.server.kernels.CurrentPythonSpecs",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.news_url=None",
        *(["--no-browser"] if no_browser else []),
        *([] if port is None else [f"--port={port}", "--ServerApp.port_retries=0"]),
        *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
    ]
    sys.argv[1:] = arguments
    LabApp.launch_instance(arguments)
