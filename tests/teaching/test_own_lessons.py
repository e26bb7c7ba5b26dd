"""The starter lesson, and a folder of one's own beside the course."""

import os

import pytest

from tests.support.screen import visit
from thousand.cli.serving import prepare
from thousand.parsing.files import shipped
from thousand.teaching.course import LESSONS_VARIABLE, served_course, shipped_course
from thousand.teaching.plain_notebooks import STARTER
from thousand.text.phrases import Problem

SOURCE = (shipped("lessons") / STARTER).read_text(encoding="utf-8")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))
    (tmp_path / "own").mkdir()
    return tmp_path / "own"


def copy(folder, name, old="", new=""):
    assert old in SOURCE
    (folder / f"{name}.ipynb").write_text(SOURCE.replace(old, new), encoding="utf-8")


def test_the_starter_is_not_in_the_course():
    assert served_course() is shipped_course() and "my-lesson" not in served_course().openings


def test_a_copy_of_the_starter_is_listed_last_and_can_be_finished(folder, tmp_path):
    copy(folder, "01 наш клуб")
    (folder / "._01 наш клуб.ipynb").write_bytes(b"\0")
    prepare(folder)
    screen = visit(tmp_path, "page=course")
    assert "More lessons" in (part := screen.text("[data-key='part 3']")) and "My lesson" in part
    (address,) = screen.values("[data-key='part 3'] a", "href")
    screen.send({"do": "go", "value": address})
    screen.act("play AH")
    assert "so does a lower heart" in screen.text()
    screen.act("play KH")
    screen.act("continue")
    screen.press("form[data-do]", "9")
    screen.act("continue")
    screen.act("marry KH")
    screen.act("continue")
    assert "Well done" in screen.text()


def test_a_lesson_with_a_shipped_name_takes_its_place(folder):
    copy(folder, "02-bidding")
    os.environ[LESSONS_VARIABLE] = str(folder)
    assert list(served_course().openings) == list(shipped_course().openings)
    assert served_course().lesson("02-bidding").opening.startswith("# My lesson")


def test_a_lesson_finds_a_template_beside_it(folder, tmp_path):
    (folder / "club.json").write_text('{"format": 1, "name": "Club", "set": {"tricks.beat": "no"}}')
    copy(folder, "club", 'rules=\\"russian', 'rules=\\"club.json')
    copy(
        folder,
        "two",
        "Exercise, Position",
        "Exercise, Position, Compare; Compare('russian', 'club.json')",
    )
    prepare(folder)
    assert "Club" in visit(tmp_path, "page=course&lesson=two").text(".tk-lesson")
    assert served_course().lesson("club").steps[-1].task.rules.name == "Club"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("A♥ K♥ 9♥", "A♥ K♥ 8♥", "cell 4: “8♥” is not a card"),
        ("# My lesson", "My lesson", "a lesson must open with"),
        ('"cells":', "cells:", "line 2"),
    ],
)
def test_a_broken_lesson_stops_the_start(folder, old, new, said):
    copy(folder, "club", old, new)
    with pytest.raises(Problem, match=rf"club\.ipynb: {said}"):
        prepare(folder)


@pytest.mark.parametrize("name", ["", "missing"])
def test_a_folder_with_no_lesson_stops_the_start(folder, name):
    with pytest.raises(Problem, match="not a folder with lessons"):
        prepare(folder / name)


def test_a_lesson_that_breaks_later_spoils_only_its_own_page(folder, tmp_path):
    copy(folder, "club")
    prepare(folder)
    copy(folder, "club", "# My lesson", "My lesson")
    assert not visit(tmp_path, "page=course").has("[data-role=error]")
    assert "club.ipynb" in visit(tmp_path, "page=course&lesson=club").text("[data-role=error]")
