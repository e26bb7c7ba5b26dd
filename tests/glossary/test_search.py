import subprocess
import sys

import pytest

from thousand import Rules
from thousand.glossary import shipped_glossary
from thousand.glossary.search import search

TERMS = shipped_glossary().terms


def found(typed):
    return [match.term.id for match in search(TERMS.values(), typed, Rules.load())]


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        (
            "talon",
            "prikup прикуп musik ПРИКУП pri\u0301kup prykup прикоп talno мусик tal",
        ),
        ("marriage", "mariage марьяж мар’яж marjaż maryazh meldunk meldunku"),
        ("clubs", "zoladz ŻOŁĄDŹ trefy ♣"),
        ("trick", "vzyatka wziatka lewa"),
        ("barrel", "bochka boczka barel"),
        ("talon", "прикупе ghbreg"),
        ("bolt", "болтов"),
        ("pass", "passed"),
        ("blind-bid", "темная tyomnaya"),
        ("dump-truck", "samosval dumptruck truck 555"),
    ],
)
def test_it_forgives_typos_accents_case_and_script(name, spellings):
    assert {typed: found(typed)[:1] for typed in spellings.split()} == {
        typed: [name] for typed in spellings.split()
    }


def test_every_term_is_found_by_each_of_its_main_words():
    for term in TERMS.values():
        assert found(term.name("en"))[0] == term.id
        for language in ("ru", "pl", "uk"):
            assert term.id in found(term.name(language))[:3]


@pytest.mark.parametrize("typed", ["", "  ", "?!", "xylophone", "\x00", "q" * 4000])
def test_nonsense_finds_nothing(typed):
    assert found(typed) == []


def test_only_a_search_loads_rapidfuzz():
    code = "import sys, thousand.ui.app; sys.exit('rapidfuzz' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_question_finds_its_last_word():
    assert found("what is a talon?")[0] == "talon"
