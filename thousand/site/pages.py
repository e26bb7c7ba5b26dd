"""The site's pages: its index, and one for each lesson and word in each language.

Each opens the same app. A file of its own gives a search engine or a link's preview its text.
"""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup

from thousand.glossary import shipped_glossary
from thousand.teaching.course import served_course
from thousand.teaching.course_rules import suggested_course
from thousand.teaching.notebooks import title_and_summary
from thousand.text import words
from thousand.text.words import _
from thousand.ui.kit.markup import prose
from thousand.ui.loading.first_screen import FirstScreen, first_screens
from thousand.ui.page.hosting import Hosting
from thousand.variants.rule_set import RuleSet
from thousand.variants.rule_set_library import club_rules

INDEX = "index.html"

_DEFINITION = re.compile(r'<p data-role="definition">(.*?)</p>', re.DOTALL)


class SitePage(NamedTuple):
    """One HTML file of the site."""

    file: str
    language: str
    title: str
    description: str
    screens: list[FirstScreen]
    subject: tuple[str, str] | None = None
    """What it is about: `lesson` or `term`, and its id."""
    text: Markup | None = None
    """More of its text than the first screen has."""
    links: tuple[tuple[str, str], ...] = ()


def site_pages(data_folder: Path) -> list[SitePage]:
    """Every page, the index first. `data_folder` is an empty one to draw them from."""
    pages: list[SitePage] = []
    for language in words.languages():
        with words.using_language(language):
            pages += [*_lesson_pages(language, data_folder), *_term_pages(language, data_folder)]
    homes = [each for code in words.languages() for each in _screens({}, code, data_folder)]
    with words.using_language(words.ENGLISH):
        title = _("Learn to play Thousand")
        about = _("Twenty-four cards, three players and a race to 1000. No experience needed.")
    links = tuple((page.file, page.title) for page in pages)
    return [SitePage(INDEX, words.ENGLISH, title, about, homes, links=links), *pages]


def _screens(query: dict[str, str], language: str, folder: Path) -> list[FirstScreen]:
    return first_screens(urlencode(query), language, folder, Hosting(has_server=False))


def _file_name(kind: str, name: str, language: str) -> str:
    """A name that any host can serve, also for a teacher's lesson with spaces or other letters."""
    if not re.fullmatch(r"[a-z0-9-]+", name):
        name = hashlib.sha256(name.encode()).hexdigest()[:12]
    return f"{kind}-{name}.{language}.html"


def _lesson_pages(language: str, folder: Path) -> Iterator[SitePage]:
    course = served_course((club_rules() or RuleSet.built_in(suggested_course(language))).rules)
    for name, opening in course.openings.items():
        lesson = course.lesson(name)
        pieces = (piece for step in lesson.steps for piece in step.prose)
        text = Markup().join(prose(p) for p in (*pieces, *lesson.closing) if isinstance(p, str))
        screens = _screens({"page": "course", "lesson": name}, language, folder)
        title, summary = title_and_summary(opening)
        file, title = _file_name("lesson", name, language), _("{page} · Thousand", page=title)
        yield SitePage(file, language, title, summary, screens, ("lesson", name), text)


def _term_pages(language: str, folder: Path) -> Iterator[SitePage]:
    for name in shipped_glossary().terms:
        screens = _screens({"page": "glossary", "term": name}, language, folder)
        definition = _DEFINITION.search(screens[0].html)
        assert definition is not None
        file, about = _file_name("term", name, language), Markup(definition[1]).striptags()
        yield SitePage(file, language, screens[0].title, about, screens, ("term", name))
