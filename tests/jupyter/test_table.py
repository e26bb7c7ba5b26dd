"""A `Table`, alone in a notebook and as a step of a lesson."""

import pytest

from tests.support.drilling import opened
from tests.support.screen import Screen
from tests.support.teachers_notebook import EXERCISE, POSITION, write_notebook
from thousand import Game, Rules, bots
from thousand.lesson import Position, Table
from thousand.teaching.attempt import Attempt
from thousand.teaching.notebooks import read_lesson
from thousand.ui.course.exercises.table_panel import NotebookTable
from thousand.ui.printing.worksheet import worksheet
from thousand.ui.teacher.attempt_replay import read_only_table

START = eval(POSITION, {"Position": Position})
PLAYABLE = "[data-role=hand] [data-action]:not([aria-disabled=true])"
RESULT, HAND = "[data-role=deal-result]", "[data-role=hand] [data-card]"


def play_out(screen):
    while not screen.has(RESULT):
        screen.press("[data-do=claim]" if screen.has("[data-do=claim]") else PLAYABLE)
        screen.let_bots_move()


def test_the_game_so_far_follows_the_play_and_undo_stops_at_the_start():
    table = Table(START, coach=False)
    screen = Screen(NotebookTable(table))
    assert screen.has("[data-do=undo][disabled], [data-do=undo][aria-disabled=true]")
    screen.act("play AH")
    screen.let_bots_move()
    assert len(table.game.view(0).tricks) == 1
    for _press in range(3):
        screen.send({"do": "undo"})
    assert table.game == START.game
    play_out(screen)
    assert table.game.totals[0] == 100
    screen.act("continue")
    assert len(table.game.finished) == 1 and table.game.turn is not None


def test_without_a_coach_there_is_no_hint_and_no_hidden_card():
    screen = Screen(NotebookTable(Table(START, coach=False)))
    screen.send({"do": "hint"})
    screen.settle()
    assert not screen.has("[data-do=hint], [data-role=hint]")
    assert set(screen.values("[data-fly]", "data-fly")) <= {*START.game.view(0).hand, "9D"}


@pytest.mark.slow
def test_the_coach_hints_and_reviews():
    screen = Screen(NotebookTable(Table(START)))
    while not screen.has(RESULT):
        for _step in range(4):
            screen.press("[data-do=hint]")
        screen.press("button.tk-hint")
        screen.let_bots_move()
    screen.press("[data-do=review]")
    assert screen.has("[data-grade]")


class Cheat:
    def choose(self, view):
        return "play AH"


def test_anyones_bot_can_sit_there_and_its_faults_are_named():
    game = Game.new(Rules.load("polish-kurnik"), seed=7)
    table = Table(game, bots=["normal", Cheat(), "random"], coach=False)
    screen = Screen(NotebookTable(table))
    screen.press("[data-advance]")
    assert "The bot Cheat chose “play AH”" in screen.text("[data-role=error]")
    assert table.game == game


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["A♥"], "needs a Position or a Game"),
        ([START, "nromal"], "normal"),
        ([START, Cheat], "is no bot"),
        ([START, [bots.create("easy")]], "each of the 3 seats"),
    ],
)
def test_a_bad_table_is_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Table(*arguments)


def test_as_a_step_each_move_is_stored_and_the_end_of_the_deal_solves_it(tmp_path, monkeypatch):
    path = tmp_path / "lessons" / "club.ipynb"
    write_notebook(path, f"Table({POSITION}, coach=False)", EXERCISE)
    monkeypatch.setenv("THOUSAND_LESSONS", str(path.parent))
    screen = opened(tmp_path, "lesson=club")
    screen.send({"do": "act", "value": "continue", "moment": "0"})
    for action in ("play AH", "undo", "play AS"):
        screen.press("[data-do=undo]") if action == "undo" else screen.act(action)
        screen.let_bots_move()
    hand = screen.values(HAND, "data-card")
    assert "AH" in hand and "AS" not in hand
    screen = opened(tmp_path, "lesson=club")
    assert screen.values(HAND, "data-card") == hand
    play_out(screen)
    assert opened(tmp_path, "lesson=club").has(RESULT)
    screen.act("continue")
    assert "Your go!" in screen.text()
    lesson = read_lesson(path)
    assert lesson.steps[0].task.game == START.game and len(worksheet([lesson]).blocks) == 1
    assert 'data-card="AH"' in read_only_table(Attempt(lesson.steps[0].task))
