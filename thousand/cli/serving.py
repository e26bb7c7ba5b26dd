"""Commands that start a server."""

from __future__ import annotations

import os
import shutil
import socket
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import psutil
import typer

from thousand.files import shipped
from thousand.phrases import Phrase, Problem
from thousand.words import _

CANNOT_COPY = Phrase("cannot-copy", "the lessons cannot be copied there ({cause})")

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help=_("Use this port, not the first free one from 8866.")),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help=_("Do not open a browser."))]
DataDir = Annotated[Path | None, typer.Option(help=_("Keep games and progress in this folder."))]
Lan = Annotated[bool, typer.Option("--lan", help=_("Let other devices on the network connect."))]
BaseUrl = Annotated[str, typer.Option(help=_("The path under which a proxy serves the app."))]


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
) -> None:
    _skip_iri_grammar()
    from thousand.server import voila_app

    path = "".join(f"/{part}" for part in base_url.split("/") if part) + "/"

    def ready(port: int) -> None:
        url = f"http://127.0.0.1:{port}{path}"
        print(_("Thousand is at {url}", url=url))
        for address in _own_addresses() if lan else ():
            shared = f"http://{address}:{port}{path}"
            print(_("Other devices can use {url}", url=shared))
        print(_("Press Ctrl+C to stop it."), flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    voila_app.serve(port=port, folder=data_dir, lan=lan, base_url=path, on_ready=ready)


def _skip_iri_grammar() -> None:
    """jsonschema would spend a second building it, for a format that no Jupyter schema has."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


def _own_addresses() -> list[str]:
    interfaces = psutil.net_if_addrs().values()
    found = [a.address for each in interfaces for a in each if a.family == socket.AF_INET]
    return [address for address in found if not address.startswith(("127.", "169.254."))]


def lab(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path("thousand-lessons"),
    port: Port = None,
    no_browser: NoBrowser = False,
) -> None:
    _skip_iri_grammar()
    from jupyterlab.labapp import LabApp

    try:
        folder.mkdir(parents=True, exist_ok=True)
        for lesson in sorted(shipped("lessons").glob("*.ipynb")):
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
