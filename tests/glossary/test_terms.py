import json
import re

import pytest

from thousand import Rules, parse_cards
from thousand.engine.marriages import value_of
from thousand.glossary import Glossary, shipped_glossary
from thousand.glossary.examples import example_for
from thousand.parsing.files import shipped
from thousand.rules.templates import built_ins
from thousand.text.phrases import Problem

RULES = Rules.load("russian")
TERMS = shipped_glossary().terms
EXAMPLES = {f"{t.id} {n}": each for t in TERMS.values() for n, each in enumerate(t.examples)}
LESSONS = sorted(shipped("lessons").glob("*.ipynb"))


def test_there_are_enough_terms_and_examples():
    assert len(TERMS) >= 60 and len(EXAMPLES) >= 20


def test_a_terms_lesson_exists():
    named = {term.lesson for term in TERMS.values() if term.lesson}
    assert named - {path.stem for path in LESSONS} == set()


def test_every_term_that_a_lesson_links_exists():
    text = "".join(path.read_text(encoding="utf-8") for path in LESSONS)
    assert set(re.findall(r"\]\(#([^)]*)\)", text)) - TERMS.keys() == set()


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_holds_under_some_built_in_rules(name):
    term = TERMS[name.partition(" ")[0]]
    assert EXAMPLES[name] in [example_for(term, Rules.load(each)) for each in built_ins()]


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_caption_has_only_the_examples_cards_and_checked_numbers(name):
    example, card = EXAMPLES[name], r"(?:10|[9JQKA])[♥♦♣♠]"
    shown = {*example.cards, *example.played, *example.trick, *example.hand}
    assert {parse_cards(text)[0] for text in re.findall(card, example.caption)} <= shown
    checked = {example.points, example.rounded, example.marriage}
    checked |= {RULES.cards.points.of[each.rank] for each in shown}
    assert {int(n) for n in re.findall(r"\d+", re.sub(card, "", example.caption))} <= checked


def test_definitions_give_the_engines_values():
    ranks = {"ace": "A", "ten": "10", "king": "K", "queen": "Q", "jack": "J"}
    for name, rank in ranks.items():
        assert f"worth {RULES.cards.points.of[rank]} points" in TERMS[name].meaning(RULES)
        assert f"{name} {RULES.cards.points.of[rank]}," in TERMS["points"].meaning(RULES)
    for name in ("hearts", "diamonds", "clubs", "spades"):
        value = value_of(name[0].upper(), RULES)
        assert f"worth {value}." in TERMS[name].meaning(RULES)
        assert f"{value} in {name}" in TERMS["marriage"].meaning(RULES)


WORDS = {"en": ["talon"], "ru": ["прикуп"], "pl": ["musik"], "uk": ["прикуп"]}
GOOD = {"id": "talon", "words": WORDS, "definition": "Three cards."}


@pytest.mark.parametrize(
    ("terms", "said"),
    [
        ([GOOD, GOOD], "defined twice"),
        ([GOOD | {"words": {"en": ["talon"]}}], "no word in the language “ru”"),
        ([GOOD | {"definition": ""}], "must not be empty"),
        ([GOOD | {"leson": "01"}], "leson"),
        ([GOOD | {"needs": "barel"}], "no condition or setting called “barel”"),
        ([GOOD | {"table": ["talon.shwn"]}], "talon.shwn"),
        ([GOOD | {"table": [{}]}], "either a text or a setting"),
        ([GOOD | {"see": ["talno"]}], "no term “talno”"),
        ([GOOD | {"examples": [{"caption": "A", "cards": "7H"}]}], "“7H” is not a card"),
        ([GOOD | {"examples": [{"caption": "A"}]}], "must show some cards"),
        ([GOOD | {"examples": [{"caption": "A", "trick": "AH", "winner": "AS"}]}], "speaks of AS"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, terms, said):
    (tmp_path / "ours.json").write_text(json.dumps({"format": 1, "title": "Ours", "terms": terms}))
    with pytest.raises(Problem, match=rf"ours\.json: .*{said}"):
        Glossary(tmp_path)
