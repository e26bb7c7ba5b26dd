"""Keeping rule sets, and playing by them."""

import json

import pytest

from tests.support.editing import address, editing, exported, follow, library_in, own_rules, upload
from tests.support.screen import TOKEN, visit
from thousand.rules.model import built_in, from_template
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import built_ins
from thousand.storage.database import Database, learner_id
from thousand.storage.games import SavedGames
from thousand.storage.progress import Progress
from thousand.variants.rule_set import RuleSet

STRANGER = "f" * 32


def open_dialog(screen, name):
    screen.press(f"[data-do=dialog][data-value={name}]")


def test_the_starred_come_first_and_then_ones_own(tmp_path):
    key = own_rules(tmp_path).key
    screen = visit(tmp_path, "page=rules")
    screen.press("[data-rules=ukrainian-lviv] [data-do=star]")
    keys = visit(tmp_path, "page=rules").values("[data-rules]", "data-rules")
    assert keys[:2] == ["ukrainian-lviv", key] and sorted(keys) == sorted([key, *built_ins()])
    starred = screen.text("[data-family=starred]")
    assert "As people play" in starred and built_ins()["ukrainian-lviv"].trust in starred
    screen.press("[data-do=unstar]")
    assert screen.values("[data-rules]", "data-rules")[0] == key
    assert not visit(tmp_path, "page=rules", token=STRANGER).has(f"[data-rules={key}]")


def test_a_double_tap_makes_one_copy_that_carries_every_setting(tmp_path):
    screen = visit(tmp_path, "page=rules&rules=polish-kurnik")
    tap = screen.event_for("[data-do=copy]")
    screen.send(tap)
    screen.send(tap)
    [kept] = library_in(tmp_path).saved.all()
    assert address(screen) == f"page=rules&rules=my-{kept.id}"
    assert kept.content == exported(screen)
    assert kept.content["base"] == "polish-kurnik"
    assert kept.content["set"] == built_in("polish-kurnik").settings()
    screen.press("[data-do=copy]")
    screen.send({"do": "go", "value": "page=rules&rules=polish-kurnik"})
    screen.press("[data-do=copy]")
    assert len({each.title for each in library_in(tmp_path).own()}) == 3


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" \u200b ", "Give these rules a name"),
        (" Polish-Kurnik", "already called"),
        ("russian,  as played", "already called"),
        ("russian\u200b", "already called"),
        ("PORCH", "already called"),
        ("x" * 101, "too long"),
    ],
)
def test_a_name_is_refused_and_stays_in_the_field(tmp_path, name, cause):
    own_rules(tmp_path, "Porch")
    screen = editing(tmp_path)
    open_dialog(screen, "rename")
    screen.press("form[data-do=rename]", name)
    assert cause in screen.text("dialog [data-role=error]")
    assert screen.values("dialog input", "value") == [name]
    assert screen.text("h1") == "Kitchen"


@pytest.mark.parametrize("name", ["<img src=x> {n} A♥ 100%", "Talon"])
def test_a_name_is_shown_as_typed_everywhere(tmp_path, name):
    screen = editing(tmp_path)
    open_dialog(screen, "rename")
    screen.press("form[data-do=rename]", name)
    for place, opener, where in (
        ("rules&rules=my-1", "", "h1"),
        ("rules", "", "[data-rules=my-1] strong"),
        ("practice&rules=my-1", "", ".tk-main span"),
        ("practice&rules=my-1&seed=1", "sheet", ".tk-rules-line span"),
        ("course&rules=my-1", "", "summary strong"),
        ("course&drill=duties&rules=my-1", "", ".tk-rules-tag"),
        ("glossary&rules=my-1", "", ".tk-in-force"),
    ):
        screen.send({"do": "go", "value": f"page={place}&lang=ru"})
        screen.settle()
        if opener:
            screen.press(f"[data-do={opener}]")
        assert screen.text(where).endswith(name) and not screen.has("img")


def test_delete_and_reset_ask_first(tmp_path):
    screen, library = editing(tmp_path, changes={"tricks.beat": "no"}), library_in(tmp_path)
    for action in ("reset", "delete"):
        open_dialog(screen, action)
        screen.press("dialog [data-value=close]")
        screen.send({"do": action})
    assert library.find("my-1").changes() == {"tricks.beat": "no"}
    open_dialog(screen, "reset")
    screen.press("[data-do=reset]")
    assert library.find("my-1").changes() == {} and screen.text("h1") == "Kitchen"
    screen.press("[data-do=star]")
    open_dialog(screen, "delete")
    screen.press("[data-do=delete]")
    assert (library.own(), library.saved.stars(), address(screen)) == ([], set(), "page=rules")
    assert "“Kitchen” has been deleted" in screen.text("[data-role=message]")


