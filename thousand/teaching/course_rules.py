"""The four sets of rules that have a whole course, and which of them suits a learner."""

from __future__ import annotations

from functools import lru_cache

from thousand.rules import Rules
from thousand.rules.model import built_in, changes_from
from thousand.rules.templates import DEFAULT

COURSES = (DEFAULT, "russian-common", "polish-kurnik", "ukrainian-lviv")
"""The built-ins under which the tests check every word and answer of the shipped lessons."""

_BY_LANGUAGE = {"ru": "russian-common", "pl": "polish-kurnik", "uk": "ukrainian-lviv"}


def suggested_course(language: str) -> str:
    """The course for a newcomer who reads this language."""
    return _BY_LANGUAGE.get(language, DEFAULT)


@lru_cache(maxsize=64)
def nearest_course(rules: Rules) -> str:
    """The course whose rules differ from these in the fewest settings."""
    return min(COURSES, key=lambda name: len(changes_from(built_in(name), rules)))


def has_whole_course(rules: Rules) -> bool:
    """Whether the rules are those of a course, under any name."""
    return not changes_from(built_in(nearest_course(rules)), rules)
