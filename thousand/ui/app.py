"""The app: the table of routes, and the component that shows whichever page an address names."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from pathlib import Path
from urllib.parse import urlencode

from markupsafe import Markup

from thousand.classroom.addresses import browsers_address
from thousand.classroom.class_snapshot import ClassSnapshot
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.storage.faults import DatabaseFault
from thousand.teaching.course import BrokenLesson
from thousand.text import words
from thousand.text.phrases import Problem
from thousand.ui.help.dialog import HelpDialog
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, PageGone, PageMoved, Visitor
from thousand.ui.page.error_page import ErrorPage
from thousand.ui.page.header import LanguageMenu, PagesMenu
from thousand.ui.page.hosting import NEEDS_SERVER, Hosting, current_hosting
from thousand.ui.page.link_checks import BadLink, check_link
from thousand.ui.page.link_parsing import parse_link
from thousand.ui.page.route import HOME, Routes
from thousand.ui.page.visitors import current_visitor, identify_visitor
from thousand.ui.settings.panel import SettingsDialog

FEATURES = (
    "course",
    "practice",
    "tables",
    "games",
    "sandbox",
    "compare",
    "rules",
    "scorekeeper",
    "help",
    "settings",
    "characters",
    "decks",
    "classroom",
    "teacher",
)
"""The folders that have pages, in the header's order. Each lists them in its `routes.py`."""
ROUTES: Routes = {
    route.name: route
    for feature in FEATURES
    for route in import_module(f"thousand.ui.{feature}.routes").ROUTES
}
NAVIGATION = {name: route.title for name, route in ROUTES.items() if route.in_header}
"""The header's pages, which stand in a row on a wide screen, and in a menu on a narrow one."""
LANGUAGE = "language"
CLASS = {"page": "class"}


