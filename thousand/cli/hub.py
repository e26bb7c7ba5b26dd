"""The command that JupyterHub runs for each user. See docs/running/deployment.md."""

from __future__ import annotations

import os
from urllib.parse import urlsplit

from thousand.cli import serving
from thousand.text.phrases import Phrase, Problem

NO_HUB = Phrase("no-hub", "This command needs JupyterHub, which is what starts it.")

MOST_PAGES = 6
_HUB_VARIABLES = ("JUPYTERHUB_USER", "JUPYTERHUB_SERVICE_URL", "JUPYTERHUB_SERVICE_PREFIX")


def hub_server() -> None:
    serving.prepare(None)
    try:
        user, url, base_url = (os.environ[name] for name in _HUB_VARIABLES)
        from thousand.server.hub_login import HubLogin
    except (KeyError, ModuleNotFoundError) as missing:
        raise Problem(NO_HUB()).at(missing) from None
    from thousand.classroom.visitor_origin import USER_VARIABLE
    from thousand.server import ports, voila_app
    from thousand.server.kernel_allocator import Capacity

    os.environ[USER_VARIABLE] = user
    address = urlsplit(url)
    sockets = ports.listen_on(address.hostname or "0.0.0.0", address.port)
    # A kernel waits only while the user has no page open.
    capacity = Capacity(MOST_PAGES, expected=1, spare=0)
    voila_app.serve(sockets, None, base_url, lambda: None, capacity, login=HubLogin)
