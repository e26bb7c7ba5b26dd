"""JupyterHub's login, in front of every route of a user's server, websockets included."""

from __future__ import annotations

import logging
import re
import secrets
from contextlib import suppress
from typing import Any

import jupyterhub
from jupyterhub.services.auth import HubOAuthCallbackHandler, HubOAuthenticated
from tornado import web
from tornado.httputil import HTTPMessageDelegate, HTTPServerRequest
from tornado.routing import Router


class _Login(HubOAuthenticated, web.RequestHandler):  # type: ignore[misc]
    """Sends a visitor who is not logged in to the hub."""

    def set_default_headers(self) -> None:
        self.set_header("X-JupyterHub-Version", jupyterhub.__version__)

    def check_xsrf_cookie(self) -> None:
        """Skip the check: nothing is changed here, and the app's routes make their own."""

    @web.authenticated
    def prepare(self) -> None:
        """Answer 503. Only a hub that did not answer `HubLogin`, and then did, leads here."""
        raise web.HTTPError(503)


class HubLogin(Router):
    """A router that passes the app only the requests of those whom the hub allows here."""

    def __init__(self, app: Router, base_url: str) -> None:
        self._app, self._callback = app, f"{base_url}oauth_callback"
        self._login = web.Application(
            [(re.escape(self._callback), HubOAuthCallbackHandler)],
            default_handler_class=_Login,
            cookie_secret=secrets.token_bytes(32),
            log_function=lambda handler: None,  # An address may hold the teacher's key.
        )
        # Without HTTPS, JupyterHub would warn at every request of a check that is not used here.
        logging.getLogger("tornado.application").setLevel(logging.ERROR)

    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> HTTPMessageDelegate | None:
        is_for_app = request.path != self._callback and self._is_allowed(request)
        return (self._app if is_for_app else self._login).find_handler(request, **kwargs)

    def _is_allowed(self, request: HTTPServerRequest) -> bool:
        with suppress(web.HTTPError):
            return bool(_Login(self._login, request).current_user)
        return False
