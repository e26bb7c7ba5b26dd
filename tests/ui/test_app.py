import logging

import pytest

from tests.support.screen import Screen, visit
from thousand.ui.app import App
from thousand.ui.practice.page import PracticePage
from thousand.ui.widget import SessionWidget

ERROR = "[data-role=error]"


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("page=nowhere", "no page called “nowhere”"),
        ("page=<b>x</b>", "“<b>x</b>”"),
        ("page=course&lesson=../app", "no lesson called"),
        ("page=practice&seed=abc", "not a whole number"),
        ("page=practice&rules=rusian", "did you mean “russian”"),
        ("page=practice&rules=templates/russian.json", "no built-in rules"),
    ],
)
def test_a_mangled_link_gets_a_helpful_page(tmp_path, query, said):
    screen = visit(tmp_path, query)
    assert said in screen.text(ERROR)
    screen.send({"do": "go", "value": "?page=course"})
    assert not screen.has(ERROR)


@pytest.mark.parametrize(
    "message", [None, [], {"do": 3}, {"do": "__init__"}, {"do": "a", "value": {}}]
)
def test_a_malformed_message_changes_nothing(tmp_path, message):
    screen = visit(tmp_path, "page=practice&seed=1")
    table = screen.text(".tk-felt")
    screen.send(message)
    assert "makes no sense" in screen.text(ERROR)
    assert screen.text(".tk-felt") == table


def test_the_page_cannot_overwrite_a_trait(tmp_path):
    widget = SessionWidget(App(tmp_path))
    widget.set_state({"html": "<p>mine</p>"})
    assert "mine" not in widget.html


def test_nothing_is_shown_or_stored_without_a_token(tmp_path):
    assert "did not say who it is" in visit(tmp_path, token="x").text(ERROR)
    screen = Screen(App(tmp_path))
    screen.send({"do": "go", "value": "page=practice&seed=1"})
    assert screen.has("[data-hello]") and not list(tmp_path.iterdir())


def test_an_error_in_a_handler_is_shown_and_logged(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(PracticePage, "on_start", lambda *_: 1 / 0)
    monkeypatch.setattr(logging.getLogger("thousand"), "handlers", [caplog.handler])
    screen = visit(tmp_path, "page=practice")
    screen.press("[data-do=start]")
    assert "Something went wrong" in screen.text(ERROR)
    assert "ZeroDivisionError" in caplog.text
    screen.press("[data-do=dismiss]")
    assert not screen.has(ERROR)
