"""A made-up language that brackets all it translates, and what a page shows outside brackets."""

import functools
import io
import re

from babel.messages import pofile

from scripts import extract_messages
from thousand.glossary import shipped_glossary
from thousand.text import words

CODE = "xx"

_CARD = r"(?:10|[9JQKA])[♥♦♣♠]"
_LETTER = r"[^\W\d_]"
# Gaps stay outside the brackets, so that an untranslated word cannot hide inside a sentence.
_PIECE = re.compile(rf"(\{{[^}}]*\}}|\]\([^)]*\)|{_CARD})|{_LETTER}+(?:[ ']{_LETTER}{{2,}})*")
_SPOKEN = ("aria-label", "title", "placeholder", "alt", "data-title")


def _bracketed(text):
    return _PIECE.sub(lambda found: found[1] or f"⟦{found[0]}⟧", text)


def write_catalogue(folder):
    (folder / f"{CODE}.po").write_bytes(_catalogue())


@functools.cache
def _catalogue():
    """Only what the extraction finds is translated, as in a real language."""
    catalogue = extract_messages.catalogue()
    catalogue.fuzzy = False
    for message in catalogue:
        if message.pluralizable:
            message.string = tuple(map(_bracketed, message.id))
        elif message.id:
            message.string = _bracketed(message.id)
    file = io.BytesIO()
    pofile.write_po(file, catalogue, width=0)
    return file.getvalue()


def _own_words():
    """What is the same in every language: the glossary's words, and the names of languages."""
    terms = shipped_glossary().terms.values()
    listed = {w.text.lower() for term in terms for code in term.words for w in term.words_in(code)}
    return listed | {CODE, *map(str.lower, words.LANGUAGE_NAMES.values())}


def untranslated(page, quoted=()):
    """Each text with a letter outside brackets. `quoted` is what the visitor typed."""
    own = _own_words()
    texts = [tag[name] for tag in page.find_all() for name in _SPOKEN if tag.has_attr(name)]
    # The title of a word's own page begins with that word.
    titles = (text.partition(" · ") for text in texts)
    texts = [
        rest if dot and word.lower() in own else word + dot + rest for word, dot, rest in titles
    ]
    for text in page.find_all(string=True):
        on_a_card = text.parent.name == "text" and text in ("A", "K", "Q", "J")
        is_own = text.strip().lower() in own and text.find_parent(attrs={"translate": "no"})
        on_offer = text.replace(" ", "") in words.LETTERS.values()
        is_an_address = text == text.parent.get("href")
        if not (on_a_card or is_own or on_offer or is_an_address):
            texts.append(str(text))
    allowed = re.compile("|".join(["⟦[^⟦⟧]*⟧", _CARD, *map(re.escape, quoted)]))
    return sorted({text.strip() for text in texts if re.search(_LETTER, allowed.sub("", text))})
