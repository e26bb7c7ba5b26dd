"""JSON files as people save them, and the limits on them."""

import io
import json
from pathlib import Path

import pytest

from thousand import Game, Rules
from thousand.parsing.files import MOST_BYTES, MOST_LEVELS, parse_json, read_json
from thousand.parsing.validation import nearest
from thousand.rules.model import from_template
from thousand.rules.settings import CATALOGUE
from thousand.text import words
from thousand.text.phrases import Problem


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "it is empty"),
        ('{"a": [1, 2', "ends too soon"),
        ('{"a": "b', "ends too soon"),
        ("{“a”: 1}", "straight double quotes"),
        ("{\"a\": 'b'}", "straight double quotes"),
        ("{a: 1}", "straight double quotes"),
        ('{"a": 1 // one\n}', "comments"),
        ('{"a": 1,\n}', "no comma may follow"),
        ('{"a": [1, ]}', "no comma may follow"),
        ('{"a":\u00a01}', "unusual space"),
        ('{"a": 1\n"b": 2}', "a comma or a closing bracket"),
        ('{"a" 1}', "a colon"),
        ('{"a": True}', "true, false or null"),
        ('{"a": "b,\n"c": 1}', "must end on its line"),
        (r'{"a": "C:\games"}', "backslash"),
        ('{"a": 1}}', "something follows"),
        ('{"a": ' + "9" * 5000 + "}", "number that is too long"),
        (r'{"a": ["x\ud800"]}', "“x\ufffd” holds a code"),
        (r'{"a\u0000": 1}', "“a\ufffd” holds a code"),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_broken_json_is_explained(text, cause):
    with pytest.raises(Problem) as caught:
        parse_json(text.encode())
    assert cause in words.say(caught.value.reason)


def test_the_limit_on_nesting_is_exact():
    def nested(levels):
        return b'{"a":' * levels + b"1" + b"}" * levels

    assert parse_json(nested(MOST_LEVELS))
    with pytest.raises(Problem, match="the limit in levels is 50"):
        parse_json(nested(MOST_LEVELS + 1))


def test_an_endless_file_is_not_read_to_its_end(monkeypatch):
    endless = io.BytesIO(b" " * (2 * MOST_BYTES))
    endless.close = lambda: None
    monkeypatch.setattr(Path, "open", lambda *_: endless)
    with pytest.raises(Problem, match="larger than 5 MB"):
        read_json(Path("endless"))
    assert endless.tell() == MOST_BYTES + 1


def test_a_forbidden_file_is_explained(monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(Problem, match="another program has it open"):
        read_json(Path("ours.json"))


def loosely(value):
    """With every word in capitals, and every number and switch in quotes."""
    if isinstance(value, dict):
        return {name: loosely(each) for name, each in value.items()}
    if isinstance(value, list):
        return [loosely(each) for each in value]
    return None if value is None else str(value).upper()


@pytest.mark.parametrize("base", ["russian-common", "polish-kurnik-two", "ukrainian-lviv"])
def test_every_value_may_be_in_capitals_or_in_quotes(base):
    changes = {"game.golden": {"if_all_fail": "replay"}, "auction.concession": [0.25, 0.75]}
    rules = Rules.load(base).changed(changes if base == "russian-common" else {})
    template = {"format": 1, "base": base, "family": "as-played", "set": rules.settings()}
    assert from_template(loosely(template) | {"name": base}) == rules


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_from_notepad(tmp_path, encoding):
    game = Game.new(Rules.load(), seed=1, totals=[0, -5, 5]).play("bid 100")
    content = loosely(game.to_record() | {"rules": "russian"})
    path = tmp_path / "game.json"
    path.write_text(json.dumps(content, indent=1), encoding=encoding, newline="\r\n")
    assert Game.from_record(read_json(path)) == game


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("game.beat", "tricks.beat"),
        ("trick.overtrmp", "tricks.overtrump"),
        ("penalties.foo", None),
        ("colour", None),
        ("", None),
    ],
)
def test_only_a_like_name_is_suggested(typed, meant):
    assert nearest(typed, CATALOGUE) == meant
