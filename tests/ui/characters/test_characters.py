"""Copying, editing, exporting and seating a character."""

import base64
import json

import pytest

from tests.support.pictures import decoded, picture, upload
from tests.support.screen import TOKEN, visit
from thousand.characters.built_in import BUILT_IN
from thousand.practice import game_file
from thousand.storage.database import Database, learner_id
from thousand.storage.games import SavedGames

OTHER = "b2" * 16


def put(screen, field, text):
    assert screen.has(f"form[data-moment={field}]")
    screen.send({"do": "set", "moment": field, "value": text})


def babcia(folder):
    screen = visit(folder, "page=characters&character=clara")
    screen.press("[data-do=copy]")
    put(screen, "name", "<i>Babcia</i>")
    put(screen, "voice", "Whispers.")
    put(screen, "dealing", "Eat something first.")
    screen.press("[data-do=level][data-value=easy]")
    upload(screen, "face", "me.jpg", picture("JPEG", (900, 500), comment=b"taken at home"))
    return screen


def exported(screen):
    screen.press("[data-do=export]")
    return json.loads(screen.downloaded())


def test_the_built_ins_share_no_trait_and_no_line():
    texts = [text for each in BUILT_IN.values() for text in (*each[:4], *each.lines)]
    assert len(set(texts)) == len(texts) and len({each.level for each in BUILT_IN.values()}) == 3


def test_a_copy_shows_what_differs_and_can_be_tried_and_reset(tmp_path):
    screen = babcia(tmp_path)
    assert [each.text for each in screen.page.select("[data-role=differs]")] == [
        "Clara, the original: Hard",
        "Clara, the original: Precise, cool and very polite.",
        "Clara, the original: Shuffled exactly seven times.",
    ]
    screen.press("[data-do=try]")
    assert screen.text("[data-role=sample]") == "Eat something first."
    screen.send({"do": "reset"})
    assert screen.has("[data-role=differs]")
    screen.press("[data-do=ask][data-value=reset]")
    screen.press("[data-do=reset]")
    assert exported(screen) == {"format": 1, "name": "<i>Babcia</i>", "based_on": "clara"}


def test_a_picture_is_encoded_afresh(tmp_path):
    face = decoded(exported(babcia(tmp_path))["face"])
    assert (face.format, face.size, face.info.get("comment")) == ("JPEG", (112, 112), None)


def test_an_export_opens_in_another_browser_and_language(tmp_path):
    content = exported(babcia(tmp_path))
    assert "another browser" in visit(tmp_path, "page=characters&character=own-1", OTHER).text()
    screen = visit(tmp_path, "page=characters&lang=pl", OTHER)
    upload(screen, "import", "babcia.json", json.dumps(content).encode("utf-16"))
    assert exported(screen) | {"face": ""} == content | {"face": ""}
    assert "Whispers." in screen.text() and "accountant" not in screen.text()
    screen.send({"do": "go", "value": "page=characters"})
    upload(screen, "import", "babcia.json", json.dumps(content).encode())
    assert screen.text("h1") == "<i>Babcia</i> 2"


SVG = "data:image/svg+xml;base64," + base64.b64encode(b"<svg onload='alert(1)'/>").decode()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2}, "update it"),
        ({"based_on": "igor"}, "based_on"),
        ({"name": " "}, "name"),
        ({"voise": "Loud"}, "did you mean “voice”"),
        ({"prompt": "x" * 1001}, "prompt"),
        ({"lines": {"deeling": "Hi"}}, "did you mean “dealing”"),
        ({"face": "https://example.org/me.png"}, "“face” must be"),
        ({"face": SVG}, "not a PNG"),
    ],
)
def test_a_bad_file_names_its_fault_and_imports_nothing(tmp_path, changes, cause):
    screen = visit(tmp_path, "page=characters")
    content = {"format": 1, "name": "Igor", "based_on": "boris"} | changes
    upload(screen, "import", "igor.json", json.dumps(content).encode())
    assert "igor.json" in screen.text("[data-role=error]") and cause in screen.text(
        "[data-role=error]"
    )
    assert len(screen.values("[data-who]", "data-who")) == 4


def test_bad_edits_are_refused_and_lose_nothing(tmp_path):
    screen = babcia(tmp_path)
    before = exported(screen)
    for field, text, cause in (
        ("name", "boris", "already"),
        ("name", "", "needs"),
        ("made", "x" * 61, "60"),
    ):
        put(screen, field, text)
        assert cause in screen.text(f"[data-moment={field}] [data-role=error]")
    upload(screen, "face", "notes.txt", b"hello")
    assert "notes.txt: this is not a PNG" in screen.text("[data-role=error]")
    assert exported(screen) == before


def test_a_saved_game_keeps_its_characters_and_its_silent_seats(tmp_path):
    editor = babcia(tmp_path)
    screen = visit(tmp_path, "page=practice&new=1")
    screen.press("[data-value='1 own-1']")
    screen.press("[data-value='2 silent']")
    screen.press("[data-do=start]")
    editor.press("[data-do=ask][data-value=delete]")
    editor.press("[data-do=delete]")
    screen = visit(tmp_path, "page=practice")
    assert "<i>Babcia</i>" in screen.text() and screen.has("[data-character=own] image")
    saved = SavedGames(Database(tmp_path), learner_id(TOKEN)).load(1)
    _you, own, clara = saved.seating.seats
    assert (own.bot, own.own.voice, own.silent, clara.silent) == ("easy", "Whispers.", False, True)
    assert game_file.read(json.loads(game_file.to_json(saved))).seating == saved.seating
    assert "Boris" in visit(tmp_path, "page=practice&new=1").text("[data-role=line-up]")
