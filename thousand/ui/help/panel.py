"""The search box, the terms and the quick reference."""

from __future__ import annotations

from itertools import count

from markupsafe import Markup

from thousand.engine.cards import Suit
from thousand.glossary import Term, shipped_glossary
from thousand.glossary.search import MOST_LETTERS, search
from thousand.rules import Rules
from thousand.text import words
from thousand.text.phrases import N_
from thousand.ui.help import reference
from thousand.ui.help.entries import entry_for, word_lists
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render

WORDS, REFERENCE = "words", "reference"
TABS = {REFERENCE: N_("Quick reference"), WORDS: N_("Words")}

_numbers = count()


class HelpPanel(Component):
    """The help's two tabs, which the glossary page and the dialog both show."""

    def __init__(self, rules: Rules, tab: str = WORDS, typed: str = "", term: str = "") -> None:
        self._rules, self._glossary = rules, shipped_glossary()
        self._key = f"tk-help-{next(_numbers)}"
        """This panel's own key, since the page keeps what was typed in a search box it knows."""
        self.tab, self.typed = tab, typed[:MOST_LETTERS]
        self.term = self._glossary.term(term) if term else None
        self._left = ""
        """The term whose entry has just been closed, which gets the focus back."""

    def on_search(self, event: Event) -> None:
        self._show(WORDS)
        self.typed = event.value[:MOST_LETTERS]

    def on_look_up(self, event: Event) -> None:
        """Open the best match."""
        self.on_search(event)
        if found := search(self._glossary.terms.values(), self.typed, self._rules):
            self.term = found[0].term

    def on_entry(self, event: Event) -> None:
        self._show(WORDS, self._glossary.term(event.value))

    def on_leave_entry(self, event: Event) -> None:
        self._left, self.term = self.term.id if self.term else "", None

    def on_help_tab(self, event: Event) -> None:
        if event.value in TABS:
            self._show(event.value)

    def _show(self, tab: str, term: Term | None = None) -> None:
        self.tab, self.term, self._left = tab, term, ""

    def render(self) -> Markup:
        return render(
            "help/panel",
            key=self._key,
            tabs=TABS,
            tab=self.tab,
            typed=self.typed,
            most_letters=MOST_LETTERS,
            body=self._reference() if self.tab == REFERENCE else self._entry() or self._list(),
        )

    def _reference(self) -> Markup:
        rules = self._rules
        return render(
            "help/reference",
            rules=rules,
            title=words.rules_title(rules),
            sections=reference.sections(rules),
            suits=list(Suit),
        )

    def _list(self) -> Markup:
        terms = self._glossary.terms.values()
        return render(
            "help/terms",
            language=words.language(),
            rules=self._rules,
            lists=word_lists(self._glossary, self._rules),
            found=search(terms, self.typed, self._rules) if self.typed.strip() else None,
            left=self._left,
        )

    def _entry(self) -> Markup | None:
        if (term := self.term) is None:
            return None
        return render(
            "help/entry",
            term=term,
            language=words.language(),
            language_name=words.language_name,
            entry=entry_for(term, self._glossary, self._rules),
            searching=bool(self.typed.strip()),
        )
