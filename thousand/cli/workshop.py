"""Commands for a teacher with a class."""

from __future__ import annotations

import os
import re
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from thousand.cli import serving
from thousand.cli.options import BaseUrl, DataDir, Lan, Lessons, NoBrowser, Port
from thousand.text.phrases import Phrase, Problem
from thousand.text.words import _

if TYPE_CHECKING:
    from thousand.classroom.class_snapshot import ClassSnapshot

BAD_ADDRESS = Phrase("bad-address", "--address takes an address such as 192.168.1.20, or a name.")
NEEDS_LAN = Phrase("address-needs-lan", "--address needs --lan, or no other device can connect.")
BAD_URL = Phrase("bad-url", "--url must start with http:// or https://.")

Learners = Annotated[int, typer.Option(min=1, max=200, help=_("How many learners to expect."))]
Address = Annotated[str, typer.Option(help=_("This computer's address on the learners' network."))]
NewKey = Annotated[
    bool,
    typer.Option("--new-key", help=_("Replace the teacher's link. The classes are kept.")),
]
Warm = Annotated[bool, typer.Option("--warm", help=_("Warm up for the class even without --lan."))]
Url = Annotated[str, typer.Option(help=_("The address of the app's home page."))]


def workshop(
    learners: Learners = 30,
    lan: Lan = False,
    address: Address = "",
    port: Port = None,
    no_browser: NoBrowser = False,
    data_dir: DataDir = None,
    lessons: Lessons = None,
    base_url: BaseUrl = "/",
    warm: Warm = False,
    new_key: NewKey = False,
) -> None:
    if address and not lan:
        raise Problem(NEEDS_LAN())
    if not re.fullmatch(r"[\w.-]*", address):
        raise Problem(BAD_ADDRESS())
    serving.prepare(lessons)
    from thousand.classroom.addresses import ADDRESS_VARIABLE
    from thousand.cli import notices
    from thousand.server import network, ports, sizing, voila_app

    folder, path = _folder(data_dir), serving.base_path(base_url)
    last_port = ports.saved_port(folder)
    sockets = ports.listen_on(serving.listening_address(lan), port, last_port)
    used: int = sockets[0].getsockname()[1]
    key = _key(folder, renew=new_key)
    snapshot = _newest_class(folder, key)
    if port is None and last_port not in (None, used):
        notices.warn_of_port(used)
    else:
        ports.save_port(folder, used)
    known = network.own_addresses() if lan else []
    if host := address or next((each for each, _name in known), ""):
        os.environ.setdefault(ADDRESS_VARIABLE, f"http://{host}:{used}{path}")
    if lan or warm:
        notices.warn_of_memory(sizing.memory_needed(learners), sizing.memory_free())
    capacity = sizing.capacity_for(learners, warm=lan or warm)
    link = f"http://127.0.0.1:{used}{path}?page=teach&key={key}"
    bar = notices.WarmingBar(capacity.expected)

    def ready() -> None:
        bar.close()
        notices.announce(
            snapshot, link, lan=lan, others=[each for each in known if each[0] != host]
        )
        if not no_browser:
            serving.open_in_browser(link)

    with closing(bar):
        voila_app.serve(sockets, folder, path, ready, capacity, bar.show if lan or warm else None)


def teacher_link(url: Url = "", data_dir: DataDir = None, new_key: NewKey = False) -> None:
    from thousand.server import ports

    if url and not re.match(r"https?://[^/]", url):
        raise Problem(BAD_URL())
    folder = _folder(data_dir)
    home = url or f"http://127.0.0.1:{ports.saved_port(folder) or ports.FIRST_PORT}"
    key = _key(folder, renew=new_key)
    sys.stdout.write(f"{re.split('[?#]', home)[0].rstrip('/')}/?page=teach&key={key}\n")


def _folder(chosen: Path | None) -> Path:
    from thousand.storage.database import default_folder

    return (chosen or default_folder()).resolve()


def _key(folder: Path, *, renew: bool) -> str:
    from thousand.classroom.teachers_key import teachers_key
    from thousand.storage.database import Database

    with closing(Database(folder)) as database:
        database.verify()
        return teachers_key(database, folder, renew=renew)


def _newest_class(folder: Path, key: str) -> ClassSnapshot:
    """The teacher's newest class. One is made from the default plan if there is none."""
    from thousand.classroom.class_snapshot import ClassSnapshot
    from thousand.classroom.plan_presets import DEFAULT_PRESET, ready_plan
    from thousand.storage.classes import Classes
    from thousand.storage.database import Database, learner_id

    with closing(Database(folder)) as database:
        classes = Classes(database, learner_id(key))
        rows = classes.all() or [classes.add(ready_plan(DEFAULT_PRESET).model_dump(mode="json"))]
        return ClassSnapshot(database, rows[0])
