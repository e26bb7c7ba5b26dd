import json
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from thousand import cli
from thousand.parsing.files import shipped
from thousand.teaching.course import shipped_course

HANDS = ["JD KD KH KS 9C 10S AS", "10C 10H 10D AH 9D JH QH", "JC 9S QS QD AD KC AC"]
RECORD = {
    "format": 1,
    "rules": "russian",
    "players": ["Anna", "Boris", "Clara"],
    "totals": [0, 860, 0],
    "deals": [{"hands": HANDS, "talon": "9H JS QC", "actions": ["pass", "pass", "write-off"]}],
}


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["thousand", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            cli.main()
        return stopped.value.code, *capsys.readouterr()

    return command


def saved(name, content):
    Path(name).write_text(json.dumps(content), encoding="utf-8")
    return name


def test_replay_gives_a_reason_for_each_line(run):
    code, out, _err = run("replay", saved("game.json", RECORD))
    assert code == 0
    assert "Deal 1: Clara wrote the deal off" in out
    assert "+50  Half of the 100 written off" in out
    assert "-30  On the barrel: the total stops at 880" in out
    assert out.endswith("Totals: Anna 50, Boris 880, Clara -100\n")


def test_replay_as_json(run):
    _code, out, _err = run("replay", saved("game.json", RECORD), "--json")
    assert json.loads(out) == {"totals": [50, 880, -100], "winners": []}


def test_check_knows_each_kind_of_file(run):
    template = saved("ours.json", {"format": 1, "name": "Ours", "set": {"tricks.beat": "no"}})
    lesson = shipped("lessons") / "01-the-cards.ipynb"
    code, out, err = run("check", template, saved("game.json", RECORD), lesson)
    assert (code, err) == (0, "")
    assert [line.split("a good ")[1].split(",")[0] for line in out.splitlines()] == [
        "template",
        "record",
        "lesson",
    ]


@pytest.mark.parametrize("command", ["check", "replay"])
def test_a_bad_record_gets_one_message_with_file_place_and_cause(run, command):
    deal = {**RECORD["deals"][0], "actions": ["pass", "bid 103"]}
    code, out, err = run(command, saved("game.json", {**RECORD, "deals": [deal]}))
    assert (code, out) == (1, "")
    assert err == "game.json: deal 1, action 2 (“bid 103”): 103 is not a multiple of 5.\n"


def test_check_goes_on_after_a_bad_file(run):
    Path("broken.json").write_text("{")
    code, out, err = run("check", "gone.json", "broken.json", saved("game.json", RECORD))
    assert code == 1 and "game.json" in out
    assert err.startswith("gone.json: there is no such file\nbroken.json: line 1, column 2")


def test_arena(run):
    _code, out, _err = run("arena", "normal", "normal", "--deals", 4, "--json")
    assert json.loads(out)["gain"] == 0
    assert "points a deal" in run("arena", "normal", "random", "--deals", 2)[1]
    code, _out, err = run("arena", "normal", "clever")
    assert code == 1 and "clever" in err


def test_options_before_serve_reach_it(run, monkeypatch):
    from thousand.server import ports, voila_app

    calls = []
    monkeypatch.setattr(
        ports, "listen_on", lambda *where: [SimpleNamespace(getsockname=lambda: where)]
    )
    monkeypatch.setattr(
        voila_app,
        "serve",
        lambda sockets, folder, *_: calls.append((*sockets[0].getsockname(), folder)),
    )
    run("--port", 9001, "serve", "--data-dir", "here")
    run()
    assert calls == [("127.0.0.1", 9001, Path("here")), ("127.0.0.1", None, None)]


def test_lab_copies_the_lessons(run, monkeypatch):
    from jupyterlab.labapp import LabApp

    monkeypatch.setattr(LabApp, "launch_instance", lambda arguments: None)
    assert run("lab")[0] == 0
    copied = sorted(path.name for path in Path("thousand-lessons").iterdir())
    lessons = [f"{name}.ipynb" for name in shipped_course().openings]
    assert copied == [*lessons, "explore", "my-lesson.ipynb"]
    index = Path("thousand-lessons/explore/index.ipynb")
    linked = re.findall(r"\]\(([^)]+)\)", index.read_text("utf-8"))
    assert len(linked) == 6 and all((index.parent / name).is_file() for name in linked)
    assert "a good lesson" in run("check", "thousand-lessons/my-lesson.ipynb")[1]


def test_lab_copies_a_course_in_a_language_and_keeps_what_is_there(run, monkeypatch):
    from jupyterlab.labapp import LabApp

    monkeypatch.setattr(LabApp, "launch_instance", lambda arguments: None)
    assert run("lab", "here", "--rules", "polish-kurnik", "--lang", "pl")[0] == 0
    scoring = Path("here/06-scoring.ipynb").read_text(encoding="utf-8")
    assert "800" in scoring and "880" not in scoring and "blokad" in scoring
    assert "06-scoring.ipynb" in run("lab", "here")[1]
    assert Path("here/06-scoring.ipynb").read_text(encoding="utf-8") == scoring
    for option, said in (("--lang", "en, pl, ru, uk"), ("--rules", "no built-in rules")):
        code, _out, err = run("lab", "other", option, "de")
        assert code and said in err and not Path("other").exists()


def test_text_from_a_file_cannot_steer_the_terminal(run):
    named = {**RECORD, "format": 1.0, "players": ["\x1b[2JAnna", "Boris", "Clara"]}
    code, out, _err = run("replay", saved("game.json", named))
    assert code == 0 and "Anna" in out and "\x1b" not in out
    _code, _out, err = run("replay", saved("game.json", {**RECORD, "rules": "\x1b[2J\nx"}))
    assert "\x1b" not in err and err.count("\n") == 1
