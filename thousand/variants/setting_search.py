"""Finding a setting by the words of its title and help, in English or the reader's language."""

from __future__ import annotations

from thousand.glossary.search import folded
from thousand.rules.settings import CATALOGUE, GROUP_TITLES, Setting
from thousand.text.words import translate

_SHORTEST_STEM, _LONGEST_ENDING = 4, 2


def settings_matching(typed: str) -> list[str]:
    """The settings that match every word typed, with matches in the title first."""
    stems = [w[: max(_SHORTEST_STEM, len(w) - _LONGEST_ENDING)] for w in folded(typed).split()]
    if not stems:
        return []
    by_title = [n for n, about in CATALOGUE.items() if _has_all_stems(stems, [about.title])]
    by_help = [n for n, about in CATALOGUE.items() if _has_all_stems(stems, _texts(about))]
    return list(dict.fromkeys(by_title + by_help))


def _texts(about: Setting) -> list[str]:
    group = GROUP_TITLES[about.group]
    return [about.name, group, about.title, about.explanation, *about.choices.values()]


def _has_all_stems(stems: list[str], texts: list[str]) -> bool:
    found = [word for text in texts for word in folded(f"{text} {translate(text)}").split()]
    return all(any(word.startswith(stem) for word in found) for stem in stems)
