import json
import re

import pytest

from thousand import Rules, parse_cards
from thousand.engine.cards import DECK
from thousand.engine.duties import Turn, playable
from thousand.engine.marriages import marriages_in, value_of
from thousand.engine.scoring.sheet import rounded
from thousand.engine.tricks import Trick
from thousand.glossary import Glossary, shipped_glossary
from thousand.parsing.files import shipped
from thousand.text.phrases import Problem

RULES = Rules.load("russian")
TERMS = shipped_glossary().terms
EXAMPLES = {name: term.example for name, term in TERMS.items() if term.example}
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
def test_the_engine_agrees_with_an_example(name):
    example = EXAMPLES[name]
    shown = [*example.cards, *example.played, *example.trick, *example.hand]
    assert len(shown) == len(set(shown))
    trick = Trick((0, 1, 2), example.trump, RULES.cards.strength)
    for card in example.trick:
        trick = trick.with_card(card)
    if trick.complete:
        assert example.winner == (trick.winning_card,)
    elif trick.cards:
        assert set(example.legal) == set(playable(example.hand, Turn(RULES, trick)))
    for card in example.master:
        assert card == DECK.of(card.suit).without(*example.played).high_to_low(RULES)[0]
    if example.ordered:
        assert example.cards == example.cards.high_to_low(RULES)
    counted = example.cards or example.trick
    assert example.points in (None, counted.points(RULES))
    assert example.rounded in (None, rounded(counted.points(RULES), RULES))
    assert example.marriage in (None, sum(value_of(m, RULES) for m in marriages_in(counted, RULES)))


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
        assert f"worth {RULES.cards.points.of[rank]} points" in TERMS[name].definition
        assert f"{name} {RULES.cards.points.of[rank]}," in TERMS["points"].definition
    for name in ("hearts", "diamonds", "clubs", "spades"):
        value = value_of(name[0].upper(), RULES)
        assert f"worth {value}." in TERMS[name].definition
        assert f"{value} in {name}" in TERMS["marriage"].definition


WORDS = {"en": ["talon"], "ru": ["прикуп"], "pl": ["musik"], "uk": ["прикуп"]}
GOOD = {"id": "talon", "words": WORDS, "definition": "Three cards."}


@pytest.mark.parametrize(
    ("terms", "said"),
    [
        ([GOOD, GOOD], "defined twice"),
        ([GOOD | {"words": {"en": ["talon"]}}], "no word in the language “ru”"),
        ([GOOD | {"definition": ""}], "must not be empty"),
        ([GOOD | {"leson": "01"}], "leson"),
        ([GOOD | {"see": ["talno"]}], "no term “talno”"),
        ([GOOD | {"example": {"caption": "A", "cards": "7H"}}], "“7H” is not a card"),
        ([GOOD | {"example": {"caption": "A"}}], "must show some cards"),
        ([GOOD | {"example": {"caption": "A", "trick": "AH", "winner": "AS"}}], "speaks of AS"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, terms, said):
    (tmp_path / "ours.json").write_text(json.dumps({"format": 1, "title": "Ours", "terms": terms}))
    with pytest.raises(Problem, match=rf"ours\.json: .*{said}"):
        Glossary(tmp_path)
