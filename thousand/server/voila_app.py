"""Voilà, set up to serve the one app notebook and nothing else."""

from __future__ import annotations

import asyncio
import logging
import mimetypes
import os
import shutil
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.routing import Router
from traitlets.config import Config
from voila.app import Voila
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from thousand.classroom.visitor_origin import make_secret
from thousand.server import forking
from thousand.server.compiling import compile_solver
from thousand.server.compressing import compressing_once
from thousand.server.handlers import AppHandler, NotFoundHandler, with_bare_errors
from thousand.server.kernel_allocator import SWEEP_SECONDS, Capacity, KernelAllocator
from thousand.server.kernel_pool import ReadyKernel, StartError
from thousand.server.kernels import AppKernelSpecs, Kernels
from thousand.server.launcher import WARMTH_VARIABLE
from thousand.server.loading_page import PLACEHOLDERS
from thousand.storage.database import DATA_DIR_VARIABLE, Database, default_folder
from thousand.text.phrases import Phrase, Problem
from thousand.ui.loading.page import PARTS, early_script

NOT_STARTED = Phrase(
    "not-started", "The app could not start. The details are in the server's terminal."
)

HERE = Path(__file__).parent

_ROUTES_KEPT = ("/api/kernels/", "/voila/static/", "/voila/labextensions/", "/voila/api/shutdown/")
_EXTENSIONS = [
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]
# The browser itself then refuses any request that would leave this server.
_CONTENT_POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; "
    "connect-src 'self' ws: wss:; frame-ancestors 'self'"
)


class ThousandServer(Voila):  # type: ignore[misc]
    """Voilà with the app's own routes, template and pool of kernels."""

    sockets: list[socket.socket]
    template_paths: list[str]
    any_host: bool
    database: Database
    capacity: Capacity
    on_ready: Callable[[], None]
    on_warming: Callable[[int], None] | None
    login: Callable[[Router, str], Router] | None
    failed = False

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths = [str(HERE / "template"), str(PARTS), *self.template_paths]

    def init_settings(self) -> dict[str, Any]:
        return {
            **super().init_settings(),
            "compress_response": True,
            "allow_remote_access": self.any_host,
            "headers": {"Content-Security-Policy": _CONTENT_POLICY},
            "default_handler_class": NotFoundHandler,
            "log_function": _log_failures,
            # A phone that has gone without a word is noticed within a minute.
            "ws_ping_interval": 10_000,
            "ws_ping_timeout": 35_000,
        }

    def init_handlers(self) -> list[Any]:
        routes = [
            (pattern, with_bare_errors(compressing_once(handler)), *options)
            for pattern, handler, *options in super().init_handlers()
            if any(part in pattern for part in _ROUTES_KEPT)
        ]
        self.allocator = KernelAllocator(
            self.kernel_manager, self._start_kernel, self.database, self.capacity
        )
        return [*routes, (self.server_url, AppHandler, {"allocator": self.allocator})]

    async def _start_kernel(self) -> ReadyKernel:
        """Start a kernel, run the app in it and render its page.

        Voilà's own pool has one size, fills all at once, and hands out dead kernels.
        """
        settings = {"base_url": self.base_url, "voila_configuration": self.voila_configuration}
        renderer = NotebookRenderer(
            traitlet_config=self.config,
            notebook_path=Path(self.notebook_path).name,
            template_paths=self.template_paths,
            config_manager=self.config_manager,
            contents_manager=self.contents_manager,
            kernel_spec_manager=self.kernel_spec_manager,
            page_config=get_page_config(settings=self.app.settings, log=self.log, **settings),
            **settings,
        )
        await renderer.initialize()
        kernels = self.kernel_manager
        kernel = await kernels.start_kernel(kernel_name="python3", path="")
        try:
            page = await renderer.generate_content_str(kernel, kernels.get_kernel(kernel))
        except Exception:
            kernels.end(kernel)
            raise
        kernels.stop_listening(kernel)
        return ReadyKernel(kernel, page)

    async def _open(self) -> None:
        """Start the sweeps, warm the pool up if that was asked for, and call `on_ready`."""
        PeriodicCallback(self.allocator.sweep, SWEEP_SECONDS * 1000).start()
        try:
            if self.on_warming:
                self.on_warming(0)
                await self.allocator.pool.warm_up(self.on_warming)
        except StartError:
            self.failed = True
            self.ioloop.stop()
            return
        if not self.allocator.pool.closed:
            self.allocator.pool.refill()
            self.on_ready()

    def listen(self) -> None:
        routes = self.login(self.app, self.base_url) if self.login else self.app
        # Windows can watch only 512 sockets, and a browser would keep six for an hour.
        self.http = HTTPServer(routes, idle_connection_timeout=30)
        self.http.add_sockets(self.sockets)
        self.ioloop = IOLoop.current()
        self.ioloop.add_callback(self._open)
        usual = signal.signal(signal.SIGINT, self._handle_signal_stop)
        try:
            self.ioloop.start()
        finally:
            signal.signal(signal.SIGINT, usual)
            self.stop()

    def stop(self) -> None:
        self.http.stop()
        with suppress(KeyboardInterrupt):  # Kernels also end by themselves once this process has.
            self.ioloop.run_sync(self._end_kernels)
        shutil.rmtree(self.connection_dir, ignore_errors=True)

    async def _end_kernels(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.allocator.pool.close(), 5)
        await self.kernel_manager.end_all()


