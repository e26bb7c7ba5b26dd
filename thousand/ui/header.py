"""The pages that the header leads to, and the two menus that drop from it."""

from __future__ import annotations

from markupsafe import Markup

from thousand import words
from thousand.ui.component import Component
from thousand.ui.links import TITLES
from thousand.ui.markup import render

NAVIGATION = {
    name: TITLES[name]
    for name in ("course", "practice", "compare", "rules", "scorekeeper", "glossary")
}
"""They stand in a row on a wide screen, and in a menu on a narrow one."""


class PagesMenu(Component):
    def __init__(self, section: str) -> None:
        self._section = section

    def render(self) -> Markup:
        return render("pages_menu", navigation=NAVIGATION, section=self._section)


class LanguageMenu(Component):
    def render(self) -> Markup:
        names = {code: words.language_name(code) for code in words.languages()}
        return render("language_menu", names=names, language=words.language())
