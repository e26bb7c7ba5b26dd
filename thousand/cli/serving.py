"""Commands that start a server."""

from __future__ import annotations

import os
import shutil
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from thousand.files import shipped
from thousand.phrases import Phrase, Problem
from thousand.words import _

CANNOT_COPY = Phrase("cannot-copy", "the lessons cannot be copied there ({cause})")
STARTER = "starter/my-lesson.ipynb"

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help=_("Use this port, not the first free one from 8866.")),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help=_("Do not open a browser."))]
DataDir = Annotated[Path | None, typer.Option(help=_("Keep games and progress in this folder."))]
Lan = Annotated[bool, typer.Option("--lan", help=_("Let other devices on the network connect."))]
BaseUrl = Annotated[str, typer.Option(help=_("The path under which a proxy serves the app."))]
Lessons = Annotated[Path | None, typer.Option(help=_("Also serve the lessons in this folder."))]


def by_default(
    context: typer.Context,
    port: Port = None,
    no_browser: NoBrowser = False,
    data_dir: DataDir = None,
    lan: Lan = False,
) -> None:
    if context.invoked_subcommand is None:
        serve(port, no_browser, data_dir, lan)
    else:
        given = {"port": port, "no_browser": no_browser, "data_dir": data_dir, "lan": lan}
        context.default_map = {context.invoked_subcommand: given}


def serve(
    port: Port = None,
    no_browser: NoBrowser = False,
    data_dir: DataDir = None,
    lan: Lan = False,
    base_url: BaseUrl = "/",
    lessons: Lessons = None,
) -> None:
    prepare(lessons)
    from thousand.server import network, ports, voila_app

    path, sockets = path_of(base_url), ports.listen_on(interface(lan), port)
    used = sockets[0].getsockname()[1]

    def ready() -> None:
        url = f"http://127.0.0.1:{used}{path}"
        print(_("Thousand is at {url}", url=url))
        for address, _name in network.own_addresses() if lan else ():
            shared = f"http://{address}:{used}{path}"
            print(_("Other devices can use {url}", url=shared))
        print(_("Press Ctrl+C to stop it."), flush=True)
        if not no_browser:
            open_in_browser(url)

    voila_app.serve(sockets, data_dir, path, ready)


def prepare(lessons: Path | None) -> None:
    """A teacher's own lessons are all run now, so that a broken one is found before the class."""
    _skip_iri_grammar()
    from thousand.teaching.notebooks import LESSONS_VARIABLE, check_folder

    if folder := lessons or os.environ.get(LESSONS_VARIABLE):
        check_folder(Path(folder))
        os.environ[LESSONS_VARIABLE] = str(Path(folder).resolve())


def interface(lan: bool) -> str:
    return "0.0.0.0" if lan else "127.0.0.1"


def path_of(base_url: str) -> str:
    return "".join(f"/{part}" for part in base_url.split("/") if part) + "/"


def open_in_browser(url: str) -> None:
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _skip_iri_grammar() -> None:
    """jsonschema would spend a second building it, for a format that no Jupyter schema has."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


def lab(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path("thousand-lessons"),
    port: Port = None,
    no_browser: NoBrowser = False,
) -> None:
    _skip_iri_grammar()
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
        "--ServerApp.kernel_spec_manager_class=thousand.server.kernels.ThisPython",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.news_url=None",
        *(["--no-browser"] if no_browser else []),
        *([] if port is None else [f"--port={port}", "--ServerApp.port_retries=0"]),
        *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
    ]
    sys.argv[1:] = arguments
    LabApp.launch_instance(arguments)
