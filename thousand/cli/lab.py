"""`thousand lab`: a copy of the lessons, in JupyterLab."""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path
from typing import Annotated

import typer

from thousand.cli.options import NoBrowser, Port
from thousand.cli.serving import skip_iri_grammar
from thousand.parsing.files import shipped
from thousand.text.phrases import Phrase, Problem
from thousand.text.words import _

CANNOT_COPY = Phrase("cannot-copy", "the lessons cannot be copied there ({cause})")
STARTER = "starter/my-lesson.ipynb"


def lab(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path("thousand-lessons"),
    port: Port = None,
    no_browser: NoBrowser = False,
) -> None:
    skip_iri_grammar()
    from jupyterlab.labapp import LabApp

    try:
        folder.mkdir(parents=True, exist_ok=True)
        for lesson in [*shipped("lessons").glob("*.ipynb"), shipped("lessons") / STARTER]:
            if not os.path.lexists(folder / lesson.name):
                shutil.copyfile(lesson, folder / lesson.name)
    except OSError as error:
        raise Problem(CANNOT_COPY(cause=error.strerror)).at(folder) from None
    print(_("The lessons are in {folder}", folder=folder.resolve()), flush=True)
    arguments = [
        f"--ServerApp.root_dir={folder.resolve()}",
        "--ServerApp.kernel_spec_manager_class=thousand.server.kernels.CurrentPythonSpecs",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.news_url=None",
        *(["--no-browser"] if no_browser else []),
        *([] if port is None else [f"--port={port}", "--ServerApp.port_retries=0"]),
        *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
    ]
    sys.argv[1:] = arguments
    LabApp.launch_instance(arguments)
