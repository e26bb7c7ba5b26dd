"""Reading cards as people type them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher

from thousand.engine import card_words
from thousand.engine.card_groups import AMBIGUOUS_CARD, Token, paired
from thousand.engine.cards import DECK, Card, Cards, Suit
from thousand.parsing.files import quotable
from thousand.parsing.validation import did_you_mean, suggesting
from thousand.text.phrases import Phrase, Problem, Reason

LONGEST_TEXT = 10_000
_LONGEST_NOTATION = 4

UNKNOWN_CARD = Phrase(
    "unknown-card",
    "“{text}” is not a card of this deck, which has nines, jacks, queens, kings, tens and aces",
)
REPEATED_CARD = Phrase("repeated-card", "“{text}” is named twice")
NOT_ONE_CARD = Phrase("not-one-card", "“{text}” is not exactly one card")
UNKNOWN_SUIT = Phrase("unknown-suit", "“{text}” is not a suit")
TOO_LONG = Phrase("cards-too-long", "“{text}…” is too long. The limit in characters is {most}")

_SYMBOLS = {s: suit for suit, symbols in card_words.SUIT_SYMBOLS.items() for s in symbols}
_RANKS = {s: rank for rank, letters in card_words.RANK_LETTERS.items() for s in letters}
_RANKS["10"] = "10"
_SUITS = {s: suit for suit, letters in card_words.SUIT_LETTERS.items() for s in letters}
_CHUNK = re.compile(r"[^\s,;:/|+&•·\"“”„«»()\[\]]+")
_PIECE = re.compile(rf"[{''.join(_SYMBOLS)}]|[^{''.join(_SYMBOLS)}]+")
_SUIT_FIRST = re.compile(r"[hdcs](10|[atkqj9])")
_CYRILLIC = re.compile("[а-я]")
_APOSTROPHE = re.compile("['’ʼ‘`´]")
# Variation selectors, joiners, marks of direction, soft hyphens, stress marks and keycaps.
_UNSEEN = re.compile("[\ufe0e\ufe0f\u200c-\u200f\u202a-\u202e\u2066-\u2069\u00ad\u0301\u20e3]")
_BLANK = re.compile("[\u200b\u2060\ufeff]")


def visible(text: str) -> str:
    """Text as it looks, less what a keyboard or a copy from a chat has slipped in."""
    if len(text) > LONGEST_TEXT:
        raise Problem(TOO_LONG(text=quotable(text, 40), most=LONGEST_TEXT))
    if text.isascii():
        return _APOSTROPHE.sub("", text)
    normal = unicodedata.normalize("NFKC", _APOSTROPHE.sub("", text))
    return _BLANK.sub(" ", _UNSEEN.sub("", normal)).replace("🔟", "10")


def parse_cards(text: str) -> Cards:
    """The cards named in `text`, in the order given: `AH 10S`, `♥ A 10 K`, `дама пик`."""
    cleaned = visible(text)
    plain = cleaned.split()
    if DECK.holds(plain) and len(set(plain)) == len(plain):  # type: ignore[arg-type]
        return Cards(map(Card, plain))
    cards: list[Card] = []
    for token in paired(list(_tokens(re.sub(card_words.IN_SUIT, "of ", cleaned)))):
        card = Card(token.rank + token.suit)
        if card in cards:
            raise Problem(REPEATED_CARD(text=token.text))
        cards.append(card)
    return Cards(cards)


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise Problem(NOT_ONE_CARD(text=quotable(text, 40)))
    return cards[0]


def parse_suit(text: str) -> Suit:
    word = visible(text).strip().lower()
    suit = _SYMBOLS.get(word) or _SUITS.get(word) or _named(word, card_words.SUIT_WORDS)
    if not suit:
        raise Problem(UNKNOWN_SUIT(text=quotable(text, 40)))
    return Suit(suit)


def _tokens(text: str) -> Iterator[Token]:
    end = 0
    for chunk in _CHUNK.finditer(text):
        typed = chunk[0].rstrip(".")
        if not typed or typed.lower() in card_words.FILLERS:
            continue
        pieces = _PIECE.findall(typed)
        read = [_read(piece, beside_symbol=len(pieces) > 1) for piece in pieces]
        if not all(read):
            raise Problem(_unknown_card(typed))
        first, *rest = (token for tokens in read for token in tokens)
        yield first._replace(before=text[end : chunk.start()])
        yield from rest
        end = chunk.end()


def _unknown_card(typed: str) -> Reason:
    """The refusal of a word, with the card or the card's word that is most like it."""
    cause = UNKNOWN_CARD(text=quotable(typed, 40))
    if typed.isdecimal():
        near = "10" if "1" in typed else "9" if typed in ("6", "7", "8") else ""
        return did_you_mean(cause, near) if near else cause
    is_short = len(typed) <= _LONGEST_NOTATION
    if not is_short or (typed.isalpha() and len(typed) > 2):
        return suggesting(cause, typed, card_words.PLAIN_WORDS)
    has_symbol = any(symbol in typed for symbol in _SYMBOLS)
    cards = [c.rank + (c.suit.symbol if has_symbol else c.suit) for c in reversed(DECK)]
    near = max(cards, key=lambda card: SequenceMatcher(None, typed.upper(), card).ratio())
    return did_you_mean(cause, near) if set(near) & set(typed.upper()) else cause


def _read(text: str, *, beside_symbol: bool) -> list[Token]:
    """What one symbol, word or run of letters stands for; nothing, if it is unknown."""
    if text in _SYMBOLS:
        return [Token(text, suit=_SYMBOLS[text])]
    word, letters = text.lower(), re.findall(r"10|.", text)
    if numeral := re.fullmatch(card_words.NUMERAL, word):
        return [Token(text, rank=numeral[1])]
    ranks = [Token(letter, rank=_RANKS.get(letter.lower(), "")) for letter in letters]
    all_ranks = all(token.rank for token in ranks)
    if all_ranks and beside_symbol:
        return ranks
    if re.fullmatch(card_words.AMBIGUOUS, text):
        raise Problem(AMBIGUOUS_CARD(text=text))
    if not all_ranks and _is_run_together(text):
        return []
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
    if ranks[0].rank and (suit := _named(word[len(letters[0]) :], card_words.SUIT_WORDS)):
        return [Token(text, ranks[0].rank, suit)]
    return ranks if all_ranks else []


def _is_run_together(text: str) -> bool:
    """Whether a rank or suit word has another word or card stuck to its end.

    A word's ending is read loosely, so in `kierK` or `pikwalet` it would swallow a card.
    """
    word, known = text.lower(), card_words.RANK_WORDS | card_words.SUIT_WORDS
    cuts = range(3, min(len(text), card_words.LONGEST_WORD))
    return any(
        _named(word[:at], known)
        and (_named(word[at:], known) or (text[at - 1].islower() and text[at:].isupper()))
        for at in cuts
    )


def _named(word: str, names: dict[str, str]) -> str:
    if not word.isalpha() or len(word) > card_words.LONGEST_WORD:
        return ""
    if _CYRILLIC.search(word):
        word = word.translate(card_words.AS_CYRILLIC)
    return next((name for name, pattern in names.items() if re.fullmatch(pattern, word)), "")
