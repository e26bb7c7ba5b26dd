"""Putting reasons, cards and marked text into the reader's language.

The language and the card letters are context variables, so each session has its own.
"""

from __future__ import annotations

import gettext
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from string import Formatter
from typing import Any

from thousand.engine.cards import Card, Cards, Suit
from thousand.parsing.files import PACKAGE
from thousand.rules.model import Rules, built_in
from thousand.rules.templates import built_ins
from thousand.text.catalogues import load
from thousand.text.phrases import N_, Counted, FilledText, Ranks, Reason, Who

ENGLISH = "en"
LOCALE = PACKAGE / "locale"
LANGUAGE_NAMES = {"en": "English", "pl": "Polski", "ru": "Русский", "uk": "Українська"}
"""Each language's name in its own words, so that it can be found from any other."""

RANK_NAMES = {
    "A": N_("ace"),
    "10": N_("ten"),
    "K": N_("king"),
    "Q": N_("queen"),
    "J": N_("jack"),
    "9": N_("nine"),
}
SUIT_NAMES = {"H": N_("hearts"), "D": N_("diamonds"), "C": N_("clubs"), "S": N_("spades")}
BOT_NAMES = (N_("Stefan"), N_("Boris"), N_("Clara"), N_("Daria"))
SEAT_NAMES = (N_("You"), *BOT_NAMES[1:])

CASES = ("gen", "dat", "acc", "ins", "loc")
"""The grammatical cases that a translation may put a gap in, as in `{suit:gen}`."""
DECLINED = (*SUIT_NAMES.values(), *SEAT_NAMES, BOT_NAMES[0])
"""The words that have a catalogue entry for each case, with the case as its context."""

LETTERS = {"english": "JQKA", "polish": "WDKA", "cyrillic": "ВДКТ"}
"""What the jack, queen, king and ace may bear. The first is the notation, and the default."""
_WRITTEN_RANK = re.compile(r"\b([JQKA])(?=[♥♦♣♠])|`([JQKA])`")

_IN_ENGLISH = ENGLISH, gettext.NullTranslations()
_Language = tuple[str, gettext.NullTranslations]
_language: ContextVar[_Language | None] = ContextVar("language", default=None)
_kernels_language: _Language = _IN_ENGLISH
"""The language of whatever has none of its own."""
_is_local = ContextVar("is_local", default=False)
_letters = ContextVar("letters", default="english")
_keeps_letters = ContextVar("keeps_letters", default=False)
_LETTER_TABLES = {name: str.maketrans(LETTERS["english"], LETTERS[name]) for name in LETTERS}


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in LOCALE.glob("*.po"))]


def language() -> str:
    return (_language.get() or _kernels_language)[0]


def _translations() -> gettext.NullTranslations:
    return (_language.get() or _kernels_language)[1]


def language_name(code: str) -> str:
    return LANGUAGE_NAMES.get(code, code)


def first_known(*wanted: str) -> str:
    """The first of these, such as `pl-PL` or `uk_UA.UTF-8`, that has a catalogue; else English."""
    known = languages()
    codes = (re.split(r"[-_.@]", code.strip().lower())[0] for code in wanted)
    return next((code for code in codes if code in known), ENGLISH)


def use_language(*wanted: str) -> None:
    code = first_known(*wanted)
    _language.set(_IN_ENGLISH if code == ENGLISH else (code, load(LOCALE / f"{code}.po")))


def use_language_everywhere(*wanted: str) -> None:
    """Use the first of these languages that is known, such as `"pl"`, from now on.

    In a notebook that holds for the whole kernel, so also in the callback of a widget.
    """
    global _kernels_language
    use_language(*wanted)
    if is_a_notebooks_own_code():
        _kernels_language = _language.get() or _IN_ENGLISH
        _language.set(None)


def is_a_notebooks_own_code() -> bool:
    """Whether this runs in Jupyter, other than for a lesson that the app is reading.

    JupyterLab runs a widget's callbacks in another thread, which lacks the cells' context.
    """
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    return hasattr(shell, "kernel") and not _is_local.get()


def keep_language_local() -> None:
    """Let no language that is chosen in this context reach any other."""
    _is_local.set(True)


@contextmanager
def using_language(code: str) -> Iterator[None]:
    """Use another language inside the block."""
    before = _language.get()
    use_language(code)
    try:
        yield
    finally:
        _language.set(before)


def use_letters(name: str) -> None:
    _letters.set(name)


@contextmanager
def letters_as_written() -> Iterator[None]:
    """Inside the block, leave the ranks in a text as the catalogue writes them."""
    token = _keeps_letters.set(True)
    try:
        yield
    finally:
        _keeps_letters.reset(token)


def lettered(ranks: str) -> str:
    """Ranks in the notation, as the reader's cards bear them."""
    return ranks.translate(_LETTER_TABLES[_letters.get()])


@cache
def _is_about_ranks(text: str) -> bool:
    return bool(_WRITTEN_RANK.search(text))


