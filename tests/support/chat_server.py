"""A chat service on loopback, which answers as a test tells it to and keeps each request."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "sk-test-5ecret-0123456789"


def saying(text):
    message = {"role": "assistant", "content": text}
    return 200, {"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]}


class ChatServer(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests, self.headers = [], []
        self.answer = saying("What a deal!")
        """A status, a body and any headers, or a function of the request that gives them."""
        self.released = threading.Event()
        self.released.set()
        self.trickles = False

    @property
    def variables(self):
        return {
            "THOUSAND_CHAT_URL": f"http://127.0.0.1:{self.server_port}/v1",
            "THOUSAND_CHAT_MODEL": "parrot",
            "THOUSAND_CHAT_KEY": KEY,
        }

    @property
    def sent(self):
        """The text of each request."""
        return ["\n".join(m["content"] for m in each["messages"]) for each in self.requests]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.headers.append(self.headers)
        server.requests.append(request)
        if not server.trickles:
            server.released.wait(60)
        status, body, *headers = (
            server.answer(request) if callable(server.answer) else server.answer
        )
        with suppress(OSError):
            self.send_response(status)
            for name, value in (("Content-Type", "application/json"), *headers):
                self.send_header(name, value)
            self.end_headers()
            while not server.released.wait(0.05):
                self.wfile.write(b" ")
            self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def log_message(self, *_arguments):
        pass


@contextmanager
def chat_server(monkeypatch):
    server = ChatServer()
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    for name, value in server.variables.items():
        monkeypatch.setenv(name, value)
    try:
        yield server
    finally:
        server.released.set()
        server.shutdown()
        server.server_close()
