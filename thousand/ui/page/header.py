"""The two menus that drop from the header: the pages and the languages."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.text import words
from thousand.ui.kit.component import Component
from thousand.ui.kit.markup import render


class PagesMenu(Component):
    """The menu of pages, for a screen too narrow to show them in the header."""

    def __init__(self, navigation: Mapping[str, str], section: str) -> None:
        self._navigation, self._section = navigation, section

    def render(self) -> Markup:
        return render("page/pages_menu", navigation=self._navigation, section=self._section)


class LanguageMenu(Component):
    """The menu of languages. The app itself handles the choice."""

    def render(self) -> Markup:
        names = {code: words.language_name(code) for code in words.languages()}
        return render("page/language_menu", names=names, language=words.language())