def _with_letters(text: str) -> str:
    """Catalogue text with its ranks in the reader's card letters.

    The catalogue writes a card as Q♥, and a rank's letter alone as `Q`, between backticks. This
    comes before any gap is filled, so it never touches what someone has typed.
    """
    if not _is_about_ranks(text) or _keeps_letters.get():
        return text
    return _WRITTEN_RANK.sub(lambda found: lettered(found[1] or found[2]), text)


def translate(text: str) -> str:
    """The catalogue's version of some text. Only a `FilledText` has its gaps filled."""
    if isinstance(text, FilledText):
        return text.separator.join(_(key, **values) for key, values in text.parts)
    return _with_letters(_translations().gettext(text)) if text else ""


def _counted(singular: str, plural: str, n: int) -> str:
    return _with_letters(_translations().ngettext(singular, plural, n))


class Noun(str):  # noqa: SLOT000 - a str cannot have slots
    """A word in the reader's language that can also be put in another grammatical case."""

    in_case: Callable[[str], str]

    def __new__(cls, plain: str, in_case: Callable[[str], str]) -> Noun:
        word = super().__new__(cls, plain)
        word.in_case = in_case
        return word


def noun(text: str) -> Noun:
    """One of `DECLINED`, translated, as a `Noun`."""
    return Noun(translate(text), lambda case: _translations().pgettext(case, text))


def _in_case(word: str, case: str) -> str:
    """A word in a grammatical case. A name that someone has typed is never changed."""
    return word.in_case(case) if case and isinstance(word, Noun) else word


def _(text: str, /, **values: Any) -> str:
    """Text translated, with its gaps filled."""
    return _PhraseFormatter().format(translate(text), **values)


def ngettext(singular: str, plural: str, n: int, /, **values: Any) -> str:
    return _PhraseFormatter().format(_counted(singular, plural, n), n=n, **values)


def say(reason: Reason, names: Sequence[str] = (), *, spoken: bool = False) -> str:
    """A reason as a sentence. With `spoken`, cards are named in full, for a screen reader."""
    return _PhraseFormatter(names, spoken).format_reason(reason)


def card_label(card: Card) -> str:
    return lettered(card.rank) + card.suit.symbol


def card_name(card: Card) -> str:
    return _("{rank} of {suit}", rank=translate(RANK_NAMES[card.rank]), suit=card.suit)


def rules_title(rules: Rules | str) -> str:
    """The title of a built-in, saying if it has been changed. Any other name is shown as it is."""
    name = rules if isinstance(rules, str) else rules.name
    if (known := built_ins().get(name)) is None:
        return name
    if isinstance(rules, str) or rules.settings() == built_in(name).settings():
        return translate(known.title)
    return _("{rules}, with house rules", rules=translate(known.title))


def seat_name(seat: int, names: Sequence[str] = ()) -> str:
    return names[seat] if 0 <= seat < len(names) else _("Player {number}", number=seat + 1)


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """Items as “a, b and c”, or with “or”."""
    return Noun(
        _joined(items, joiner), lambda case: _joined([_in_case(i, case) for i in items], joiner)
    )


def _joined(items: Sequence[str], joiner: str) -> str:
    if len(items) < 2:
        return "".join(items)
    most, last = ", ".join(items[:-1]), items[-1]
    if joiner == "or":
        return _("{most} or {last}", most=most, last=last)
    return _("{most} and {last}", most=most, last=last)


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)


def number(points: int) -> str:
    return str(points).replace("-", "−")


class _PhraseFormatter(Formatter):
    """A formatter that fills the gaps in a sentence with cards, suits, seats and other reasons."""

    def __init__(self, names: Sequence[str] = (), spoken: bool = False, case: str = "") -> None:
        """Set how gaps are filled.

        `case` is that of the gap which a phrase fills. The nouns inside it follow.
        """
        self.names, self.spoken, self.case = names, spoken, case

    def format_reason(self, reason: Reason) -> str:
        phrase, values = reason
        if isinstance(phrase, Counted):
            text = _counted(phrase.text, phrase.plural, values["n"])
        else:
            text = translate(phrase.text)
        return self.vformat(text, (), values)

    def format_field(self, value: Any, format_spec: str) -> str:
        case, format_spec = (format_spec, "") if format_spec in CASES else (self.case, format_spec)
        if isinstance(value, Card):
            return card_name(value) if self.spoken else card_label(value)
        if isinstance(value, Cards):
            cards = [self.format_field(card, "") for card in value]
            return listed(cards, format_spec) if format_spec or self.spoken else " ".join(cards)
        if isinstance(value, Suit):
            return _in_case(noun(SUIT_NAMES[value]), case)
        if isinstance(value, Ranks):
            return lettered(value)
        if isinstance(value, Who):
            return _in_case(seat_name(value, self.names), case)
        if isinstance(value, FilledText):
            return translate(value)
        if isinstance(value, Noun):
            return _in_case(value, case)
        if isinstance(value, Reason):
            return _PhraseFormatter(self.names, self.spoken, case).format_reason(value)
        if isinstance(value, int) and not format_spec:
            return number(value)
        return format(value, format_spec)
