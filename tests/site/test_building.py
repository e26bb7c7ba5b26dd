"""What a build checks, what it may replace, and what a club's own site teaches."""

import hashlib

import pytest
from typer.testing import CliRunner

from tests.support.screen import visit
from thousand import Rules
from thousand.cli.commands import app
from thousand.rules.model import to_template
from thousand.site import building, downloads
from thousand.text.phrases import Problem
from thousand.variants.rule_set import RuleSet
from thousand.variants.rule_set_library import CLUB_RULES_VARIABLE


@pytest.fixture
def offered(tmp_path, monkeypatch):
    """What each download of Pyodide brings in turn. Only `b"right"` is pinned."""
    contents = []
    monkeypatch.setattr(downloads, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(downloads, "PYODIDE_SHA256", hashlib.sha256(b"right").hexdigest())
    monkeypatch.setattr(
        downloads, "_fetch_pyodide", lambda to: (to / "a").write_bytes(contents.pop())
    )
    return contents


def test_a_download_with_another_hash_is_refused_and_not_kept(offered, tmp_path):
    offered.append(b"wrong")
    with pytest.raises(Problem, match="not the file that was pinned"):
        downloads.pyodide_archive()
    assert not [*tmp_path.iterdir()]


def test_a_download_is_made_once_and_again_if_its_copy_is_spoilt(offered):
    offered += [b"right", b"right"]
    path = downloads.pyodide_archive()
    assert downloads.pyodide_archive() == path and len(offered) == 1
    path.write_bytes(b"spoilt")
    assert downloads.pyodide_archive().read_bytes() == b"right"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "neither an empty folder nor an earlier build"),
        (["--rules", "polsih"], "polsih"),
    ],
)
def test_a_bad_request_is_refused_before_any_work(tmp_path, options, cause):
    (tmp_path / "photo.jpg").write_bytes(b"mine")
    with pytest.raises(Problem, match=cause):
        CliRunner().invoke(app, ["site", str(tmp_path), *options], catch_exceptions=False)
    assert [path.name for path in tmp_path.iterdir()] == ["photo.jpg"]


def test_a_new_build_replaces_only_the_files_of_the_last(tmp_path):
    building._publish(tmp_path, {"index.html": b"1", "assets/old.js": b""}, set())
    (tmp_path / "CNAME").write_text("mine")
    new = {"index.html": b"2", "assets/new.js": b""}
    building._publish(tmp_path, new, building._earlier_files(tmp_path))
    names = {path.name for path in tmp_path.rglob("*.*")}
    assert names == {"index.html", "new.js", building.LISTING} and (tmp_path / "CNAME").exists()


def test_a_clubs_rules_are_taught_in_any_language_and_can_be_chosen_again(tmp_path, monkeypatch):
    rules = Rules.load("polish-kurnik").changed({"game.lock": 900})
    club = RuleSet.of("club", to_template(rules) | {"name": "Our club"})
    monkeypatch.setenv(CLUB_RULES_VARIABLE, club.shared_key)
    screen = visit(tmp_path, "page=course", languages=["ru"])
    assert "Our club" in screen.text("[data-picker] summary")
    assert "Our club" in visit(tmp_path, "page=practice&new=1").text("[data-picker] summary")
    screen.send({"do": "rules", "value": "russian"})
    assert "Our club" in screen.text() and "Our club" not in screen.text("[data-picker] summary")