class App(Component):
    """The whole app: it opens the page that an address names, under the header and any dialog.

    It is built before anyone asks for it. The page then says who has come, and for what.
    """

    def __init__(self, folder: Path | None = None, hosting: Hosting | None = None) -> None:
        self._folder, self._hosting = folder, hosting or Hosting()
        self._hello: Event | None = None
        self._visitor: Visitor | None = None
        self._snapshot: ClassSnapshot | None = None
        """The visitor's class, as the page last took it into account."""
        self._teaches = False
        """Whether the visitor is a teacher."""
        self._reported_place: tuple[int, tuple[str, str]] | None = None
        """The member's id, and the place in a lesson that was last reported to their teacher."""
        self._page: Page | None = None
        self._query: dict[str, str] = {}
        self._link_parameters: list[tuple[str, str]] = []
        """The parameters of the latest link, as they were given."""
        self._error_page: ErrorPage | None = None
        self._chosen_language = ""
        self._dialog: Component | None = None
        """A dialog over the page. The page gets no events meanwhile, so no bot moves on."""

    def on_hello(self, event: Event) -> None:
        """Take the page's first message, which says who the visitor is and what they asked for."""
        self._hello = self._hello or event
        browsers_address.set(self._hello.home)
        current_hosting.set(self._hosting)
        self.on_go(event)
        if self._has_missed_news():
            self._call_to_class()

    def _has_missed_news(self) -> bool:
        """Whether a phone has slept through its teacher's call, or through being displaced."""
        if self._snapshot:
            focus = self._snapshot.focus
            is_called = focus.follow or focus.question is not None or bool(focus.tables)
            return is_called and self._section != "class"
        return self._visitor is not None and self._visitor.class_session.device.was_displaced()

    def on_go(self, event: Event) -> None:
        self._dialog = None
        self._open_link(parse_link(event.value, ROUTES))

    def _open(self, query: Mapping[str, str]) -> None:
        self._open_link(query.items())

    def _open_link(self, given: Iterable[tuple[str, str]]) -> None:
        """Open the page for a link's parameters, or the error page if they are refused."""
        if self._hello is None:
            return
        self._link_parameters = list(given)
        self._query = {**_only(self._query, "lang"), **dict(self._link_parameters)}
        self._page = self._error_page = None
        try:
            self._apply_language()
            visitor = self._visitor = self._visitor or identify_visitor(self._folder, self._hello)
            self._chosen_language = visitor.preferences.chosen(LANGUAGE)
            visitor.settings.apply_card_style()
            self._apply_language()
            visitor.class_session.refresh()
            visitor = self._visitor = current_visitor(visitor.class_session, visitor.settings)
            self._snapshot = visitor.class_session.snapshot
            self._teaches = visitor.class_session.device.teacher() is not None
            check_link(self._link_parameters, ROUTES)
            if ROUTES[self._section].needs_server and not self._hosting.has_server:
                raise BadLink(NEEDS_SERVER(), [])
            self._page = ROUTES[self._section].page_for(self._query)(visitor, self._query)
            self._report_place()
        except PageMoved as moved:
            self._open(moved.query)
        except Problem as problem:
            self._page = None
            self._error_page = ErrorPage(problem, dict(self._link_parameters), ROUTES)
        self._query.pop("key", None)

    def handle(self, event: Event) -> None:
        """Pass an event to the page, and then follow any change in the visitor's class.

        Nothing is stored for a member who has been deleted, or has moved to another device.
        """
        self._refresh_class()
        try:
            if event.do == "go" or not self._has_learner_changed():
                super().handle(event)
                self._report_place()
        except PageGone as gone:
            self._page, self._error_page = None, ErrorPage(gone, {}, ROUTES)
        except PageMoved as moved:
            self._open(moved.query)
        finally:
            self._follow_class()

    def pulse(self) -> bool:
        if self._error_page and isinstance(self._error_page.problem, DatabaseFault | BrokenLesson):
            self._open_link(self._link_parameters)
            return True
        self._refresh_class()
        try:
            return self._follow_class() or bool(self._page and self._page.pulse())
        except PageGone as gone:
            self._page, self._error_page = None, ErrorPage(gone, {}, ROUTES)
        except PageMoved as moved:
            self._open(moved.query)
        return True

    def probe(self) -> Callable[[], bool] | None:
        return self._page.probe() if self._page else None

    def _refresh_class(self) -> None:
        if self._visitor and self._snapshot:
            self._visitor.class_session.refresh()

    def _report_place(self) -> None:
        if self._page and (member := self._page.visitor.class_session.member):
            place = member.id, self._page.place
            if place != self._reported_place:
                self._page.visitor.class_session.device.move_to(*self._page.place)
                self._reported_place = place

    def _has_learner_changed(self) -> bool:
        """Whether joining or leaving a class has changed whose work this browser stores."""
        visitor = self._visitor
        return visitor is not None and visitor.class_session.learner != visitor.games.learner

    def _follow_class(self) -> bool:
        """Follow a join, a departure or the teacher's change, and return whether there was one."""
        before, page = self._snapshot, self._page
        snapshot = self._snapshot = self._visitor.class_session.snapshot if self._visitor else None
        if self._has_learner_changed():
            self._open(page.query if page and page.is_teachers else CLASS)
        elif snapshot is None or before is None or snapshot is before:
            return False
        elif snapshot.focus.calls != before.focus.calls:
            self._call_to_class()
        elif page and page.shows_class:
            self._open(page.query)
        if page and self._page and self._page is not page:
            self._page.carry_on_from(page)
        return True

    def _call_to_class(self) -> None:
        """Open the class's page, unless one of the teacher's pages is open."""
        if not (self._page and self._page.is_teachers):
            self._dialog = None
            self._open(CLASS)

    def _apply_language(self) -> None:
        browsers = self._hello.languages if self._hello else ()
        words.use_language(self._query.get("lang", ""), self._chosen_language, *browsers)

    def on_language(self, event: Event) -> None:
        """Switch to another language. The page is only drawn again, so it keeps its state."""
        if event.value not in words.languages():
            return
        self._chosen_language = event.value
        if not isinstance(self._dialog, SettingsDialog):
            self._dialog = None
        if "lang" in self._query:
            self._query["lang"] = event.value
        self._apply_language()
        if self._visitor:
            self._visitor.preferences.choose(LANGUAGE, event.value)

    def on_languages(self, event: Event) -> None:
        self._dialog = LanguageMenu()

    def on_pages(self, event: Event) -> None:
        self._dialog = PagesMenu(NAVIGATION, self._section)

    def on_preferences(self, event: Event) -> None:
        if self._visitor:
            self._dialog = SettingsDialog(self._visitor)

    def on_term(self, event: Event) -> None:
        """Open the help: at a term's entry, or with no term at the quick reference."""
        in_force = self._page.rules_in_force if self._page else built_in(DEFAULT)
        self._dialog = HelpDialog(in_force, event.value)

    on_glossary = on_term

    def on_uncover(self, event: Event) -> None:
        self._dialog = None

    @property
    def _section(self) -> str:
        """The name of the route that is open."""
        return self._query.get("page", HOME)

    @property
    def theme(self) -> str:
        return self._visitor.settings["theme"] if self._visitor else super().theme

    def inner(self) -> Component | None:
        return self._dialog or self._page

    def render(self) -> Markup:
        page = self._page
        if self._hello is None:
            return render("kit/waiting")
        if self._visitor:
            self._visitor.settings.need_large_parts()
        parameters = [pair for pair in self._link_parameters if pair[0] not in ("key", "lang")]
        parameters += _only(self._query, "lang").items()
        return render(
            "page/app",
            page=page,
            navigation=NAVIGATION,
            section=self._section,
            hosting=self._hosting,
            needs_server=words.say(NEEDS_SERVER()),
            in_class=self._snapshot is not None,
            teaches=self._teaches,
            address=urlencode({**page.query, **_only(self._query, "lang")} if page else parameters),
            language_name=words.language_name(words.language()),
            chosen_language=self._chosen_language,
            settings=self._visitor.settings if self._visitor else None,
            error_page=self._error_page.render() if self._error_page else "",
            dialog=self._dialog.render() if self._dialog else "",
        )


def _only(query: Mapping[str, str], name: str) -> dict[str, str]:
    return {name: query[name]} if name in query else {}
