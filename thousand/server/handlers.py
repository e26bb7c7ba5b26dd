"""The routes that differ from Voilà's."""

from __future__ import annotations

import re
import secrets
from collections.abc import AsyncIterator
from typing import Any

import tornado.web
from voila.tornado.handler import TornadoVoilaHandler

from thousand.classroom.origins import stamp_for
from thousand.phrases import Phrase, Reason
from thousand.server.languages import filled, language_of
from thousand.words import _, say, speaking

COOKIE = "thousand_learner"
ORIGIN_COOKIE = "thousand_origin"
COOKIE_DAYS = 400
MOST_KERNELS = 60
RETRY_SECONDS = 10

BUSY = Phrase("busy", "Every seat is taken just now. This page will try again by itself.")
NOT_OPENED = Phrase("not-opened", "The app could not be opened (error {code}).")
NOT_FOUND = Phrase("not-found", "There is no such page.")


def _notice(handler: tornado.web.RequestHandler, reason: Reason, retry: int | None = None) -> None:
    page = handler.settings["voila_jinja2_env"].get_template("notice.html")
    handler.set_header("Content-Type", "text/html; charset=utf-8")
    language, home = language_of(handler.request), handler.settings["base_url"]
    if "lang" in handler.request.query_arguments:
        home += f"?lang={language}"
    with speaking(language):
        texts = {"title": _("Thousand"), "text": say(reason), "link": _("Go to the home page")}
    handler.finish(page.render(language=language, home=home, retry=retry, **texts))


class AppHandler(TornadoVoilaHandler):  # type: ignore[misc]
    async def get(self, path: str | None = None) -> None:
        if len(self.kernel_manager) >= MOST_KERNELS:
            self.set_status(503)
            _notice(self, BUSY(), RETRY_SECONDS)
            return
        # A cookie, unlike local storage, is still there when the server takes another port.
        token = self.get_cookie(COOKIE, "")
        token = token if re.fullmatch(r"[0-9a-f]{32}", token) else secrets.token_hex(16)
        self.set_cookie(COOKIE, token, path=self.base_url, expires_days=COOKIE_DAYS, samesite="Lax")
        self.set_cookie(ORIGIN_COOKIE, stamp_for(self.request.remote_ip), path=self.base_url)
        # Reading this sets the cookie without which a closing page may not end its kernel.
        self.xsrf_token  # noqa: B018
        await super().get()

    async def get_generator(self, path: str | None = None) -> AsyncIterator[str]:
        language = language_of(self.request)
        async for html in super().get_generator(path):
            yield filled(html, language)

    def get_argument(self, name: str, default: Any = None, strip: bool = True) -> Any:
        """The address belongs to the app, and may not choose Voilà's template or theme."""
        return default

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        _notice(self, NOT_OPENED(code=status_code))


class NotFoundHandler(tornado.web.RequestHandler):
    def check_xsrf_cookie(self) -> None:
        """There is nothing here to protect."""

    def prepare(self) -> None:
        self.set_status(404)
        _notice(self, NOT_FOUND())
