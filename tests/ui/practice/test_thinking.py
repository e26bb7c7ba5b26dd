"""The page stays alive, and truthful, while the coach or a hard bot thinks."""

import logging
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.support.game_tables import RUSSIAN, own_turns, quick_advice, resumed, seated
from thousand import Game, bots, coach
from thousand.practice import SEAT

MESSAGE = "[data-role=message]"
ERROR = "[data-role=error]"


class Slow:
    """Advice that does not come until it is let go."""

    def __init__(self):
        self.started, self.go, self.done = (threading.Event() for _ in range(3))
        self.only = None

    def advise(self, view):
        assert threading.current_thread() is not threading.main_thread()
        if self.only in (None, view):
            self.started.set()
            assert self.go.wait(60)
            self.done.set()
        return quick_advice(view)

    def choose(self, view):
        return self.advise(view).best


@pytest.fixture
def slow(monkeypatch):
    thinker = Slow()
    monkeypatch.setattr(coach, "advise", thinker.advise)
    yield thinker
    thinker.go.set()


@pytest.fixture
def logged(monkeypatch, caplog):
    monkeypatch.setattr(logging.getLogger("thousand"), "handlers", [caplog.handler])
    return caplog


def in_third_trick():
    return next(game for game in own_turns() if len(game.deal.tricks) == 2)


def test_the_coach_starts_unasked_and_the_page_answers_meanwhile(tmp_path, slow):
    _games, screen = resumed(tmp_path, in_third_trick())
    assert slow.started.wait(30) and not screen.has("[data-poll]")
    screen.press("[data-do=hint]", wait=False)
    assert screen.text(MESSAGE) == "The coach is thinking…" and screen.has("[data-poll]")
    screen.press("[data-do=sheet]", wait=False)
    assert screen.has("[data-role=score-sheet]")
    screen.send({"do": "go", "value": "page=course"})
    assert not screen.has(".tk-game") and not slow.done.is_set()


def test_impatient_presses_do_not_skip_steps(tmp_path, slow):
    _practice, screen = seated(tmp_path, in_third_trick())
    for _press in range(4):
        screen.press("[data-do=hint]", wait=False)
    slow.go.set()
    screen.settle()
    assert screen.text(MESSAGE).startswith("Hint 1 of 4.")


def test_advice_that_arrives_after_an_undo_is_never_shown(tmp_path, slow):
    game = in_third_trick()
    slow.only = game.view(SEAT)
    practice, screen = seated(tmp_path, game)
    assert slow.started.wait(30)
    screen.press("[data-do=hint]", wait=False)
    screen.press("[data-do=undo]", wait=False)
    assert len(practice.view.tricks) == 1 and screen.text(MESSAGE) == ""
    screen.whole_hint()
    fresh = screen.html
    assert screen.values("button.tk-hint", "data-action") == [str(quick_advice(practice.view).best)]
    slow.go.set()
    assert slow.done.wait(30)
    screen.send({"do": "poll"})
    assert screen.html == fresh


@pytest.mark.parametrize(("way_out", "moves"), [("undo", 0), ("unchecked", 1)])
def test_a_move_that_waits_for_the_coach_can_be_withdrawn_or_hurried(
    tmp_path, slow, way_out, moves
):
    practice, screen = seated(tmp_path, Game.new(RUSSIAN, seed=11))
    screen.press("[data-action=pass]", wait=False)
    assert screen.has("[data-role=checking]") and not practice.game.deal.moves
    assert not screen.has("[data-action]:not([aria-disabled=true])")
    screen.press(f"[data-do={way_out}]", wait=False)
    slow.go.set()
    assert slow.done.wait(30)
    screen.send({"do": "poll"})
    assert len(practice.game.deal.moves) == moves


def test_a_failure_is_logged_and_shown_and_stops_no_move(tmp_path, monkeypatch, logged):
    monkeypatch.setattr(coach, "advise", lambda view: 1 / 0)
    practice, screen = seated(tmp_path, Game.new(RUSSIAN, seed=11))
    screen.press("[data-do=hint]")
    assert "could not think" in screen.text(ERROR) and "ZeroDivisionError" in logged.text
    screen.press("[data-do=dismiss]")
    assert not screen.has(f"{ERROR}, [data-poll]")
    screen.act("pass")
    assert screen.has(ERROR) and len(practice.game.deal.moves) == 1
    screen.press("[data-do=undo]")
    monkeypatch.setattr(coach, "advise", quick_advice)
    screen.press("[data-do=hint]")
    screen.press("[data-do=hint]")
    assert screen.has("[data-role=hint]")


def test_a_hard_bot_thinks_in_the_background_and_an_undo_drops_its_move(tmp_path, monkeypatch):
    bot, game = Slow(), Game.new(RUSSIAN, seed=11)
    monkeypatch.setattr(bots, "create", lambda level, seed: {"hard": bot}[level])
    practice, screen = seated(tmp_path, game.play("pass"), "hard")
    screen.press("[data-advance]", wait=False)
    assert bot.started.wait(30) and screen.has("[data-poll]")
    screen.press("[data-do=undo]", wait=False)
    bot.go.set()
    assert bot.done.wait(30)
    screen.send({"do": "poll"})
    assert practice.game == game
    screen.insist("pass")
    screen.press("[data-advance]")
    assert len(practice.game.deal.moves) == 2


def test_a_hard_bots_failure_is_shown_and_it_tries_again(tmp_path, monkeypatch, logged):
    create = bots.create
    monkeypatch.setattr(bots, "create", lambda level, seed: 1 / 0)
    practice, screen = seated(tmp_path, Game.new(RUSSIAN, seed=11).play("pass"), "hard")
    screen.press("[data-advance]")
    assert screen.has(ERROR) and "ZeroDivisionError" in logged.text
    monkeypatch.setattr(bots, "create", create)
    screen.press("[data-do=dismiss]")
    screen.press("[data-advance]")
    assert len(practice.game.deal.moves) == 2


def test_lessons_load_neither_the_coachs_advice_nor_its_libraries(tmp_path):
    script = """
import sys, pathlib
from tests.support.screen import visit
screen = visit(pathlib.Path(sys.argv[1]), "page=course&lesson=01-the-cards")
screen.press("[data-do=hint]")
screen.send({"do": "go", "value": "page=practice"})
assert screen.has("[data-do=start]")
assert not {"thousand.coach.advising", "numpy", "numba"} & set(sys.modules)
"""
    root = Path(__file__).parents[3]
    subprocess.run([sys.executable, "-c", script, tmp_path], cwd=root, check=True)
