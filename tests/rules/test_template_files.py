"""Loading rules by name and from a file."""

import json

import pytest

from tests.support.mutations import with_wrong_types
from thousand import Rules
from thousand.rules.model import from_template, to_template
from thousand.text.phrases import Problem
from thousand.text.words import say

KITCHEN = {"format": 1, "name": "Наша кухня", "base": "polish", "set": {"tricks.beat": "no"}}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "kitchen.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_its_base_with_its_changes(path, encoding):
    path.write_text(json.dumps(KITCHEN, ensure_ascii=False), encoding=encoding)
    rules = Rules.load(path)
    assert rules.name == "Наша кухня"
    assert rules.settings() == Rules.load("polish").settings() | {"tricks.beat": "no"}
    assert Rules.load(str(path)) == rules


def test_the_base_game_is_the_default_base():
    assert from_template({"format": 1, "name": "russian"}) == Rules.load() == Rules.load(" Russian")


def test_a_saved_template_does_not_lean_on_its_base():
    rules = from_template(KITCHEN)
    assert from_template(to_template(rules) | {"base": "polish-kurnik-four"}) == rules


@pytest.mark.parametrize(("name", "near"), [("polsh", "polish"), ("Rusian ", "russian")])
def test_an_unknown_name_is_answered_with_the_nearest_built_in(name, near):
    with pytest.raises(ValueError, match=f"no built-in rules called .* did you mean “{near}"):
        Rules.load(name)


@pytest.mark.parametrize("name", ["english", "lithuanian", "russian" * 50])
def test_a_name_like_none_is_answered_with_all_the_built_ins(name):
    with pytest.raises(ValueError, match=r"”; the built-ins are russian, .*polish"):
        Rules.load(name)


def changed(**changes):
    return json.dumps(KITCHEN | changes).encode()


BAD_FILES = {
    "empty": (b"", "line 1, column 1: this is not valid JSON"),
    "broken": (b'{"format": 1,\n "name" "x"}', "line 2, column 9"),
    "not Unicode": ('{"name": "кухня"}'.encode("cp1251"), "save it as UTF-8"),
    "a list": (b"[]", "expected a JSON object"),
    "too deep": (b"[" * 100_000, "nested too deeply"),
    "a name twice": (b'{"name": "a", "name": "b"}', "“name” is given twice"),
    "no format": (b'{"name": "x"}', "“format” must be given"),
    "no name": (b'{"format": 1}', "“name” is missing"),
    "newer": (changed(format=2, unheard_of=1), "“format” is 2, but this version"),
    "missing base": (
        changed(base="polsh"),
        "“polsh”, which is not a built-in; did you mean “polish”",
    ),
    "stray name": (changed(sets={}), "did you mean “set”"),
    "set is a list": (changed(set=[]), "“set” cannot be []"),
    "unknown setting": (changed(set={"tricks.bet": "no"}), "did you mean “tricks.beat”"),
    "not a number": (changed(set={"barrel.at": float("nan")}), "“barrel.at” cannot be NaN"),
    "clash": (changed(set={"table.partners": True}), "“table.partners” clashes with"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(path, kind):
    content, cause = BAD_FILES[kind]
    path.write_bytes(content)
    with pytest.raises(ValueError) as caught:
        Rules.load(path)
    assert str(caught.value).startswith(f"{path}: ")
    assert cause in str(caught.value)


def test_a_missing_file_or_a_folder_is_refused(path):
    with pytest.raises(ValueError, match=r"kitchen\.json: there is no such file"):
        Rules.load(path)
    with pytest.raises(ValueError, match="this is a folder"):
        Rules.load(path.parent)


def test_a_wrong_type_anywhere_is_refused_in_words():
    full = KITCHEN | {"title": "x", "family": "rulebook", "sources": ["x"]}
    for place, template, hopeless in with_wrong_types(full):
        try:
            from_template(template)
        except Problem as problem:
            assert say(problem.reason), place
        else:
            assert not hopeless, place
