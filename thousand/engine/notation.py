"""Reading cards as people type them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from thousand.engine import card_words
from thousand.engine.card_groups import Token, paired
from thousand.engine.cards import DECK, Card, Cards
from thousand.phrases import Phrase, Problem

UNKNOWN_CARD = Phrase(
    "unknown-card",
    "“{text}” is not a card of this deck, which has nines, jacks, queens, kings, tens and aces",
)
REPEATED_CARD = Phrase("repeated-card", "“{text}” is named twice")
NOT_ONE_CARD = Phrase("not-one-card", "“{text}” is not exactly one card")

_SYMBOLS = {s: suit for suit, symbols in card_words.SUIT_SYMBOLS.items() for s in symbols}
_RANKS = {s: rank for rank, letters in card_words.RANK_LETTERS.items() for s in letters}
_RANKS["10"] = "10"
_SUITS = {s: suit for suit, letters in card_words.SUIT_LETTERS.items() for s in letters}
_CHUNK = re.compile(r"[^\s,;:]+")
_PIECE = re.compile(rf"[{''.join(_SYMBOLS)}]|[^{''.join(_SYMBOLS)}]+")
_SUIT_FIRST = re.compile(r"[hdcs](10|[atkqj9])")
_UNSEEN = re.compile("[\ufe0e\ufe0f\u200c\u200d\u00ad'’ʼ]")
_BLANK = re.compile("[\u200b\u2060\ufeff]")


def parse_cards(text: str) -> Cards:
    """The cards named in `text`, in the order given: `AH 10S`, `♥ A 10 K`, `дама пик`."""
    plain = text.split()
    if DECK.holds(plain) and len(set(plain)) == len(plain):  # type: ignore[arg-type]
        return Cards(map(Card, plain))
    cleaned = _BLANK.sub(" ", _UNSEEN.sub("", unicodedata.normalize("NFKC", text)))
    cards: list[Card] = []
    for token in paired(list(_tokens(cleaned))):
        card = Card(token.rank + token.suit)
        if card in cards:
            raise Problem(REPEATED_CARD(text=token.text))
        cards.append(card)
    return Cards(cards)


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise Problem(NOT_ONE_CARD(text=text[:40]))
    return cards[0]


def _tokens(text: str) -> Iterator[Token]:
    end = 0
    for chunk in _CHUNK.finditer(text):
        typed = chunk[0].rstrip(".")
        if not typed or typed.lower() in card_words.FILLERS:
            continue
        pieces = _PIECE.findall(typed)
        read = [_read(piece, beside_symbol=len(pieces) > 1) for piece in pieces]
        if not all(read):
            raise Problem(UNKNOWN_CARD(text=typed[:40]))
        first, *rest = (token for tokens in read for token in tokens)
        yield first._replace(before=text[end : chunk.start()])
        yield from rest
        end = chunk.end()


def _read(text: str, *, beside_symbol: bool) -> list[Token]:
    """What one symbol, word or run of letters stands for; nothing, if it is unknown."""
    if text in _SYMBOLS:
        return [Token(text, suit=_SYMBOLS[text])]
    word, letters = text.lower(), re.findall(r"10|.", text)
    ranks = [Token(letter, rank=_RANKS.get(letter.lower(), "")) for letter in letters]
    all_ranks = all(token.rank for token in ranks)
    if all_ranks and beside_symbol:
        return ranks
    if suit := _named(word, card_words.SUIT_WORDS):
        return [Token(text, suit=suit)]
    if len(letters) == 2:
        also_ranks = all_ranks and ranks[0].rank != ranks[1].rank
        if ranks[0].rank and word[-1] in _SUITS:
            return [Token(text, ranks[0].rank, _SUITS[word[-1]], also_ranks)]
        if ranks[1].rank and _SUIT_FIRST.fullmatch(word):
            return [Token(text, ranks[1].rank, _SUITS[word[0]], also_ranks)]
    if rank := _named(word, card_words.RANK_WORDS):
        return [Token(text, rank=rank)]
    return ranks if all_ranks else []


def _named(word: str, names: dict[str, str]) -> str:
    return next((name for name, pattern in names.items() if re.fullmatch(pattern, word)), "")
