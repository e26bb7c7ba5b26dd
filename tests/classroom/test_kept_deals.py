"""A class stored at database revision 0002 keeps the deals that were played, and their results.

Commit f2ddd56 made both files in `revision-0002`: a class under each built-in and one under its
own rules, and what that version showed of them. Ola finished every deal, and Ivan began a few.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.classes import KEY
from tests.support.same_deals import item_with
from thousand.classroom import plan_changes
from thousand.classroom.class_editor import ClassEditor
from thousand.classroom.plan import Plan
from thousand.classroom.ranking import Ranking
from thousand.classroom.same_deals import shared_deals
from thousand.storage.classes import Classes
from thousand.storage.database import Database, learner_id

FILES = Path(__file__).with_name("revision-0002")
SHOWN = json.loads((FILES / "shown.json").read_bytes())
RUSSIAN = 1
DIGESTS_OF_SEED_1 = ["fb7ce23a", "7da44073", "508e1449", "b8d29adb", "384affea", "f2511212"]


@pytest.fixture
def folder(tmp_path):
    shutil.copy(FILES / "thousand.sqlite3", tmp_path)
    return tmp_path


def before_migrating(folder, statement):
    with closing(sqlite3.connect(folder / "thousand.sqlite3")) as database, database:
        assert database.execute(statement).rowcount


def editor_of(folder, class_id):
    return ClassEditor(Classes(Database(folder), learner_id(KEY)), class_id)


def hands(deals):
    return [" / ".join(map(str, deal.game.deal.dealt.hands)) for deal in deals]


def shown(editor):
    rounds = {}
    for item in editor.snapshot.plan.rounds:
        deals = shared_deals(editor.snapshot, item)
        results = {
            entry.member.name: {"points": [r.points for r in entry.results], "helps": entry.helps}
            for entry in Ranking(editor.database, deals).entries(editor.members())
        }
        rounds[item.id] = {"hands": hands(deals), "results": results}
    return rounds


def test_every_class_shows_the_same_cards_and_results(folder):
    assert len(SHOWN) == 13
    assert {key: shown(editor_of(folder, int(key))) for key in SHOWN} == SHOWN


def test_they_outlast_a_change_of_plan(folder):
    editor = editor_of(folder, RUSSIAN)
    editor.change_plan(lambda plan: Plan(rules="two-player-a"))
    assert shown(editor) == SHOWN[str(RUSSIAN)]


def test_a_deal_that_was_only_begun_keeps_its_cards(folder):
    olas = "SELECT learner || '-deals' FROM members WHERE name = 'Ola'"
    before_migrating(folder, f"DELETE FROM games WHERE learner IN ({olas})")
    now, then = shown(editor_of(folder, RUSSIAN))["b"], SHOWN[str(RUSSIAN)]["b"]
    assert len(now["hands"]) == 6 and now["hands"][0] == then["hands"][0]
    assert now["hands"] != then["hands"]


@pytest.mark.parametrize(
    ("path", "value"), [("$.rules", "two-player-a"), ("$.items[0].deals.level", "hard")]
)
def test_results_come_back_with_the_settings_they_were_played_under(folder, path, value):
    before_migrating(folder, f"UPDATE classes SET plan = json_set(plan, '{path}', '{value}')")
    editor = editor_of(folder, RUSSIAN)
    assert shown(editor)["a"]["results"]["Ola"]["points"] == []
    deals = editor.snapshot.plan.item("a").deals.model_copy(update={"level": "normal"})
    editor.change_plan(
        lambda plan: plan_changes.edit_item(plan, "a", deals=deals).model_copy(
            update={"rules": "russian"}
        )
    )
    assert shown(editor) == SHOWN[str(RUSSIAN)]


@pytest.mark.parametrize("damage", ["{", "[]", '{"items": [1]}'])
def test_damage_elsewhere_does_not_stop_the_migration(folder, damage):
    before_migrating(folder, f"UPDATE classes SET plan = '{damage}' WHERE id = 2")
    before_migrating(folder, f"UPDATE deals SET deal = '{damage}' WHERE game > 14")
    assert shown(editor_of(folder, RUSSIAN)) == SHOWN[str(RUSSIAN)]


def test_a_seed_gives_the_deals_that_results_are_filed_under(folder):
    deals = shared_deals(editor_of(folder, RUSSIAN).snapshot, item_with(count=6))
    filed = [deal.filed_as.removeprefix("class ")[:8] for deal in deals]
    assert filed == DIGESTS_OF_SEED_1, "Stored results would be lost. See `classroom.deal_choice`."
