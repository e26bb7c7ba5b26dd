"""Finding a term by any of its words, whatever the typos, accents, case or script."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from thousand.glossary.model import Term
from thousand.rules import Rules
from thousand.text import words

MOST_LETTERS = 60

_IN_LATIN = str.maketrans(
    dict(zip("абвгґдеєзиіклмнопрстуфхцыэł", "abvggdeeziiklmnoprstufhciel", strict=True))
    | {"ж": "zh", "ч": "ch", "ш": "sh", "щ": "shch", "ю": "iu", "я": "ia"}
    | dict.fromkeys("ъь'’ʼ`", "")
)
# The ways of writing one sound in Latin letters: "vzyatka" and "wziatka", "boczka" and "bochka".
_SPELLINGS = (
    ("cz", "ch"),
    ("sz", "sh"),
    ("kh", "h"),
    ("ts", "c"),
    ("w", "v"),
    ("y", "i"),
    ("j", "i"),
)
_KEYS = ("qwertyuiop[]asdfghjkl;'zxcvbnm,.", "йцукенгшщзхъфывапролджэячсмитьбю")
_OTHER_KEYBOARD = str.maketrans("".join(_KEYS), "".join(reversed(_KEYS)))
_LONGEST_ENDING = 3
_SUITS = {"♥": "hearts", "♦": "diamonds", "♣": "clubs", "♠": "spades"}


class Match(NamedTuple):
    """A term that a search found."""

    term: Term
    word: str
    """The word that was matched, in whichever language. Empty if it was the entry's text."""


@lru_cache(maxsize=2048)
def folded(text: str) -> str:
    """Text in small Latin letters with no accents, so that spellings of one word come out alike."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(c for c in letters if not unicodedata.combining(c)).translate(_IN_LATIN)
    for spelling, usual in (*_SUITS.items(), *_SPELLINGS):
        plain = plain.replace(spelling, usual)
    return " ".join(re.findall(r"[^\W_]+", plain))


def search(terms: Iterable[Term], typed: str, rules: Rules) -> list[Match]:
    """The terms that match what was typed, the best first.

    If there is none, it is read as typed on the wrong keyboard, and then as a question.
    """
    terms, typed = list(terms), typed[:MOST_LETTERS].casefold()
    readings = (typed, typed.translate(_OTHER_KEYBOARD), *typed.split()[-1:])
    return next(filter(None, (_matches(terms, reading, rules) for reading in readings)), [])


def _matches(terms: list[Term], typed: str, rules: Rules) -> list[Match]:
    """The matches for one reading, less those that suppose more typos than the best."""
    wanted = folded(typed)
    if not wanted:
        return []
    by_word, by_definition = [], []
    for term in terms:
        if near := _nearest_word(term, wanted):
            by_word.append((near[0], Match(term, near[1])))
        described = f"{term.meaning(rules)} {words.translate(term.differs)}"
        if len(wanted) > 2 and f" {wanted}" in " " + folded(described):
            by_definition.append(Match(term, ""))
    by_word.sort(key=lambda pair: pair[0])
    found = [match for distance, match in by_word if distance.typos <= by_word[0][0].typos]
    named = {match.term.id for match in found}
    return found + [match for match in by_definition if match.term.id not in named]


class _Distance(NamedTuple):
    """How far a word is from what was typed. The least sorts first."""

    typos: int
    """The number of typos. Typing only the start of a phrase's later word counts as one more."""
    inside: bool
    unfinished: bool
    foreign: bool
    place: int


def _is_inflected(wanted: str, word: str) -> bool:
    """Whether `wanted` is the same word with another ending."""
    stem = word[:-2] if len(word) > 6 else word
    return wanted.startswith(stem) and len(wanted) - len(word) <= min(_LONGEST_ENDING, len(word))


def _nearest_word(term: Term, wanted: str) -> tuple[_Distance, str] | None:
    # Most kernels never search, and so never pay for this import.
    from rapidfuzz.distance import OSA

    size = len(wanted)
    forgiven = 0 if size < 4 else 1 if size < 7 else 2
    found = []
    for language in term.words:
        foreign = language != words.language()
        for place, (text, _mark) in enumerate(term.words_in(language)):
            word = folded(text)
            if _is_inflected(wanted, word):
                found.append((_Distance(0, False, True, foreign, place), text))
            for start in (0, *(space.end() for space in re.finditer(" ", word))):
                for piece in (word[start:], word[start : start + size]):
                    inside, unfinished = start > 0, piece != word[start:]
                    if (typos := OSA.distance(wanted, piece)) <= forgiven:
                        typos += inside and unfinished
                        found.append((_Distance(typos, inside, unfinished, foreign, place), text))
    return min(found, default=None)
