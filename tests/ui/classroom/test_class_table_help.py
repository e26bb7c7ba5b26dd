"""The plan and Show me are help at a class's table."""

import pytest

from tests.support.game_tables import at_the_first_lead, open_to_a_blunder, seated
from tests.support.screen import Screen
from thousand.storage.database import Database
from thousand.storage.preferences import Preferences
from thousand.ui.classroom.deals_page import ClassTable
from thousand.ui.page.user_settings import UserSettings


def class_table(folder, game, helped):
    settings = UserSettings(Preferences(Database(folder), "ann"))
    return Screen(ClassTable(seated(folder, game)[0], settings, helped))


def test_the_plan_is_counted_and_show_me_after_a_hint_is_not_counted_again(tmp_path):
    helps = []
    screen = class_table(tmp_path, at_the_first_lead(), lambda: helps.append(1))
    screen.press("[data-do=show_plan]")
    assert screen.has("[data-role=plan]") and len(helps) == 1
    screen.whole_hint()
    screen.press("[data-do=show_me]")
    assert screen.has("[data-role=layout]") and len(helps) == 2


def test_show_me_on_a_warning_is_counted_once(tmp_path):
    helps, (game, blunder) = [], open_to_a_blunder("play")
    screen = class_table(tmp_path, game, lambda: helps.append(1))
    screen.act(blunder)
    screen.press("[data-do=show_me]")
    screen.press("dialog [data-value=close]")
    assert len(helps) == 1 and not screen.has("dialog")


@pytest.mark.parametrize("do", ["show_plan", "show_me"])
def test_without_the_coach_there_is_neither(tmp_path, do):
    game = at_the_first_lead()
    screen = class_table(tmp_path, game, None)
    before = screen.html
    screen.send({"do": do, "value": "/".join(map(str, game.legal_actions()[:2]))})
    assert screen.html == before and not screen.has(f"[data-do={do}]")
