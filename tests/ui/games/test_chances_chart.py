"""The report's chart of each side's chance of winning."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.game_tables import RUSSIAN
from tests.support.reports import SHARED, follow, games_in, played, report, with_grades
from tests.support.tables import GIFTS, WON_AUCTION, dealt
from thousand import Game, Rules
from thousand.coach.win_chance import win_chances
from thousand.seating import Seating
from thousand.ui.games import chances
from thousand.ui.games.chances import Swing, biggest_swing

CHART = "[data-role=chances]"


def read_out(screen):
    """Each side's chances, as a screen reader is given them."""
    sides = screen.page.select(f"{CHART} li")
    return [[int(n) for n in re.findall(r"(\d+)%", side.get_text())] for side in sides]


def charted(folder, game, seating=None):
    return report(folder, with_grades(games_in(folder), game, seating=seating))


@pytest.mark.parametrize(
    ("name", "sides"), [("russian", 3), ("two-player-a", 2), ("polish-kurnik-four", 4)]
)
def test_each_sides_chance_is_drawn_and_read_out_from_the_start(tmp_path, name, sides):
    game = played(Game.new(Rules.load(name), seed=1), deals=3)
    screen = charted(tmp_path, game.next_deal())
    standings = [game.setup.standing, *(done.score.standing for done in game.finished)]
    expected = 100 * win_chances(game.rules, standings).T
    assert len(read_out(screen)) == sides
    for side, shown in enumerate(read_out(screen)):
        assert shown == pytest.approx(expected[side], abs=1)
        (points,) = screen.values(f"{CHART} g.tk-series-{side} polyline", "points")
        heights = [float(point.split(",")[1]) for point in points.split()]
        assert heights == pytest.approx([150 - 1.4 * chance for chance in shown], abs=0.06)
    assert "equal strength" in screen.text(CHART)


def opening(view):
    """The first bid of the auction, and after that whatever comes first."""
    bids = [action for action in view.actions if action.verb == "bid" and not view.contract]
    return (bids or view.actions)[0]


def test_partners_share_a_line(tmp_path):
    game = played(Game.new(Rules.load("four-player-a"), seed=1), deals=2, choose=opening)
    screen = charted(tmp_path, game, Seating.alone(4, seat=3))
    _theirs, ours = read_out(screen)
    assert "You" in screen.text(f"{CHART} li.tk-series-1")
    swing = biggest_swing(ours)
    said = "Your chance moved most in deal {}: from {}% to {}%.".format(*swing)
    assert screen.text("[data-role=swing]") == said


def test_only_the_end_of_the_game_is_certain(tmp_path):
    won = played(dealt(actions=f"{WON_AUCTION}, {GIFTS}, contract 130", totals=[880, -900, -900]))
    screen = charted(tmp_path, won)
    starts, ends = zip(*read_out(screen), strict=True)
    assert ends == (100, 0, 0) and all(0 < chance < 100 for chance in starts)
    assert not screen.has("[data-role=swing]"), "one deal has none to be compared with"


def test_the_biggest_swing_may_be_either_way():
    assert biggest_swing([33, 50, 20, 45]) == Swing(2, 50, 20)
    assert biggest_swing([33, 43, 33]) == Swing(1, 33, 43)
    assert biggest_swing([33, 33]) is None


def test_the_swing_is_the_chosen_persons_and_opens_their_review(tmp_path, monkeypatch):
    drawn = [[34, 20, 10], [33, 60, 50], [33, 20, 40]]
    monkeypatch.setattr(chances, "chances_by_deal", lambda game: drawn)
    screen = charted(tmp_path, played(dealt(), deals=2), SHARED)
    said = screen.text("[data-role=swing]")
    assert said == "№ 1: the chance moved most in deal 1, from 33% to 60%."
    screen.press("[data-do=seat][data-value='2']")
    assert screen.text("[data-role=swing]").startswith("<2>: the chance moved most in deal 2")
    assert screen.values(f"{CHART} rect", "x") == ["173.5"]
    follow(screen, "[data-role=swing]")
    assert screen.text("h1") == "Review of deal 2"
    assert screen.text("[data-role=whose]") == "Decisions: <2>"


def test_a_long_game_keeps_few_dots_and_a_band_that_can_be_seen(tmp_path):
    game = played(Game.new(RUSSIAN, seed=1), deals=80, choose=giving_up)
    screen = charted(tmp_path, game)
    assert [len(side) for side in read_out(screen)] == [81] * 3
    assert len(screen.page.select(f"{CHART} circle")) == 3
    assert screen.values(f"{CHART} rect", "width") == ["4"]


def giving_up(view):
    return min(view.actions, key=lambda action: action.verb not in ("pass", "write-off"))


def test_a_failure_spares_the_rest_and_can_be_tried_again(tmp_path, monkeypatch):
    attempts = iter([lambda: 1 / 0, lambda: [[33, 50], [33, 25], [33, 25]]])
    monkeypatch.setattr(chances, "chances_by_deal", lambda game: next(attempts)())
    screen = charted(tmp_path, played(dealt()))
    assert screen.has("[data-role=error]") and screen.has("[data-role=habits]")
    screen.press("[data-do=chart]")
    screen.settle()
    assert read_out(screen)[0] == [33, 50]


@pytest.mark.slow
def test_the_pages_own_thread_loads_no_numpy(tmp_path):
    script = """
import pathlib, sys, threading
loaders = []
def watch(event, args):
    if event == "import" and args[0] == "numpy":
        loaders.append(threading.current_thread())
sys.addaudithook(watch)
from tests.support.reports import games_in, played, report, slip, with_grades
from tests.support.tables import dealt
folder = pathlib.Path(sys.argv[1])
screen = report(folder, with_grades(games_in(folder), played(dealt()), [slip(20, "passing")]))
assert screen.has("[data-role=chances] polyline") and screen.has("[data-habit]")
assert loaders and threading.main_thread() not in loaders
"""
    subprocess.run(
        [sys.executable, "-c", script, tmp_path], cwd=Path(__file__).parents[3], check=True
    )
