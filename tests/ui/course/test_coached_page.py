"""The coached games as pages: where they are offered, their help, and how they end."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.classes import Workshop
from tests.support.coached import RESULT, finish, move, passing, start, table_on
from tests.support.drilling import opened, progress_of
from tests.support.reports import games_in
from tests.support.screen import visit
from thousand.cli.check import check
from thousand.practice.coached_games import COACHED_GAMES
from thousand.storage.progress import Place
from thousand.teaching.course import shipped_course
from thousand.teaching.course_rules import COURSES
from thousand.teaching.lesson_progress import END
from thousand.ui.course.coached_list import AFTER_LESSON

LISTED, CLOSING = "[data-role=coached-games]", "[data-role=coached-closing]"


def onward(screen):
    return screen.values("[data-role=onward]", "href")[0]


def checkmarks(folder, rules):
    return len(opened(folder, f"rules={rules}").values(f"{LISTED} .tk-done", "class"))


def test_the_course_lists_them_between_its_parts(tmp_path):
    screen = opened(tmp_path, "rules=polish-kurnik")
    assert screen.values(f"{LISTED} a", "href") == [
        f"?page=course&game={name}&rules=polish-kurnik" for name in COACHED_GAMES
    ]
    assert screen.has(f"[data-key='part 1'] + {LISTED} + [data-key='part 2']")


def test_rules_that_have_none_are_told_so(tmp_path):
    assert not opened(tmp_path, "rules=two-player-a").has(LISTED)
    screen = opened(tmp_path, "game=finish&rules=two-player-a")
    screen.send({"do": "start"})
    assert screen.has("[data-role=coached-left-out]") and not games_in(tmp_path).all()


def test_an_unknown_game_is_refused(tmp_path):
    assert "no coached game called “defense”" in opened(tmp_path, "game=defense").text()


def test_the_first_whole_deal_leads_to_the_first_game(tmp_path):
    progress_of(tmp_path).set_place(AFTER_LESSON, Place(END, finished=True))
    screen = opened(tmp_path, f"lesson={AFTER_LESSON}")
    assert screen.values(".tk-onward .tk-primary", "href") == ["?page=course&game=contract"]
    assert screen.text(".tk-onward a:not(.tk-primary)") == "Next lesson"


@pytest.mark.parametrize("rules", COURSES)
@pytest.mark.parametrize("name", COACHED_GAMES)
def test_an_opening_is_short_and_stores_nothing(tmp_path, name, rules):
    screen = opened(tmp_path, f"game={name}&rules={rules}")
    assert 30 < len(screen.text("[data-role=briefing]").split()) <= 60
    assert not games_in(tmp_path).all() and not progress_of(tmp_path).places()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "steps"), [("contract", ["4"]), ("defence", ["1"]), ("finish", [])]
)
def test_the_help_fades_and_the_goal_is_reached(tmp_path, name, steps):
    screen = opened(tmp_path, f"game={name}")
    promised = screen.text("[data-role=help]")
    start(screen)
    while not screen.has(RESULT):
        is_decision = len(table_on(screen).turn.view.actions) > 1
        assert screen.values("[data-role=hint]", "data-step") == (steps if is_decision else [])
        assert screen.text("[data-role=help]") == promised
        assert screen.has("[data-do=hint]") and screen.has("[data-do=undo]")
        assert not screen.has("[data-role=plan-offer]")
        move(screen)
    screen.act("continue")
    assert screen.values(CLOSING, "data-reached") == ["true"]
    assert onward(screen).endswith(
        {"contract": "game=defence", "defence": "game=finish", "finish": "01-the-cards"}[name]
    )


@pytest.mark.slow
def test_the_last_game_warns_of_a_blunder_unless_warnings_are_off(tmp_path):
    screen = opened(tmp_path, "game=finish")
    start(screen)
    screen.act("pass")
    assert screen.has("[data-role=warning]") and "warns" in screen.text("[data-role=help]")
    for switch in ("warn-in-bidding", "warn-in-play"):
        screen.send({"do": "switch", "value": f"{switch} off"})
    assert screen.text("[data-role=help]") == "The coach speaks only when you ask."


@pytest.mark.slow
def test_a_reload_comes_back_to_the_same_card(tmp_path):
    screen = opened(tmp_path, "game=defence&rules=polish-kurnik")
    start(screen)
    for _move in range(4):
        move(screen)
    again = opened(tmp_path, "game=defence")
    assert table_on(again).practice.game.to_record() == table_on(screen).practice.game.to_record()
    assert opened(tmp_path, "game=defence&rules=russian").has("[data-role=coached-opening]")


@pytest.mark.slow
def test_a_missed_goal_is_finished_and_can_be_reviewed_and_tried_again(tmp_path, capsys):
    screen = opened(tmp_path, "game=contract")
    start(screen)
    finish(screen, passing)
    screen = opened(tmp_path, "game=contract")
    assert screen.values(CLOSING, "data-reached") == ["false"]
    assert "You were not the declarer." in screen.text("[data-role=account]")
    screen.press("[data-do=review]")
    screen.press("button[data-do=leave_review]")
    assert screen.has(CLOSING)
    screen.send({"do": "start"})
    screen.send({"do": "start"})
    assert not table_on(screen).practice.game.deal.moves and len(games_in(tmp_path).all()) == 2
    assert checkmarks(tmp_path, "russian") == checkmarks(tmp_path, "polish-kurnik") == 1

    exported = progress_of(tmp_path).export()
    progress_of(tmp_path / "other").merge(exported)
    assert checkmarks(tmp_path / "other", "russian") == 1
    (tmp_path / "progress.json").write_text(exported.text())
    check([tmp_path / "progress.json"])
    assert "with 0 finished lessons" in capsys.readouterr().out


@pytest.mark.slow
def test_after_the_last_game_and_every_lesson_comes_a_whole_game(tmp_path):
    for name in shipped_course().openings:
        progress_of(tmp_path).set_place(name, Place(END, finished=True))
    screen = opened(tmp_path, "game=finish")
    start(screen)
    finish(screen)
    assert onward(screen) == "?page=practice&new=1&rules=russian"
    assert (checkmarks(tmp_path, "russian"), checkmarks(tmp_path, "polish-kurnik")) == (1, 0)
    report = visit(tmp_path, f"page=games&game={games_in(tmp_path).all()[0].id}")
    report.settle()
    assert "You win the game" in report.text()


@pytest.mark.slow
def test_a_member_of_a_class_goes_back_to_it(tmp_path):
    workshop = Workshop(tmp_path)
    screen = workshop.learner("Ola")
    screen.send({"do": "go", "value": "page=course&game=finish"})
    start(screen)
    finish(screen)
    assert onward(screen) == "?page=class"
    assert "Ola" in workshop.teacher("live").text()


@pytest.mark.slow
def test_a_game_deleted_in_another_tab_can_be_started_again(tmp_path):
    screen = opened(tmp_path, "game=contract")
    start(screen)
    games_in(tmp_path).delete(games_in(tmp_path).all()[0].id)
    screen.press("button.tk-hint")
    assert screen.has("[data-role=coached-opening]")


@pytest.mark.slow
def test_the_list_and_an_opening_do_not_load_the_coach(tmp_path):
    script = """
import sys
from pathlib import Path
from tests.support.screen import visit
assert visit(Path(sys.argv[1]), "page=course").has("[data-role=coached-games]")
assert visit(Path(sys.argv[1]), "page=course&game=finish").has("[data-do=start]")
assert not {"numpy", "numba"} & set(sys.modules)
"""
    root = Path(__file__).parents[3]
    subprocess.run([sys.executable, "-c", script, tmp_path], cwd=root, check=True)
