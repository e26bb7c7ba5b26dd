"""The app: one widget in one kernel, which shows whichever page the address names."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from importlib import import_module
from pathlib import Path
from urllib.parse import urlencode

from markupsafe import Markup

from thousand import words
from thousand.classroom.room import Room
from thousand.phrases import Problem
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.storage.faults import DatabaseFault
from thousand.ui import links
from thousand.ui.admission import admitted, visitor_at
from thousand.ui.component import Component, Event
from thousand.ui.header import NAVIGATION, LanguageMenu, PagesMenu
from thousand.ui.help.dialog import HelpDialog
from thousand.ui.markup import render
from thousand.ui.pages.page import Page, PageGone, PageMaker, PageMoved, Visitor
from thousand.ui.settings_panel import SettingsDialog
from thousand.ui.trouble import TroublePage
from thousand.ui.widget import TableWidget

PAGES = {name: name for name in links.PARAMETERS} | {"class": "classroom"}
"""Each has a module of `ui.pages` with a `page_for(query)`, imported when it is first opened."""
LANGUAGE = "language"
CLASS = {"page": "class"}


class App(Component):
    """It is built before anyone asks for it. The page then says who has come, and for what."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._hello: Event | None = None
        self._visitor: Visitor | None = None
        self._room: Room | None = None
        """The visitor's class, as the page last took it into account."""
        self._teaches = False
        self._told: tuple[int, tuple[str, str]] | None = None
        """The member, and the place in a lesson that their teacher was last told."""
        self._page: Page | None = None
        self._query: dict[str, str] = {}
        self._asked: list[tuple[str, str]] = []
        self._trouble: TroublePage | None = None
        self._chosen_language = ""
        self._cover: Component | None = None
        """A dialog over the page. The page gets no events meanwhile, so no bot moves on."""

    def on_hello(self, event: Event) -> None:
        self._hello = self._hello or event
        self.on_go(event)
        # A phone that slept through the teacher's call must not miss what the room is doing.
        focus = self._room.focus if self._room else None
        if (
            focus and (focus.follow or focus.question is not None) and self._section != "class"
        ) or (self._visitor and not self._room and self._visitor.entrance.device.was_displaced()):
            self._call_to_class()

    def on_go(self, event: Event) -> None:
        self._cover = None
        self._follow(links.parameters(event.value))

    def _open(self, query: Mapping[str, str]) -> None:
        self._follow(query.items())

    def _follow(self, given: Iterable[tuple[str, str]]) -> None:
        if self._hello is None:
            return
        self._asked = list(given)
        self._query = {**_only(self._query, "lang"), **dict(self._asked)}
        self._page = self._trouble = None
        try:
            self._speak()
            visitor = self._visitor = self._visitor or admitted(self._folder, self._hello)
            self._chosen_language = visitor.preferences.chosen(LANGUAGE)
            visitor.settings.dress_cards()
            self._speak()
            visitor.entrance.look()
            visitor = self._visitor = visitor_at(visitor.entrance, visitor.settings)
            self._room = visitor.entrance.room
            self._teaches = visitor.entrance.device.teacher() is not None
            links.check(self._asked)
            self._page = _page_for(self._query)(visitor, self._query)
            self._tell_place()
        except Problem as problem:
            self._page, self._trouble = None, TroublePage(problem, dict(self._asked))
        self._query.pop("key", None)

    def handle(self, event: Event) -> None:
        """Nothing is stored for a member who has been deleted, or has moved to another device."""
        self._look_at_class()
        try:
            if event.do == "go" or not self._is_someone_else():
                super().handle(event)
                self._tell_place()
        except PageGone as gone:
            self._page, self._trouble = None, TroublePage(gone, {})
        except PageMoved as moved:
            self._open(moved.query)
        finally:
            self._follow_class()

    def pulse(self) -> bool:
        if self._trouble and isinstance(self._trouble.problem, DatabaseFault):
            self._follow(self._asked)
            return True
        self._look_at_class()
        try:
            return self._follow_class() or bool(self._page and self._page.pulse())
        except PageGone as gone:
            self._page, self._trouble = None, TroublePage(gone, {})
            return True

    def _look_at_class(self) -> None:
        if self._visitor and self._room:
            self._visitor.entrance.look()

    def _tell_place(self) -> None:
        if self._page and (member := self._page.visitor.entrance.member):
            told = member.id, self._page.place
            if told != self._told:
                self._page.visitor.entrance.device.move_to(*self._page.place)
                self._told = told

    def _is_someone_else(self) -> bool:
        visitor = self._visitor
        return visitor is not None and visitor.entrance.learner != visitor.games.learner

    def _follow_class(self) -> bool:
        """Whether joining, leaving or the teacher has changed what is shown."""
        before, page = self._room, self._page
        room = self._room = self._visitor.entrance.room if self._visitor else None
        if self._is_someone_else():
            self._open(page.query if page and page.is_teachers else CLASS)
        elif room is None or before is None or room is before:
            return False
        elif room.focus.calls != before.focus.calls:
            self._call_to_class()
        elif page and page.shows_class:
            self._open(page.query)
        if page and self._page and self._page is not page:
            self._page.carry_on_from(page)
        return True

    def _call_to_class(self) -> None:
        if not (self._page and self._page.is_teachers):
            self._cover = None
            self._open(CLASS)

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

    @property
    def _section(self) -> str:
        return self._query.get("page", "home")

    @property
    def theme(self) -> str:
        return self._visitor.settings["theme"] if self._visitor else super().theme

    def inner(self) -> Component | None:
        return self._cover or self._page

    def render(self) -> Markup:
        page = self._page
        if self._hello is None:
            return render("waiting")
        asked = [pair for pair in self._asked if pair[0] not in ("key", "lang")]
        asked += _only(self._query, "lang").items()
        return render(
            "app",
            page=page,
            navigation=NAVIGATION,
            section=self._section,
            in_class=self._room is not None,
            teaches=self._teaches,
            address=urlencode({**page.query, **_only(self._query, "lang")} if page else asked),
            language_name=words.language_name(words.language()),
            chosen_language=self._chosen_language,
            settings=self._visitor.settings if self._visitor else None,
            trouble=self._trouble.render() if self._trouble else "",
            cover=self._cover.render() if self._cover else "",
        )


def _only(query: Mapping[str, str], name: str) -> dict[str, str]:
    return {name: query[name]} if name in query else {}


def _page_for(query: Mapping[str, str]) -> PageMaker:
    module = import_module(f"thousand.ui.pages.{PAGES[query.get('page', 'home')]}")
    page: PageMaker = module.page_for(query)
    return page


def app() -> TableWidget:
    return TableWidget(App(), "Thousand")
