"""The glossary as a page, whose address follows what is shown."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.rules import Rules
from thousand.text import words
from thousand.text.words import _
from thousand.ui.help.panel import REFERENCE, TABS, WORDS, HelpPanel
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import layer_markers, render
from thousand.ui.page.base import Page, Visitor


class GlossaryPage(Page):
    """The help on a page of its own, for the rules in the address."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._rules = visitor.rules_named(query.get("rules")).rules
        term, tab = query.get("term", ""), query.get("tab", "")
        self._panel = HelpPanel(
            self._rules, tab if tab in TABS else _usual_tab(query), query.get("q", ""), term
        )

    @property
    def title(self) -> str:
        term = self._panel.term
        return term.name(words.language()) if term else _("Glossary")

    @property
    def rules_in_force(self) -> Rules:
        return self._rules

    def inner(self) -> HelpPanel:
        return self._panel

    def handle(self, event: Event) -> None:
        super().handle(event)
        panel = self._panel
        shown = {"q": panel.typed, "term": panel.term.id if panel.term else "", "tab": ""}
        self.query = {name: value for name, value in (self.query | shown).items() if value}
        if panel.tab != _usual_tab(self.query):
            self.query["tab"] = panel.tab

    def render(self) -> Markup:
        page = render("help/page", panel=self._panel.render())
        return page + layer_markers("leave_entry") if self._panel.term else page


def _usual_tab(query: Mapping[str, str]) -> str:
    """The tab for a link that names none: the quick reference if it names only some rules."""
    return REFERENCE if "rules" in query and not {"q", "term"} & query.keys() else WORDS


def page_for(query: Mapping[str, str]) -> type[Page]:
    return GlossaryPage
