"""The routes that differ from Voilà's."""

from __future__ import annotations

import re
import secrets
from typing import Any
from urllib.parse import unquote, urlencode

import tornado.web
from jupyter_server.base.handlers import JupyterHandler
from tornado.websocket import WebSocketHandler

from thousand.classroom.visitor_origin import stamp_for
from thousand.server.kernel_allocator import KernelAllocator
from thousand.server.kernel_pool import StartError
from thousand.server.languages import language_of
from thousand.server.loading_page import page_for_visitor
from thousand.server.page_slots import PageSlot
from thousand.text.phrases import Phrase, Reason
from thousand.text.words import _, say, translate, using_language
from thousand.ui.app import ROUTES
from thousand.ui.page.link_checks import similar_name
from thousand.ui.page.link_parsing import parse_link

COOKIE = "thousand_learner"
ORIGIN_COOKIE = "thousand_origin"
COOKIE_DAYS = 400
RETRY_SECONDS = 10

BUSY = Phrase("busy", "Every seat is taken just now. This page will try again by itself.")
NOT_OPENED = Phrase("not-opened", "The app could not be opened (error {code}).")
NOT_FOUND = Phrase("not-found", "There is no such page.")


def _send_notice(
    handler: tornado.web.RequestHandler,
    reason: Reason,
    retry: int | None = None,
    meant: dict[str, str] | None = None,
) -> None:
    """Answer with a plain page that gives `reason` in the visitor's language."""
    page = handler.settings["voila_jinja2_env"].get_template("notice.html")
    handler.set_header("Content-Type", "text/html; charset=utf-8")
    language, home = language_of(handler.request), handler.settings["base_url"]
    onward = f"{home}?{urlencode(meant)}" if meant else ""
    if "lang" in handler.request.query_arguments:
        home += f"?lang={language}"
    with using_language(language):
        texts = {"title": _("Thousand"), "text": say(reason), "link": _("Go to the home page")}
        texts["meant"] = translate(ROUTES[meant["page"]].title) if meant else ""
    handler.finish(page.render(language=language, home=home, onward=onward, retry=retry, **texts))


class AppHandler(JupyterHandler):  # type: ignore[misc]
    """Serves the app's page with a kernel of its own, or asks the visitor to wait."""

    def initialize(self, allocator: KernelAllocator) -> None:
        self._allocator = allocator
        self._unserved: PageSlot | None = None

    async def get(self) -> None:
        # A cookie, unlike local storage, is still there when the server takes another port.
        token = self.get_cookie(COOKIE, "")
        token = token if re.fullmatch(r"[0-9a-f]{32}", token) else secrets.token_hex(16)
        self.set_cookie(COOKIE, token, path=self.base_url, expires_days=COOKIE_DAYS, samesite="Lax")
        self.set_cookie(ORIGIN_COOKIE, stamp_for(self.request.remote_ip), path=self.base_url)
        # Reading this sets the cookie without which a closing page may not end its kernel.
        self.xsrf_token  # noqa: B018
        self.set_header("Cache-Control", "no-store")
        key = dict(parse_link(self.request.query, ROUTES)).get("key", "")
        slot = self._unserved = self._allocator.slot_for(token, self.request.remote_ip, key)
        try:
            page = await self._allocator.page_for(slot) if slot else None
        except StartError as error:
            if error.reason:
                self._ask_to_wait(error.reason)
            else:
                self.send_error(500)
            return
        if page is None:
            self._ask_to_wait(BUSY())
        else:
            self._unserved = None
            language = language_of(self.request)
            self.finish(page_for_visitor(page, self.request.query, language, token))

    def _ask_to_wait(self, reason: Reason) -> None:
        self.set_status(503)
        self.set_header("Retry-After", RETRY_SECONDS)
        _send_notice(self, reason, RETRY_SECONDS)

    def on_finish(self) -> None:
        if self._unserved:
            self._allocator.slots.free(self._unserved)

    on_connection_close = on_finish

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        _send_notice(self, NOT_OPENED(code=status_code))


class NotFoundHandler(tornado.web.RequestHandler):
    """The 404 page, with a link to the page that was probably meant."""

    def check_xsrf_cookie(self) -> None:
        """Skip the check, since there is nothing here to protect."""

    def prepare(self) -> None:
        self.set_status(404)
        _send_notice(self, NOT_FOUND(), meant=self._intended_query())

    def _intended_query(self) -> dict[str, str] | None:
        """The query of the page that a mistyped address was meant for, if any.

        `/course` is for `/?page=course`, and so is a link whose `?` was lost or escaped.
        """
        last = unquote(self.request.path).rstrip("/").rpartition("/")[2]
        link = last if "=" in last else f"page={last}"
        query = dict(parse_link(f"{link}&{self.request.query}", ROUTES))
        page = similar_name(query.get("page", ""), ROUTES)
        return {**query, "page": page} if page else None


def with_bare_errors(handler: type) -> type:
    """A websocket handler's subclass that refuses with a status alone. Others are unchanged.

    Jupyter's own error page cannot be drawn here, and a phone that has slept asks for a kernel
    that has ended.
    """
    if not issubclass(handler, WebSocketHandler):
        return handler
    return type(handler.__name__, (handler,), {"write_error": lambda self, *_, **__: self.finish()})
