"""The rules that a sheet names, whether under a label, beside a note or on a row by themselves."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator, Sequence
from functools import cache

from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.templates import built_ins
from thousand.scorekeeping.csv_file.vocabulary import plain
from thousand.text import catalogues, words
from thousand.text.phrases import Phrase, Problem

OTHER_SETTINGS = Phrase(
    "sheet-other-settings",
    "the rules are named “{name}”, but the row “Settings” holds those of “{other}”; delete that "
    "row to score by “{name}”, or name the rules “{other}”",
)

_BEFORE_A_NOTE = re.compile(r"[,;:(#\[]|\. | [-–—/] ")
_NICKNAMES = {"kurnik": "polish-kurnik", "курник": "polish-kurnik"}
_OTHER_TITLES = {
    "russian": (
        "Rosyjski, według podręcznika",
        "Русская, по своду правил",
        "Російська, за збірником",
    ),
    "polish": ("Polski, według podręcznika", "Польская, по своду правил", "Польська, за збірником"),
    "polish-kurnik": ("Polski, jak się gra", "Польская, как играют", "Польська, як грають"),
    "polish-kurnik-four": (
        "Polski, jak się gra we czworo",
        "Польская, как играют вчетвером",
        "Польська, як грають учотирьох",
    ),
    "polish-kurnik-two": (
        "Polski, jak się gra we dwoje",
        "Польская, как играют вдвоём",
        "Польська, як грають удвох",
    ),
    "russian-common": ("Rosyjski, jak się gra", "Русская, как играют", "Російська, як грають"),
    "ukrainian": (
        "Ukraiński, według podręcznika",
        "Украинская, по своду правил",
        "Українська, за збірником",
    ),
    "ukrainian-lviv": (
        "Ukraiński, jak się gra we Lwowie",
        "Украинская, как играют во Львове",
        "Українська, як грають у Львові",
    ),
}
"""Titles that people's sheets bear, and that the catalogues do not have."""
_COUNTRY = re.compile(
    r"\b(polsk|польс|ukrai|укра|rosyj|rusk|русск|росі|lviv|lwow|льв[оі]в|kurnik|курник)"
)
"""The stems of words by which players tell their rules apart, in the four languages."""
_TYPO_LIKENESS = 0.88
"""A text this like a longer name is that name mistyped, and not a shorter one with a note."""


@cache
def _names() -> dict[str, str]:
    """Each built-in's key, by that key and by its title in every language."""
    translations = [catalogues.load(path) for path in sorted(words.LOCALE.glob("*.po"))]
    return _NICKNAMES | {
        plain(name): key
        for key, template in built_ins().items()
        for name in (
            key,
            template.title,
            *_OTHER_TITLES.get(key, ()),
            *(each.gettext(template.title) for each in translations),
        )
    }


def built_in_called(name: str) -> str | None:
    return _names().get(plain(name[:200]))


def name_and_note(text: str) -> tuple[str, str]:
    """A built-in's key and the note after it, or else the whole text and no note."""
    if key := built_in_called(text):
        return key, ""
    whole = plain(text[:200])
    for mark in reversed([*_BEFORE_A_NOTE.finditer(text[:200])]):
        if key := built_in_called(text[: mark.start()]):
            near = difflib.get_close_matches(whole, _names(), n=1, cutoff=_TYPO_LIKENESS)
            if not near or _names()[near[0]] == key:
                return key, text[mark.start() :].strip(",;:#.-–—/ ")
    return text, ""


def mentions(cells: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """The built-in that a title row speaks of, and whether it surely means the rules.

    One word, such as “Polish”, may as well be a language or a club, unless it stands alone.
    """
    text = plain(" ".join(cells)[:400])
    found = [name for name in _names() if f" {name} " in f" {text} "]
    for name in found:
        if not any(name != longer and name in longer for longer in found):
            yield _names()[name], " " in name or name == text


def hints_at_rules(text: str) -> bool:
    """Whether a title has a word, such as “polski” or “Lviv”, that may be meant as the rules."""
    return bool(_COUNTRY.search(plain(text)))


def check_settings(named: str, rules: Rules) -> None:
    """Refuse an export whose rules were renamed, while its settings stayed another built-in's."""
    for other in built_ins():
        if other != named and built_in(other).settings() == rules.settings():
            raise Problem(OTHER_SETTINGS(name=named, other=other))
