"""The list of characters, with import from a file; or with `character`, one of them."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.characters import files
from thousand.text import words
from thousand.text.phrases import Problem, Reason
from thousand.text.words import _
from thousand.ui.characters.character_page import CharacterPage, moved_to
from thousand.ui.characters.library import CharacterLibrary
from thousand.ui.kit.component import MOST_FILE_BYTES, Event
from thousand.ui.kit.file_transfer import NOT_IMPORTED, Upload
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, Visitor


class CharacterListPage(Page):
    """The built-in characters and the visitor's own."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._library = CharacterLibrary(visitor)
        self._refusal: Reason | None = None

    @property
    def title(self) -> str:
        return _("Characters")

    def on_import(self, event: Event) -> None:
        try:
            key = self._library.add(Upload(event).parsed(files.read))
        except Problem as problem:
            self._refusal = NOT_IMPORTED(cause=problem.reason)
        else:
            raise moved_to(key)

    def render(self) -> Markup:
        return render(
            "characters/list",
            profiles=self._library.all(),
            most=MOST_FILE_BYTES,
            refusal=words.say(self._refusal) if self._refusal else "",
        )


def page_for(query: Mapping[str, str]) -> type[Page]:
    return CharacterPage if "character" in query else CharacterListPage
