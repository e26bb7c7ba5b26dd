"""Cards and actions as people type them."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from thousand import IllegalAction, parse_cards
from thousand.engine.actions import parse_action
from thousand.engine.cards import DECK
from thousand.engine.notation import parse_suit
from thousand.text.phrases import Problem


def spelling(form, ranks, suits):
    rank = dict(zip(("A", "10", "K", "Q", "J", "9"), ranks.split(), strict=True))
    suit = dict(zip("HDCS", suits.split(), strict=True))
    return lambda card: form.format(r=rank[card.rank], s=suit[card.suit])


PLAIN, SYMBOLS = "A 10 K Q J 9", "♥ ♦ ♣ ♠"
CYRILLIC, POLISH = "Т 10 К Д В 9", "A 10 K D W 9"
COMPACT = {
    "plain": spelling("{r}{s}", PLAIN, "H D C S"),
    "T for ten": spelling("{r}{s}", "A T K Q J 9", "H D C S"),
    "letter first": spelling("{s}{r}", PLAIN, "H D C S"),
    "symbol": spelling("{r}{s}", PLAIN, SYMBOLS),
    "symbol first": spelling("{s}{r}", PLAIN, SYMBOLS),
    "outline": spelling("{r}{s}", PLAIN, "♡ ♢ ♧ ♤"),
    "emoji": spelling("{r}{s}\ufe0f", PLAIN, SYMBOLS),
    "emoji first": spelling("{s}\ufe0f{r}", PLAIN, SYMBOLS),
    "Cyrillic ranks": spelling("{r}{s}", CYRILLIC, SYMBOLS),
    "Cyrillic": spelling("{r}{s}", CYRILLIC, "ч б т п"),
    "Polish ranks": spelling("{r}{s}", POLISH, SYMBOLS),
    "English": spelling(
        "{r} of {s}", "ace ten king queen jack nine", "hearts diamonds clubs spades"
    ),
}
SPELLINGS = COMPACT | {
    "spaced": spelling("{r} {s}", PLAIN, SYMBOLS),
    "spaced, symbol first": spelling("{s} {r}", PLAIN, SYMBOLS),
    "Polish": spelling(
        "{r} {s}", "as dziesiątka król dama walet dziewiątka", "kier karo trefl pik"
    ),
    "Polish, suit first": spelling("{s} {r}", "as 10 krol dama walet 9", "kier karo trefl pik"),
    "Russian": spelling(
        "{r} {s}", "туз десятка король дама валет девятка", "червей бубен треф пик"
    ),
    "Ukrainian": spelling(
        "{r} {s}", "туз десятка король дама валет дев’ятка", "чирва бубна хрести піка"
    ),
}


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize("style", SPELLINGS)
def test_every_card_in_every_spelling_and_case(style, case):
    spell = SPELLINGS[style]
    for card in DECK:
        assert parse_cards(case(spell(card))) == (card,)
    for separator in (" ", ",", ", ", ";", " ; ", "\n", "\u00a0"):
        for deck in (DECK, DECK[::-1]):
            assert parse_cards(case(separator.join(map(spell, deck)))) == deck


@pytest.mark.parametrize(
    ("styles", "separator"), [(COMPACT, " "), (SPELLINGS, ", ")], ids=[" ", ","]
)
def test_spellings_can_be_mixed(styles, separator):
    rng = Random(1)
    for _ in range(300):
        cards = tuple(rng.sample(DECK, 7))
        text = separator.join(rng.choice(list(styles.values()))(card) for card in cards)
        assert parse_cards(text) == cards, text


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("♥ A 10 K ♠ 9", "AH 10H KH 9S"),
        ("♥A10K ♠9", "AH 10H KH 9S"),
        ("♥A10K♠9", "AH 10H KH 9S"),
        ("A10K♥9♠", "AH 10H KH 9S"),
        ("A 10 K ♥ 9 ♠", "AH 10H KH 9S"),
        ("♥: A, 10, K; ♠: 9", "AH 10H KH 9S"),
        ("♥ A 10 K, 9♠", "AH 10H KH 9S"),
        ("♥ A 10 K 9S", "AH 10H KH 9S"),
        ("♥ AK ♠ 109", "AH KH 10S 9S"),
        ("♥KD", "KH QH"),
        ("♥ A, KD", "AH KD"),
        ("♥ A 10 AS", "AH 10H AS"),
        ("AS ♥ 10 9", "AS 10H 9H"),
        ("AS as kier", "AS AH"),
        ("as ♥", "AH"),
        ("ace and king of hearts.", "AH KH"),
        ("король и дама пик", "KS QS"),
        ("T♥ Т♥", "10H AH"),
        (" ,; ", ""),
        ("10Н АС B♣ Bч", "10H AC JC JH"),
        ("дaма пiк, Tуз червей", "QS AH"),
        ("10ка пик, 9-ка треф, 9-tka kier", "10S 9C 9H"),
        ("♥9KA", "9H KH AH"),
        ("10 в пиках, 10 w kierach, в трефах туз", "10S 10H AC"),
        ("10pik Dkier Тчерви", "10S QH AH"),
        ("walecie pik, królową karo, королева треф, ту́з серця", "JS QD QC AH"),
        ("дев`ятка пік, дев´ятка чирв", "9S 9H"),
        ("['AH', '10S'] / «дама пик» + (KD)", "AH 10S QS KD"),
        ("♥ A K / 9 ♠", "AH KH 9S"),
        ("\u202aA\u200e♥\u202c 🔟♠ 9️⃣♦", "AH 10S 9D"),
        ("an ace of spades oraz KS", "AS KS"),
    ],
)
def test_ranks_share_a_suit(text, cards):
    assert str(parse_cards(text)) == cards


@pytest.mark.parametrize(
    ("text", "cause", "quoted"),
    [
        ("AH 7H", "unknown-card", "7H"),
        ("A♥ 8♠", "unknown-card", "8♠"),
        ("♥7♠9", "unknown-card", "♥7♠9"),
        ("AX", "unknown-card", "AX"),
        ("queen of cups", "unknown-card", "cups"),
        ("AH K", "no-suit", "K"),
        ("A♥ 10 K", "no-suit", "10 K"),
        ("A ♥K", "no-suit", "A"),
        ("AH ♠", "no-rank", "♠"),
        ("♥ KD", "ambiguous-card", "♥ KD"),
        ("9S ♥ A KD", "ambiguous-card", "♥ A KD"),
        ("KD 9 ♥", "ambiguous-card", "KD 9 ♥"),
        ("♥ A 10 ♠", "ambiguous-card", "♥ A 10 ♠"),
        ("♥A K 10♠", "ambiguous-card", "♥A K 10♠"),
        ("as król kier", "ambiguous-card", "as król kier"),
        ("a queen of hearts", "ambiguous-card", "a queen of hearts"),
        ("a 10 of hearts", "ambiguous-card", "a 10 of hearts"),
        ("9tka pik", "ambiguous-card", "9tka"),
        ("kier A KD", "ambiguous-card", "kier A KD"),
        ("Dt", "ambiguous-card", "Dt"),
        ("ТН", "ambiguous-card", "ТН"),
        ("9♥-A♥", "unknown-card", "9♥-A♥"),
        ("AH AH", "repeated-card", "AH"),
        ("AH, a♥", "repeated-card", "a♥"),
        ("♥AKA", "repeated-card", "♥A"),
        ("QS дама пик", "repeated-card", "дама пик"),
    ],
)
def test_what_cannot_be_read_is_quoted(text, cause, quoted):
    with pytest.raises(ValueError) as caught:
        parse_cards(text)
    assert caught.value.reason.id == cause
    assert f"“{quoted}”" in str(caught.value)


@pytest.mark.parametrize("text", ["S", " s", "♤", "♠\ufe0f", "п", "Spades", "pik", "пики"])
def test_a_suit_alone(text):
    assert parse_suit(text) == "S"


def test_endless_text_is_refused_unread():
    for parse in (parse_cards, parse_action):
        with pytest.raises(ValueError, match="too long"):
            parse("play " + "A " * 10_000)


FRAGMENTS = [*"♥♠AKDTт9 ,;:.\nİ\ufe0f", "10", "as", " of ", "kier", "пик", "queen", "H", " "]


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=9).map("".join) | st.text(max_size=9))
def test_any_text_gives_cards_that_read_back_or_a_quoting_refusal(text):
    try:
        cards = parse_cards(text)
    except Problem as problem:
        refusal = problem.reason.values.get("cause", problem.reason)
        assert refusal.values["text"].strip()
    else:
        assert parse_cards(str(cards)) == cards


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (" BID  110 ", "bid 110"),
        ("Write-Off", "write-off"),
        ("give 9♥ 1", "give 9H 1"),
        ("give ♥ 10 2", "give 10H 2"),
        ("marry queen of clubs", "marry QC"),
        ("announce h", "announce H"),
        ("announce ♠\ufe0f", "announce S"),
        ("Announce бубны", "announce D"),
        ("announce Aces", "announce aces"),
        ("write off", "write-off"),
        ("bid110", "bid 110"),
        ("bid Mizère", "bid mizere"),
        ("bid open hand", "bid open-hand"),
        ("\ufeffplay\u200bас", "play AC"),
        ("give dama pik to 1", "give QS 1"),
    ],
)
def test_an_action_is_read_loosely_and_printed_plainly(typed, plain):
    assert str(parse_action(typed)) == plain


@pytest.mark.parametrize(
    "text", ["", "dance", "bid", "bid -5", "bid 1.5", "pass 1", "give 9H", "play 7H", "play AH KH"]
)
def test_text_that_is_no_action_is_refused_and_quoted(text):
    with pytest.raises(IllegalAction, match=f"“{text}” is not an action"):
        parse_action(text)
