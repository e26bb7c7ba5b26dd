"""A page without a browser: it loads the app over HTTP and speaks the widget's protocol.

The load benchmark and the server's tests both use it.
"""

from __future__ import annotations

import asyncio
import json
import re
import secrets
import time
from contextlib import suppress
from http.cookies import SimpleCookie
from typing import Any

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from selectolax.lexbor import LexborHTMLParser
from tornado.httpclient import AsyncHTTPClient, HTTPRequest, HTTPResponse
from tornado.websocket import WebSocketClientConnection, websocket_connect

PROTOCOL = "v1.kernel.websocket.jupyter.org"
TIMEOUT_SECONDS = 60

Json = dict[str, Any]


class ServerFullError(Exception):
    """The server has no place for another page."""

    pass


def moment_around(node: Any) -> str:
    """The nearest `data-moment`, which the page sends with every press."""
    while node is not None and "data-moment" not in node.attributes:
        node = node.parent
    return "" if node is None else str(node.attrs.sget("data-moment"))


class Browser:
    """An HTTP client that keeps cookies, as one browser profile does."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.cookies: dict[str, str] = {}

    @property
    def headers(self) -> dict[str, str]:
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}

    async def fetch(self, path: str, **options: Any) -> HTTPResponse:
        headers = {**self.headers, **options.pop("headers", {})}
        response = await AsyncHTTPClient(max_clients=200).fetch(
            self.url + path,
            raise_error=False,
            headers=headers,
            request_timeout=TIMEOUT_SECONDS,
            **options,
        )
        for line in response.headers.get_list("Set-Cookie"):
            self.cookies |= {name: each.value for name, each in SimpleCookie(line).items()}
        return response

    async def load(self, query: str = "") -> Page:
        """Fetch only a page's HTML, which names its kernel."""
        response = await self.fetch(f"?{query}")
        if response.code == 503:
            raise ServerFullError(response.body.decode())
        response.rethrow()
        return Page(self, query, response.body.decode())

    async def open(self, query: str = "") -> Page:
        page = await self.load(query)
        await page.connect()
        await page.say_hello()
        return page


class Page:
    """One open page of the app, with its kernel's websocket and its latest HTML."""

    def __init__(self, browser: Browser, query: str, loaded: str) -> None:
        self.browser, self.query, self.loaded = browser, query, loaded
        self.kernel: str = re.findall(r'"kernelId": "([\w-]+)"', loaded)[0]
        self.model: str = re.findall(r'"model_id": "(\w+)"', loaded)[0]
        self.html, self.answered = "", time.monotonic()
        self.heard: list[tuple[Json, Json]] | None = None
        """Each received message's header and content. They are kept once this is set to a list."""
        self.bytes_received = 0
        self.news = asyncio.Event()
        """Set when the session says that there is something new to ask for."""
        self._session = secrets.token_hex(16)
        self._answers: asyncio.Queue[bool] = asyncio.Queue()
        self._tree: tuple[str, Any] = ("", LexborHTMLParser(""))
        self._socket: WebSocketClientConnection

    async def connect(self, *, legacy: bool = False) -> None:
        """Open the kernel's websocket, and fetch the widget's state.

        The `legacy` protocol is plain JSON, which the server also accepts.
        """
        address = f"ws{self.browser.url[4:]}api/kernels/{self.kernel}/channels"
        self._socket = await websocket_connect(
            HTTPRequest(f"{address}?session_id={self._session}", headers=self.browser.headers),
            on_message_callback=self._receive,
            subprotocols=None if legacy else [PROTOCOL],
        )
        control = {"comm_id": secrets.token_hex(16), "target_name": "jupyter.widget.control"}
        self.post("kernel_info_request", {})
        self.post("comm_open", {**control, "data": {}}, metadata={"version": "1.0.0"})
        self.post("comm_msg", {**control, "data": {"method": "request_states"}})
        await self._await_answer()

    async def say_hello(self, **instead: str) -> None:
        cookies = self.browser.cookies
        identity = {"learner": cookies["thousand_learner"], "origin": cookies["thousand_origin"]}
        await self.send("hello", f"?{self.query}", **{**identity, **instead})

    def post(self, kind: str, content: Json, channel: str = "shell", **more: Json) -> None:
        """Send any message of Jupyter's protocol."""
        header = {"msg_id": secrets.token_hex(16), "msg_type": kind, "session": self._session}
        header |= {"username": "", "version": "5.3", "date": "2000-01-01T00:00:00Z"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        message |= more
        if self._socket.selected_subprotocol:
            packed = serialize_msg_to_ws_v1(
                message, channel, lambda part: json.dumps(part).encode()
            )
            self._socket.write_message(packed, binary=True)
        else:
            self._socket.write_message(json.dumps({**message, "channel": channel}))

    async def send(self, do: str, value: str = "", **more: str) -> None:
        """Send the widget an event, and wait until it is acknowledged."""
        data = {"method": "custom", "content": {"do": do, "value": value, **more}}
        self.post("comm_msg", {"comm_id": self.model, "data": data})
        await self._await_answer()

    async def press(self, selector: str, value: str = "") -> None:
        control = self.find(selector)
        assert control is not None, f"no {selector} in: {self.text()}"
        await self.use(control, value)

    async def use(self, control: Any, value: str = "") -> None:
        if address := control.attrs.sget("href"):
            await self.send("go", address)
            return
        action = control.attrs.sget("data-action")
        await self.send(
            "act" if action else control.attrs.sget("data-do", "advance"),
            action or value or control.attrs.sget("data-value", ""),
            moment=moment_around(control),
        )

    @property
    def tree(self) -> Any:
        if self._tree[0] is not self.html:
            self._tree = self.html, LexborHTMLParser(self.html)
        return self._tree[1]

    def find(self, selector: str) -> Any:
        return self.tree.css_first(selector)

    def has(self, selector: str) -> bool:
        return self.find(selector) is not None

    def text(self, selector: str = ".tk-frame") -> str:
        return " ".join(self.find(selector).text().split())

    async def is_alive(self) -> bool:
        """Whether the server still has the kernel, as a page asks when it falls silent."""
        return (await self.browser.fetch(f"api/kernels/{self.kernel}")).code == 200

    def vanish(self) -> None:
        """Close the websocket without telling the server to shut the kernel down."""
        with suppress(AttributeError):
            self._socket.close()

    async def close(self) -> None:
        token = {"X-XSRFToken": self.browser.cookies["_xsrf"]}
        path = f"voila/api/shutdown/{self.kernel}"
        await self.browser.fetch(path, method="POST", body="", headers=token)
        self.vanish()

    async def _await_answer(self) -> None:
        if not await asyncio.wait_for(self._answers.get(), TIMEOUT_SECONDS):
            raise ConnectionError("the server closed the connection")
        self.answered = time.monotonic()

    def _receive(self, frame: str | bytes | None) -> None:
        if frame is None:
            self._answers.put_nowait(False)
            return
        self.bytes_received += len(frame)
        if isinstance(frame, bytes):
            parts = deserialize_msg_from_ws_v1(frame)[1]
            header, content = json.loads(parts[0]), json.loads(parts[3])
        else:
            header, content = (json.loads(frame)[part] for part in ("header", "content"))
        if self.heard is not None:
            self.heard.append((header, content))
        data = content["data"] if header["msg_type"] == "comm_msg" else {}
        state = data["states"][self.model]["state"] if "states" in data else data.get("state", {})
        self.html = state.get("html", self.html)
        if data.get("content") == "news":
            self.news.set()
        elif "states" in data or data.get("method") == "custom":
            self._answers.put_nowait(True)
