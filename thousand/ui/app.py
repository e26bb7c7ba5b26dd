"""The app: one widget in one kernel, which shows whichever page the address names."""

from __future__ import annotations

import re
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from markupsafe import Markup

from thousand import words
from thousand.phrases import Phrase, Problem, Reason
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.storage.database import Database, learner_id
from thousand.storage.games import SavedGames
from thousand.storage.preferences import Preferences
from thousand.storage.progress import Progress
from thousand.storage.sheets import SavedSheets
from thousand.storage.templates import SavedTemplates
from thousand.teaching.notebooks import shipped_course
from thousand.ui.component import Component, Event
from thousand.ui.header import NAVIGATION, LanguageMenu, PagesMenu
from thousand.ui.help.dialog import HelpDialog
from thousand.ui.markup import render
from thousand.ui.pages.page import Page, Visitor
from thousand.ui.settings import Settings
from thousand.ui.settings_panel import SettingsDialog
from thousand.ui.widget import TableWidget
from thousand.variants.shelf import Shelf

PAGES = (
    "home",
    "course",
    "practice",
    "compare",
    "rules",
    "scorekeeper",
    "glossary",
    "games",
    "sandbox",
    "settings",
)
"""Each is a module of `ui.pages` with a `page_for(query)`, imported when it is first opened."""
LANGUAGE = "language"

NO_SUCH_PAGE = Phrase("no-such-page", "There is no page called “{name}”.")
NO_TOKEN = Phrase("no-token", "This browser did not say who it is. Clear its cookies and reload.")


class App(Component):
    """It is built before anyone asks for it. The page then says who has come, and for what."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._hello: Event | None = None
        self._visitor: Visitor | None = None
        self._page: Page | None = None
        self._query: dict[str, str] = {}
        self._trouble: Reason | None = None
        self._chosen_language = ""
        self._cover: Component | None = None
        """A dialog over the page. The page gets no events meanwhile, so no bot moves on."""

    def on_hello(self, event: Event) -> None:
        self._hello = self._hello or event
        self.on_go(event)

    def on_go(self, event: Event) -> None:
        if self._hello is None:
            return
        asked = dict(parse_qsl(event.value.removeprefix("?")))
        self._query = {**_only(self._query, "lang"), **asked}
        self._page = self._cover = self._trouble = None
        try:
            self._speak()
            self._visitor = self._visitor or self._admitted(self._hello.learner)
            self._chosen_language = self._visitor.preferences.chosen(LANGUAGE)
            self._visitor.settings.dress_cards()
            self._speak()
            self._page = _page_for(self._query)(self._visitor, self._query)
        except Problem as problem:
            self._trouble = problem.reason

    def _speak(self) -> None:
        browsers = self._hello.languages if self._hello else ()
        words.use_language(self._query.get("lang", ""), self._chosen_language, *browsers)

    def on_language(self, event: Event) -> None:
        """The page is only drawn again, so it stays exactly as it is."""
        if event.value not in words.languages():
            return
        self._chosen_language = event.value
        if not isinstance(self._cover, SettingsDialog):
            self._cover = None
        if "lang" in self._query:
            self._query["lang"] = event.value
        self._speak()
        if self._visitor:
            self._visitor.preferences.choose(LANGUAGE, event.value)

    def on_languages(self, event: Event) -> None:
        self._cover = LanguageMenu()

    def on_pages(self, event: Event) -> None:
        self._cover = PagesMenu(self._section)

    def on_preferences(self, event: Event) -> None:
        if self._visitor:
            self._cover = SettingsDialog(self._visitor.settings)

    def on_term(self, event: Event) -> None:
        """Open the help: at a term's entry, or with no term at the quick reference."""
        rules = self._page.rules_in_force if self._page else built_in(DEFAULT)
        self._cover = HelpDialog(rules, event.value)

    on_glossary = on_term

    def on_uncover(self, event: Event) -> None:
        self._cover = None

    def _admitted(self, token: str) -> Visitor:
        if not re.fullmatch(r"[0-9a-f]{32}", token):
            raise Problem(NO_TOKEN())
        database, learner = Database(self._folder), learner_id(token)
        preferences = Preferences(database, learner)
        return Visitor(
            SavedGames(database, learner),
            Progress(database, learner),
            preferences,
            shipped_course(),
            Shelf(SavedTemplates(database, learner)),
            SavedSheets(database, learner),
            Settings(preferences),
        )

    @property
    def _section(self) -> str:
        return self._query.get("page", "home").lower()

    @property
    def theme(self) -> str:
        return self._visitor.settings["theme"] if self._visitor else super().theme

    def inner(self) -> Component | None:
        return self._cover or self._page

    def render(self) -> Markup:
        page = self._page
        if self._hello is None:
            return render("waiting")
        return render(
            "app",
            page=page,
            navigation=NAVIGATION,
            section=self._section,
            address=urlencode(
                {**page.query, **_only(self._query, "lang")} if page else self._query
            ),
            language_name=words.language_name(words.language()),
            chosen_language=self._chosen_language,
            settings=self._visitor.settings if self._visitor else None,
            trouble=words.say(self._trouble) if self._trouble else "",
            cover=self._cover.render() if self._cover else "",
        )


def _only(query: Mapping[str, str], name: str) -> dict[str, str]:
    return {name: query[name]} if name in query else {}


def _page_for(query: Mapping[str, str]) -> type[Page]:
    name = query.get("page", "home").lower()
    if name not in PAGES:
        raise Problem(NO_SUCH_PAGE(name=name[:80]))
    page: type[Page] = import_module(f"thousand.ui.pages.{name}").page_for(query)
    return page


def app() -> TableWidget:
    return TableWidget(App(), "Thousand")
