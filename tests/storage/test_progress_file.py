"""Exporting progress, and importing it on another device."""

import base64
import json

import pytest
from typer.testing import CliRunner

from tests.support.drilling import miss, opened, progress_of, take_lesson
from thousand.cli.commands import app

FIRST, SECOND = "01-the-cards", "02-bidding"


def exported(folder):
    screen = opened(folder, "")
    screen.press("[data-do=export]")
    return screen.downloaded()


def imported(folder, content):
    screen = opened(folder, "")
    screen.send({"do": "import", "value": "mine.json", "file": base64.b64encode(content).decode()})
    return screen


@pytest.fixture(scope="module")
def old_phone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("old")
    take_lesson(folder, FIRST)
    miss(take_lesson(folder, SECOND, 2))
    progress_of(folder).checks.add(["bids"])
    return folder


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_new_device_comes_to_the_same_tap(old_phone, tmp_path, encoding):
    content = exported(old_phone)
    assert "has been added" in imported(tmp_path, content.decode().encode(encoding)).text()
    for query in ("", f"lesson={SECOND}", "check=1"):
        assert opened(tmp_path, query).html == opened(old_phone, query).html
    assert "already have all" in imported(tmp_path, content).text()
    assert exported(tmp_path) == content


def test_importing_loses_nothing_from_either_side(old_phone, tmp_path):
    further = take_lesson(tmp_path, SECOND, 4)
    take_lesson(tmp_path, FIRST, 1)
    progress = progress_of(tmp_path)
    progress.queue.add("counting")
    imported(tmp_path, exported(old_phone))
    assert progress.places()[FIRST].finished
    assert opened(tmp_path, f"lesson={SECOND}").text("h2") == further.text("h2")
    assert len(opened(tmp_path, f"lesson={SECOND}").page.select(".tk-steps .tk-done")) == 4
    assert progress.queue.skills() == [*progress_of(old_phone).queue.skills(), "counting"]
    once = exported(tmp_path)
    assert "already have all" in imported(tmp_path, exported(old_phone)).text()
    assert exported(tmp_path) == once


def test_an_old_file_does_not_bring_back_a_skill_that_was_cleared_since(tmp_path):
    queue = progress_of(tmp_path).queue
    queue.add("rank")
    content = exported(tmp_path)
    queue.clear("rank")
    imported(tmp_path, content)
    assert queue.skills() == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"format": 2', '"format": 3', "“format” is 3, but this version"),
        ('"format": 2,', '"format": 2', "line 3, column 2: this is not valid JSON"),
        ('"finished": false', '"finished": "soon"', f"“lessons.{SECOND}.finished” cannot be"),
        ('"cleared"', '"cleaned"', "cleaned” is not a name that belongs here"),
        ('"lessons"', '"deals"', "this is not a progress file"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(old_phone, tmp_path, old, new, said):
    before = exported(tmp_path)
    screen = imported(tmp_path, exported(old_phone).replace(old.encode(), new.encode()))
    assert screen.text("[data-role=error]").startswith("Nothing was imported. mine.json: ")
    assert said in screen.text("[data-role=error]")
    assert exported(tmp_path) == before


def test_the_command_line_recognises_it(old_phone, tmp_path):
    path = tmp_path / "mine.json"
    path.write_bytes(exported(old_phone))
    assert json.loads(path.read_bytes())["format"] == 2
    result = CliRunner().invoke(app, ["check", str(path)])
    assert "a good progress file, with 1 finished lesson" in result.output
