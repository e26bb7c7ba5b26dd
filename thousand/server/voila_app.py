"""Voilà, set up to serve the one app notebook and nothing else."""

from __future__ import annotations

import logging
import os
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from traitlets.config import Config
from voila.app import Voila

from thousand.classroom.origins import make_secret
from thousand.server.compiling import compile_solver
from thousand.server.handlers import AppHandler, NotFoundHandler
from thousand.server.kernels import AppPython, Kernels
from thousand.server.languages import GAPS
from thousand.server.ports import listen_on
from thousand.storage.database import DATA_DIR_VARIABLE, Database

HERE = Path(__file__).parent

_ROUTES_KEPT = ("/api/kernels/", "/voila/static/", "/voila/labextensions/", "/voila/api/shutdown/")
_EXTENSIONS = [
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]
# The browser itself then refuses any request that would leave this server.
_NOTHING_OUTSIDE = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; "
    "connect-src 'self' ws: wss:; frame-ancestors 'self'"
)


class ThousandServer(Voila):  # type: ignore[misc]
    sockets: list[socket.socket]
    template_paths: list[str]
    any_host: bool
    on_ready: Callable[[], None]

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths = [str(HERE / "template"), *self.template_paths]

    def init_settings(self) -> dict[str, Any]:
        return {
            **super().init_settings(),
            "compress_response": True,
            "allow_remote_access": self.any_host,
            "headers": {"Content-Security-Policy": _NOTHING_OUTSIDE},
            "default_handler_class": NotFoundHandler,
            "log_function": _log_failures,
        }

    def init_handlers(self) -> list[Any]:
        *routes, (_pattern, _handler, app_options) = super().init_handlers()
        kept = [route for route in routes if any(part in route[0] for part in _ROUTES_KEPT)]
        return [*kept, (self.server_url, AppHandler, app_options)]

    def listen(self) -> None:
        HTTPServer(self.app).add_sockets(self.sockets)
        self.ioloop = IOLoop.current()
        self.ioloop.add_callback(self.on_ready)
        try:
            self.ioloop.start()
        except KeyboardInterrupt:
            pass
        finally:
            self.stop()


def _log_failures(handler: Any) -> None:
    if handler.get_status() >= 500:
        logging.getLogger("thousand").error("%s %s", handler.get_status(), handler.request.path)


def _config() -> Config:
    config = Config()
    config.Voila.config_file_paths = []
    config.Voila.log_level = logging.ERROR
    config.Voila.notebook_path = str(HERE / "app" / "app.ipynb")
    config.KernelManager.autorestart = False
    config.KernelManager.transport_encryption = "auto"
    config.VoilaKernelManager.fill_delay = 0.0
    config.VoilaConfiguration.update(
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=_EXTENSIONS,
        file_allowlist=[],
        kernel_spec_manager_class=AppPython,
        multi_kernel_manager_class=Kernels,
        preheat_kernel=True,
        default_pool_size=1,
        resources={"texts": GAPS},
    )
    return config


def serve(
    *,
    port: int | None,
    folder: Path | None,
    lan: bool,
    base_url: str,
    on_ready: Callable[[int], None],
) -> None:
    """Serve until interrupted. `on_ready` is told the port once pages can be opened."""
    sockets = listen_on("0.0.0.0" if lan else "127.0.0.1", port)
    port = sockets[0].getsockname()[1]
    database = Database(folder)
    database.close()
    compile_solver()
    make_secret()
    os.environ[DATA_DIR_VARIABLE] = str(database.path.parent)
    server = ThousandServer(config=_config(), port=port, base_url=base_url)
    # Refusing other host names stops a web page from reaching a private server by DNS tricks.
    # Behind a proxy, which is what a base URL is for, the name is the proxy's.
    server.sockets, server.any_host = sockets, lan or base_url != "/"
    server.on_ready = lambda: on_ready(port)
    # Tornado warns about Jupyter's own ping settings, which no user can do anything about.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    server.initialize([])
    server.start()
