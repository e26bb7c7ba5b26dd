"""The glossary's entries and lists of words, as they hold under the rules in force."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from thousand.glossary import Glossary, Term, TermExample
from thousand.glossary.conditions import holds
from thousand.glossary.examples import example_for
from thousand.rules import Rules
from thousand.rules.settings import CATALOGUE
from thousand.teaching.course import shipped_course
from thousand.text.phrases import N_
from thousand.text.rule_figures import rule_figures
from thousand.text.words import _, translate
from thousand.variants.dormancy import dormant
from thousand.variants.wording import sentences

_NOT_PLAYED = N_("Not played at your table")


class Entry(NamedTuple):
    """What is said about a term. One that is not played has only its meaning and related words."""

    is_played: bool
    meaning: str
    related: list[Term]
    at_table: tuple[str, ...] = ()
    example: TermExample | None = None
    lesson_title: str = ""


def entry_for(term: Term, glossary: Glossary, rules: Rules) -> Entry:
    related = [other for other in map(glossary.term, term.see) if other.is_played(rules)]
    if not term.is_played(rules):
        return Entry(False, term.meaning(rules), related)
    return Entry(
        True,
        term.meaning(rules),
        related,
        tuple(filter(None, _at_table(term, rules))),
        example_for(term, rules),
        shipped_course(rules).title(term.lesson) if term.lesson else "",
    )


def _at_table(term: Term, rules: Rules) -> Iterator[str]:
    for line in term.table:
        if line.applies(rules):
            setting = line.setting
            yield _stated(setting, term, rules) if setting else _(line.text, **rule_figures(rules))
    yield from (_stated(name, term, rules) for name in term.house_rules if holds(name, rules))


def _stated(setting: str, term: Term, rules: Rules) -> str:
    """A setting's value in words. It is empty if the setting makes no difference."""
    if setting in dormant(rules):
        return ""
    # The definition has already explained the setting that the term stands for.
    known = translate(CATALOGUE[setting].explanation) if setting == term.needs else ""
    return " ".join(each for each in sentences(setting, rules) if each != known)


def word_lists(glossary: Glossary, rules: Rules) -> list[tuple[str, list[Term]]]:
    """Each topic's title and terms, and then the terms that these rules lack."""
    lists = [
        (topic.title, [term for term in topic.terms if term.is_played(rules)])
        for topic in glossary.topics.values()
    ]
    lacking = [term for term in glossary.terms.values() if not term.is_played(rules)]
    return [(title, terms) for title, terms in (*lists, (_NOT_PLAYED, lacking)) if terms]
