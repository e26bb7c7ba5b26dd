"""Importing a deck, seeing all its cards, choosing it and deleting it."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.decks.example import EXAMPLE
from thousand.decks.pack import read_pack
from thousand.drawing import skins
from thousand.engine.cards import DECK
from thousand.parsing.files import MEGABYTE
from thousand.text import words
from thousand.text.phrases import Problem, Reason
from thousand.text.words import _
from thousand.ui.kit.component import MOST_FILE_BYTES, Event
from thousand.ui.kit.file_transfer import NOT_IMPORTED, Download, Upload
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, Visitor


class DecksPage(Page):
    """The visitor's own decks. A new one is shown, and is not used until it is chosen."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        assert visitor.settings.decks is not None
        self._decks, self._settings = visitor.settings.decks, visitor.settings
        self._refusal: Reason | None = None
        self._download: Download | None = None
        self._asking = ""
        """The deck whose deletion is waiting to be confirmed."""

    @property
    def title(self) -> str:
        return _("Your own decks")

    def handle(self, event: Event) -> None:
        self._refusal = self._download = None
        super().handle(event)

    def on_import(self, event: Event) -> None:
        upload = Upload(event)
        try:
            deck = read_pack(upload.read_bytes())
            self._decks.add(deck.name, deck.model_dump())
        except Problem as problem:
            self._refusal = NOT_IMPORTED(cause=problem.at(upload.name).reason)

    def on_example(self, event: Event) -> None:
        self._download = Download("thousand-deck.zip", EXAMPLE.read_bytes(), "application/zip")

    def on_use(self, event: Event) -> None:
        self._settings.choose("skin", event.value)

    def on_ask(self, event: Event) -> None:
        self._asking = event.value

    def on_delete(self, event: Event) -> None:
        if event.value == self._asking and event.value in self._decks.names():
            if self._settings["skin"] == event.value:
                self._settings.choose("skin", skins.DEFAULT)
            self._decks.remove(event.value)

    def render(self) -> Markup:
        decks = dict(reversed(self._decks.names().items()))
        for key in decks:
            self._decks.need(key)
        return render(
            "decks/page",
            decks=decks,
            in_use=self._settings["skin"],
            cards=DECK,
            asking=self._asking,
            most=MOST_FILE_BYTES,
            megabytes=MOST_FILE_BYTES // MEGABYTE,
            download=self._download,
            refusal=words.say(self._refusal) if self._refusal else "",
        )


def page_for(query: Mapping[str, str]) -> type[Page]:
    return DecksPage
