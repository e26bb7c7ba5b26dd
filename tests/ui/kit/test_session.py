"""A session needs no Jupyter and no threads, and shares nothing with another."""

import subprocess
import sys
import threading

from tests.support.reports import games_in, grades_in
from tests.support.screen import visit
from thousand.background import IdleTimeRunner
from thousand.drawing import skins
from thousand.parsing.files import PACKAGE
from thousand.text import words
from thousand.ui.app import App
from thousand.ui.kit.session import Reply, Session

LESSON = "page=course&lesson=01-the-cards"
EVERY_PAGE = """
import sys, tempfile, pathlib
sys.modules.update(dict.fromkeys(["anywidget", "ipywidgets", "IPython", "ipykernel", "traitlets"]))
from thousand.ui.app import ROUTES, App
from thousand.ui.kit.session import Session
session = Session(App(pathlib.Path(sys.argv[1])))
session.receive({"do": "hello", "learner": "0" * 32})
for query in (*ROUTES, "course&lesson=08-first-deal", "course&drill=duties"):
    session.receive({"do": "go", "value": f"page={query}"})
    assert "Something went wrong" not in session.html, query
"""


def test_a_reply_has_the_html_only_when_it_has_changed(tmp_path):
    session = Session(App(tmp_path))
    reply = session.receive({"do": "hello", "learner": "0" * 32})
    assert reply.html == session.html and "tk-home" in reply.html
    assert session.receive({"do": "ping"}) == Reply(None)
    assert "makes no sense" in session.receive("nonsense").html


def test_every_page_opens_without_jupyter(tmp_path):
    subprocess.run([sys.executable, "-c", EVERY_PAGE, tmp_path], cwd=PACKAGE.parent, check=True)


def test_the_language_the_deck_and_the_letters_are_each_sessions_own(tmp_path):
    english = visit(tmp_path, LESSON)
    before = english.html
    other = visit(tmp_path, "page=settings&lang=uk", token="1" * 32)
    for choice in ("skin four-colour", "letters cyrillic"):
        other.press(f"[data-value='{choice}']")
    other.send({"do": "go", "value": LESSON})
    english.send({"do": "poll"})
    assert english.html == before != other.html
    assert other.session.context.run(lambda: (words.language(), words.lettered("A"))) == ("uk", "Т")
    assert (words.language(), words.lettered("A"), skins.in_use()) == ("en", "A", skins.DEFAULT)


def test_a_deal_is_coached_and_graded_with_no_threads(tmp_path, monkeypatch):
    monkeypatch.delattr(threading.Thread, "start")
    monkeypatch.delattr("concurrent.futures.ThreadPoolExecutor.submit")
    screen = visit(tmp_path, "page=practice&seed=5", runner=IdleTimeRunner())
    while screen.let_bots_move() or not screen.has("[data-role=deal-result]"):
        screen.whole_hint()
        screen.press("button.tk-hint")
    for _ping in range(2):
        screen.send({"do": "ping"})
    assert {each.cost for each in grades_in(games_in(tmp_path)).of_game(1)[1]} == {0}
