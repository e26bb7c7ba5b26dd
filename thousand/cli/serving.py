"""`thousand serve`, and what the other commands that start a server share with it."""

from __future__ import annotations

import os
import sys
import threading
import webbrowser
from pathlib import Path

import typer

from thousand.chat.endpoint import is_asked_for
from thousand.cli import chat
from thousand.cli.options import BaseUrl, DataDir, Lan, Lessons, NoBrowser, Port
from thousand.cli.terminal import print_problem
from thousand.text.phrases import Problem
from thousand.text.words import _


def serve_by_default(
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
    from thousand.classroom.addresses import ADDRESS_VARIABLE
    from thousand.server import network, ports, voila_app

    path, sockets = base_path(base_url), ports.listen_on(listening_address(lan), port)
    used = sockets[0].getsockname()[1]
    shared = [
        f"http://{host}:{used}{path}" for host, _name in (network.own_addresses() if lan else ())
    ]
    if shared:
        os.environ.setdefault(ADDRESS_VARIABLE, shared[0])

    def ready() -> None:
        url = f"http://127.0.0.1:{used}{path}"
        print(_("Thousand is at {url}", url=url))
        for address in shared:
            print(_("Other devices can use {url}", url=address))
        print(_("Press Ctrl+C to stop it."), flush=True)
        if not no_browser:
            open_in_browser(url)

    voila_app.serve(sockets, data_dir, path, ready)


def prepare(lessons: Path | None) -> None:
    """Do what must come before a server is imported, and check any folder of lessons.

    A teacher's own lessons are all run now, so that a broken one is found before the class.
    """
    skip_iri_grammar()
    if is_asked_for():
        chat.announce()
    from thousand.teaching import saved_runs
    from thousand.teaching.course import LESSONS_VARIABLE, check_folder

    if folder := lessons or os.environ.get(LESSONS_VARIABLE):
        saved_runs.folder()
        for omission in check_folder(Path(folder)):
            print_problem(Problem(omission))
        os.environ[LESSONS_VARIABLE] = str(Path(folder).resolve())


def listening_address(lan: bool) -> str:
    return "0.0.0.0" if lan else "127.0.0.1"


def base_path(base_url: str) -> str:
    """A base URL as a path that starts and ends with a slash."""
    return "".join(f"/{part}" for part in base_url.split("/") if part) + "/"


def open_in_browser(url: str) -> None:
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def skip_iri_grammar() -> None:
    """Stop jsonschema from loading its grammar of IRIs.

    It would spend a second building it, for a format that no Jupyter schema has.
    """
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
