"""Whichever letters are chosen, what is said of a card agrees with its face."""

import re

import pytest

from scripts import check_translations
from tests.support.drilling import send, solve
from tests.support.screen import visit
from thousand import parse_cards
from thousand.engine.cards import DECK, Card
from thousand.rules import Rules
from thousand.teaching import facts
from thousand.text import words
from thousand.text.phrases import Phrase, Who
from thousand.ui.kit.markup import with_cards
from thousand.ui.printing.agreement_text import agreement_text_in
from thousand.variants.rule_set import RuleSet

LATIN_RANK = re.compile(r"\b[JQK]\b|\bA\b(?! [a-z“\d])|`")
BARE_RANK = re.compile(r"(?<![`\w])(?:[JQK]|A(?![ \n](?:[A-Z]?[a-z]|[“{\[*\d])))(?![`\w♥♦♣♠])")
OF_REAL_CARDS, OF_BOTS = "Real cards may have other letters.", "Play bot A against bot B"


def in_cyrillic(folder, query):
    screen = visit(folder, "page=settings")
    screen.press("[data-value='letters cyrillic']")
    screen.send({"do": "go", "value": query})
    return screen


def shown(screen):
    return " ".join(screen.page.get_text(" ").split())


@pytest.mark.parametrize("language", words.languages())
def test_the_letters_do_not_follow_the_language(tmp_path, language):
    screen = visit(tmp_path, f"page=settings&lang={language}")
    assert screen.text("[data-role=sample] p") == "A♥ 10♦ K♣ Q♠ J♦"


@pytest.mark.parametrize("letters", words.LETTERS)
def test_a_card_reads_back_as_it_is_shown_and_is_spoken_by_its_name(letters):
    words.use_letters(letters)
    labels = [words.card_label(card) for card in DECK]
    assert [label[0] for label in labels[:6]][::-1][1:4] == list(words.LETTERS[letters][:3])
    assert parse_cards(with_cards(" ".join(labels)).striptags()) == DECK
    for card, label in zip(DECK, labels, strict=True):
        assert parse_cards(label) == (card,)
        assert f'aria-label="{words.card_name(card)}"' in with_cards(label)


def test_what_someone_typed_is_never_rewritten():
    words.use_letters("cyrillic")
    said = Phrase("test", "{who} beats K♥ with {card}.")(who=Who(0), card=Card("AH"))
    text = with_cards(words.say(said, ["A♥ `Q`"])).striptags().replace("\ufe0e", "")
    assert text == "A♥ `Q` beats К♥ with Т♥."
    assert words._("Based on: {rules}", rules="Q♠") == "Based on: Q♠"


def test_orders_and_points_of_ranks_take_the_letters_when_they_are_said():
    rules = Rules.load("russian")
    order, points = facts.rank_order(rules), facts.rank_points(rules)
    words.use_letters("polish")
    assert words.say(order).endswith("A, 10, K, D, W, 9.")
    assert "D = 3, W = 2" in words.say(points)
    assert str(order).endswith("A, 10, K, Q, J, 9.")
    sets = [RuleSet.built_in("russian"), RuleSet.built_in("polish-kurnik")]
    printed = agreement_text_in("uk", sets, ["cards.order", "cards.points"]).clauses
    assert "A, 10, K, D, W, 9" in printed[0].options[0]
    assert "D\xa0=\xa03" in printed[1].options[0]


def test_the_first_lesson_names_the_letters_on_its_cards_and_its_moves_keep_the_notation(tmp_path):
    screen = in_cyrillic(tmp_path, "page=course&lesson=01-the-cards")
    assert screen.has("[data-card=AH][data-action='play AH']")
    read = []
    while not screen.has("[data-role=lesson-done]"):
        for _step in range(4):
            send(screen, "hint")
            read.append(shown(screen))
        solve(screen)
        read.append(shown(screen))
        screen.act("continue")
    assert LATIN_RANK.findall(" ".join(read)) == []
    assert any("queen (Д)" in text for text in read)
    assert any("Т 10 К Д В 9 11 10 4 3 2 0" in text for text in read)


@pytest.mark.parametrize(
    ("query", "says"),
    [("term=queen", "marked Д:"), ("term=beat", "must play Т♥"), ("term=ace&lang=ru", "буквой Т.")],
)
def test_the_glossary_follows(tmp_path, query, says):
    screen = in_cyrillic(tmp_path, f"page=glossary&{query}")
    assert says in screen.text()
    assert not LATIN_RANK.search(shown(screen))


@pytest.mark.parametrize("language", words.languages()[1:])
def test_no_sentence_of_a_catalogue_has_a_rank_that_would_keep_its_letter(language):
    """A rank's letter on its own goes between backticks."""
    found = []
    for message in check_translations.read(f"{language}.po"):
        texts = (*message.id, *message.string) if message.pluralizable else (message.id,)
        if message.id and not texts[0].startswith((OF_REAL_CARDS, OF_BOTS)):
            texts += () if message.pluralizable else (message.string,)
            found += filter(BARE_RANK.search, texts)
    assert found == []