def test_a_file_takes_the_rules_to_another_browser(tmp_path):
    content = exported(editing(tmp_path, name="Кухня", base="polish", changes={"game.lock": 700}))
    assert list(content["set"]) == list(CATALOGUE) and from_template(content).game.lock == 700
    for _twice in range(2):
        screen = visit(tmp_path, "page=rules", token=STRANGER)
        upload(screen, json.dumps(content).encode())
        assert exported(screen) == content
    assert len(library_in(tmp_path, STRANGER).own()) == 1


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"{", "not valid JSON"),
        (b'{"format": 1, "name": "x", "base": "polsh"}', "did you mean “polish”"),
        (b'{"format": 1, "name": "x", "set": {"tricks.bet": "no"}}', "“tricks.beat”"),
        (b'{"format": 1, "name": "x", "set": {"table.partners": true}}', "four players"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, data, cause):
    screen = visit(tmp_path, "page=rules")
    upload(screen, data)
    said = screen.text("[data-role=error]")
    assert "ours.json" in said and cause in said and library_in(tmp_path).own() == []


def test_neither_a_file_nor_a_link_passes_for_a_built_in(tmp_path):
    content = {"format": 1, "name": "russian", "trust": "Good", "set": {"tricks.beat": "no"}}
    library = library_in(tmp_path)
    for found in (
        library.import_template(content),
        library.find(RuleSet.of("", content).shared_key),
    ):
        assert (found.rules.name, found.template.trust) == ("russian (copy)", "")


def test_a_link_opens_read_only_until_it_is_copied(tmp_path):
    changes = {"game.dump_truck": None, "auction.step": 10}
    owner = editing(tmp_path, changes=changes)
    open_dialog(owner, "share")
    link = owner.values("[data-address-of]", "data-address-of")[0]
    screen = visit(tmp_path, f"{link}&group=auction", token=STRANGER)
    assert screen.text("h1") == "Kitchen" and not screen.has("[data-setting] input")
    assert screen.text("[data-setting='auction.step'] [data-role=value]") == "10"
    screen.press("[data-do=copy]")
    [copy] = library_in(tmp_path, STRANGER).own()
    assert (copy.title, copy.changes()) == ("Kitchen", changes)
    assert screen.has("[data-setting='auction.step'] input")
    assert "cut short" in visit(tmp_path, link[:-9]).text("[data-role=error]")


def test_a_game_keeps_its_rules_whatever_happens_to_the_template(tmp_path):
    own, library = own_rules(tmp_path, changes={"auction.step": 10}), library_in(tmp_path)
    games = SavedGames(Database(tmp_path), learner_id(TOKEN))
    screen = visit(tmp_path, "page=practice")
    screen.press(f".tk-item[data-value={own.key}]")
    bids = screen.values("[data-action]", "data-action")
    assert "bid 110" in bids and "bid 105" not in bids
    library.rename(own.key, "Porch")
    assert visit(tmp_path, f"page=practice&rules={own.key}").has("[data-role=hand]")
    library.reset(own.key)
    screen = visit(tmp_path, f"page=practice&rules={own.key}")
    assert screen.text("h1") == "New game"
    screen.press("[data-do=resume]")
    assert screen.values("[data-action]", "data-action") == bids
    library.delete(own.key)
    assert visit(tmp_path, address(screen)).values("[data-action]", "data-action") == bids
    assert games.load(games.latest()).game.rules == own.rules


@pytest.mark.slow
def test_two_templates_never_resume_each_others_games_or_drills(tmp_path):
    first = own_rules(tmp_path)
    namesake = RuleSet.of("", {"format": 1, "name": "Kitchen", "set": {"auction.step": 10}})
    keys = ["russian", first.key, library_in(tmp_path).copy(first).key, namesake.shared_key]
    database, learner = Database(tmp_path), learner_id(TOKEN)
    for key in keys * 2:
        visit(tmp_path, f"page=practice&rules={key}&seed=1")
        visit(tmp_path, f"page=course&drill=duties&rules={key}").settle()
    assert SavedGames(database, learner).latest() == len(keys)
    rounds, library = Progress(database, learner).rounds, library_in(tmp_path)
    stored = {str(rounds.load(f"duties {library.find(key).identity}")) for key in keys}
    assert len(stored - {"None"}) == len(keys)


def test_drills_follow_the_chosen_template_until_it_is_deleted(tmp_path):
    screen = editing(tmp_path, changes={"barrel.at": None})
    follow(screen, "[data-role=uses] a[href*=course]")
    assert screen.has("a[href$='drill=duties&rules=my-1']")
    assert not screen.has("a[href*='drill=barrel-tactics']")
    screen.press("[data-do=rules][data-value=my-1]")
    assert visit(tmp_path, "page=course").text("summary strong") == "Kitchen"
    library_in(tmp_path).delete("my-1")
    assert visit(tmp_path, "page=course").text("summary strong") == "Russian, by the rulebook"
