"""The call itself: what is sent, what is kept of an answer, and each way to fail."""

import logging
import subprocess
import sys

import pytest

from tests.support.chat_server import KEY, saying
from thousand.chat import client
from thousand.chat.endpoint import checked_endpoint, endpoint
from thousand.chat.failures import ChatFailed
from thousand.chat.messages import LONGEST_BUBBLE, bubble
from thousand.text.phrases import Problem

HELLO = [{"role": "user", "content": "Hello"}]


def ask():
    return client.ask(checked_endpoint(), HELLO)


def failure():
    with pytest.raises(ChatFailed) as caught:
        ask()
    assert KEY not in str(caught.value) and caught.value.__cause__ is None
    return caught.value


def test_one_plain_request_with_the_key_which_is_never_logged(service, caplog):
    caplog.set_level(logging.DEBUG)
    assert ask() == "What a deal!"
    assert service.requests == [{"model": "parrot", "messages": HELLO, "max_tokens": 60}]
    assert service.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert KEY not in caplog.text + repr(endpoint())


def test_another_services_credentials_are_not_sent(service, monkeypatch):
    monkeypatch.delenv("THOUSAND_CHAT_KEY")
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "for-another-service")
    ask()
    assert "for-another" not in str(service.headers[0])
    assert "Authorization" not in service.headers[0]


def test_a_model_that_refuses_the_older_limit_is_given_the_newer(service):
    refusal = 400, {"error": {"param": "max_tokens", "code": "unsupported_parameter"}}
    service.answer = lambda request: refusal if "max_tokens" in request else saying("Fine.")
    assert ask() == "Fine." and service.requests[1]["max_completion_tokens"] == 60


@pytest.mark.parametrize(
    ("answer", "code", "rest"),
    [
        ((401, {"error": {"message": f"Incorrect key: {KEY}"}}), "key", 30),
        ((404, b"<html>"), "missing", 30),
        ((429, {"error": {}}, ("Retry-After", "120")), "busy", 120),
        ((429, {"error": {"type": "insufficient_quota"}}), "quota", 3600),
        ((503, {}), "503", 30),
        ((307, {}, ("Location", "/elsewhere")), "307", 30),
        ((200, b"not JSON"), "garbled", 30),
        ((200, b"data: {}\n\ndata: [DONE]\n\n"), "garbled", 30),
        ((200, {"choices": []}), "garbled", 30),
        (saying(["a", "list"]), "garbled", 30),
        (saying(f"Your key is {KEY}"), "garbled", 30),
        (saying(None), "empty", 30),
        (saying("<think>Let me see"), "empty", 30),
    ],
)
def test_a_failure_has_a_code_and_is_not_retried(service, answer, code, rest):
    service.answer = answer
    failed = failure()
    assert (failed.code, failed.rest_seconds, len(service.requests)) == (code, rest, 1)


@pytest.mark.parametrize("trickles", [False, True])
def test_the_limit_is_on_the_whole_call(service, monkeypatch, trickles):
    assert client.LIMIT_SECONDS == 8
    monkeypatch.setattr(client, "LIMIT_SECONDS", 0.4)
    service.trickles = trickles
    service.released.clear()
    assert failure().code == "slow"


def test_a_service_that_has_stopped(service):
    service.shutdown()
    service.server_close()
    assert failure().code == "unreachable"


@pytest.mark.parametrize(
    ("answer", "line"),
    [
        ('Boris: "Ha! Mine!"\n\nHe laughs.', "Ha! Mine!"),
        ("<think>hm</think>\n«Ну и ну»", "Ну и ну"),
        ("Good\0 \u202eluck", "Good luck"),
        ("A fine deal. " + "And so on " * 30, "A fine deal."),
        ("word " * 50, "word " * 16 + "word…"),
        ("x" * 500, "x" * (LONGEST_BUBBLE - 1) + "…"),
    ],
)
def test_an_answer_is_cut_to_a_bubble(answer, line):
    assert bubble(answer) == line


@pytest.mark.parametrize(
    ("url", "place"),
    [
        ("http://localhost:11434/v1/", "on the computer that runs Thousand"),
        ("http://192.168.1.5:8080/v1", "on another computer in the server's own network"),
        ("https://llm.example.org/v1/chat/completions", "at an outside service, example.org"),
    ],
)
def test_where_it_goes_is_said_without_the_address(monkeypatch, url, place):
    monkeypatch.setenv("THOUSAND_CHAT_URL", url)
    monkeypatch.setenv("THOUSAND_CHAT_MODEL", "parrot")
    assert str(endpoint().place) == place and endpoint().url.endswith("/v1")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("URL", "llm.example.org"),
        ("URL", "http://me:5ecret@host/v1"),
        ("MODEL", ""),
        ("KEY", "ключ"),
        ("DAILY_CALLS", "lots"),
    ],
)
def test_a_faulty_variable_is_named_and_not_quoted(service, monkeypatch, name, value):
    monkeypatch.setenv(f"THOUSAND_CHAT_{name}", value)
    with pytest.raises(Problem, match=f"THOUSAND_CHAT_{name}") as caught:
        checked_endpoint()
    assert "5ecret" not in str(caught.value) and endpoint() is None


def test_the_command_says_what_is_sent_and_what_is_wrong(service):
    def run():
        command = [sys.executable, "-m", "thousand", "check-chat"]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    done = run()
    assert done.returncode == 0 and "It is sent" in done.stdout and "What a deal!" in done.stdout
    service.answer = 401, {"error": {"message": KEY}}
    done = run()
    assert (done.returncode, done.stderr.strip()) == (
        1,
        "The service refused the key, or needs one.",
    )
