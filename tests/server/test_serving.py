import os
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from tests.support.servers import app_server
from thousand.server import ports
from thousand.server.handlers import NOT_FOUND
from thousand.text import words
from thousand.text.phrases import Problem


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its system calls a script plain text, as the registry of many a Windows does."""
    folder = tmp_path_factory.mktemp("app")
    (folder / "sitecustomize.py").write_text(
        "import mimetypes; mimetypes.add_type('text/plain', '.js')"
    )
    path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    with app_server(folder, env={"PYTHONPATH": path}) as running:
        yield running


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response, response.read()


def test_it_listens_on_loopback_only(server):
    listening = [c for c in server.process.net_connections() if c.status == "LISTEN"]
    assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}


def test_the_page_sets_its_cookies_and_keeps_a_learners(server):
    response, body = get(server, "/?template=lab&theme=dark")
    cookies = response.headers.get_all("Set-Cookie")
    assert {"_xsrf", "thousand_learner"} <= {cookie.split("=")[0] for cookie in cookies}
    assert b"tk-loading" in body and b"jsdelivr" not in body
    known = "thousand_learner=" + "ab" * 16
    again, _body = get(server, "/", Cookie=known)
    assert any(cookie.startswith(known) for cookie in again.headers.get_all("Set-Cookie"))


def test_scripts_are_compressed(server):
    response, _body = get(server, "/voila/static/voila.js", **{"Accept-Encoding": "gzip"})
    assert response.headers["Content-Encoding"] == "gzip"


def test_scripts_are_called_scripts_whatever_the_system_says(server):
    response, _body = get(server, "/voila/static/voila.js")
    assert response.headers["Content-Type"] == "text/javascript"


@pytest.mark.parametrize(
    "path", ["/app.ipynb", "/voila/files/app.ipynb", "/voila/render/app.ipynb", "/api/kernels"]
)
def test_nothing_but_the_app_is_served(server, path):
    response, body = get(server, path)
    assert response.status == 404 and b"There is no such page." in body


@pytest.mark.parametrize("path", ["/Course/?lang=en", "/cours?lang=en", "/%3Fpage=course&lang=en"])
def test_a_path_that_names_a_page_offers_it(server, path):
    response, body = get(server, path)
    assert response.status == 404 and b'href="/?page=course&amp;lang=en"' in body


@pytest.mark.slow
@pytest.mark.parametrize("path", ["/", "/nowhere"])
def test_each_request_is_answered_in_its_own_language(server, path):
    for query, headers, code in [
        ("", {"Accept-Language": "de, ru;q=0.5, uk-UA;q=0.8"}, "uk"),
        ("?lang=ru", {"Accept-Language": "uk", "Cookie": "thousand_language=uk"}, "ru"),
        (
            "?lang=%22%ff",
            {"Accept-Language": "ru;q=0, uk;q=x", "Cookie": "thousand_language=.."},
            "en",
        ),
    ]:
        page = get(server, path + query, **headers)[1].decode()
        with words.using_language(code):
            said = words.translate("Shuffling the cards…" if path == "/" else NOT_FOUND.text)
        assert f'<html lang="{code}">' in page and said in page and "@@tk-" not in page
        assert said.replace("…", "").isascii() == (code == "en")


def test_another_host_name_is_refused(server):
    assert get(server, "/", Host="thousand.example")[0].status == 403


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_a_busy_default_port_gives_way_to_the_next_free_one(busy_port, monkeypatch):
    monkeypatch.setattr(ports, "FIRST_PORT", busy_port)
    (found,) = ports.listen_on("127.0.0.1", None)
    with found:
        assert busy_port < found.getsockname()[1] < busy_port + ports.PORTS_TO_TRY
    monkeypatch.setattr(ports, "PORTS_TO_TRY", 1)
    with pytest.raises(Problem, match="No port from"):
        ports.listen_on("127.0.0.1", None)


def test_a_busy_port_that_was_asked_for_is_an_error(busy_port, tmp_path):
    options = ["--no-browser", "--port", str(busy_port), "--data-dir", str(tmp_path)]
    done = subprocess.run(
        [sys.executable, "-m", "thousand", *options], capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 1
    assert done.stderr.startswith(f"Port {busy_port} is in use.") and done.stderr.count("\n") == 1


@pytest.mark.slow
def test_a_socket_to_a_kernel_that_has_ended_is_refused_with_no_traceback(server):
    ended = "/api/kernels/8c3a50a0-5d21-4855-8ee5-bdf19625bedf/channels"
    assert get(server, ended, Upgrade="websocket", Connection="Upgrade")[0].status == 404
    assert "Traceback" not in server.output