def _log_failures(handler: Any) -> None:
    """Log server errors other than 503, whose retries would scroll the QR code away."""
    if handler.get_status() >= 500 and handler.get_status() != 503:
        logging.getLogger("thousand").error("%s %s", handler.get_status(), handler.request.path)


def _config() -> Config:
    config = Config()
    config.Voila.config_file_paths = []
    config.Voila.log_level = logging.ERROR
    config.Voila.notebook_path = str(HERE / "app" / "app.ipynb")
    config.KernelManager.autorestart = False
    config.KernelManager.transport_encryption = "auto"
    if forking.can_fork():
        config.Kernels.kernel_manager_class = "thousand.server.forking.ForkedKernel"
    config.VoilaConfiguration.update(
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=_EXTENSIONS,
        file_allowlist=[],
        kernel_spec_manager_class=AppKernelSpecs,
        multi_kernel_manager_class=Kernels,
        resources={"texts": PLACEHOLDERS, "early_script": early_script()},
    )
    return config


def _allow_many_files() -> None:
    """Raise the limit on open files. A kernel takes about twenty, and macOS starts with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_000 if hard == resource.RLIM_INFINITY else min(10_000, hard)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _set_mime_types() -> None:
    """Set the MIME types of scripts and style sheets.

    Windows takes them from its registry, where other programs often make a script plain text. A
    browser then refuses to run it.
    """
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")


def serve(
    sockets: list[socket.socket],
    folder: Path | None,
    base_url: str,
    on_ready: Callable[[], None],
    capacity: Capacity = Capacity(),  # noqa: B008
    on_warming: Callable[[int], None] | None = None,
    login: Callable[[Router, str], Router] | None = None,
) -> None:
    """Serve the app until interrupted.

    With `on_warming`, which is told how many kernels are ready, `on_ready` waits until all are.
    `login` is given the routes and the base URL, and returns a router to put in front of them.
    """
    host, port = sockets[0].getsockname()
    folder = (folder or default_folder()).resolve()
    with closing(Database(folder)) as database:
        database.verify()
        compile_solver()
        make_secret()
        _allow_many_files()
        _set_mime_types()
        os.environ.update({DATA_DIR_VARIABLE: str(folder), WARMTH_VARIABLE: capacity.warmth})
        if forking.can_fork():
            forking.start_fork_server()
        server = ThousandServer(config=_config(), port=port, base_url=base_url)
        # Refusing other host names stops a web page from reaching a private server by DNS tricks.
        # Behind a proxy, which is what a base URL is for, the name is the proxy's.
        server.sockets, server.any_host = sockets, host != "127.0.0.1" or base_url != "/"
        server.database, server.capacity = database, capacity
        server.on_ready, server.on_warming, server.login = on_ready, on_warming, login
        # Tornado warns about Jupyter's own ping settings, which no user can do anything about.
        logging.getLogger("tornado.general").setLevel(logging.ERROR)
        server.initialize([])
        server.start()
    if server.failed:
        raise Problem(NOT_STARTED())
