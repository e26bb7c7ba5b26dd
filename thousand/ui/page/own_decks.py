"""The decks that one browser has imported, and sending one's pictures to the page."""

from __future__ import annotations

from functools import partial
from typing import Any

from markupsafe import Markup

from thousand.drawing.skins import PICTURES
from thousand.storage.database import Database
from thousand.storage.named_documents import NamedDocuments
from thousand.storage.schema import decks
from thousand.ui.kit import large_parts
from thousand.ui.kit.markup import render

MOST_DECKS = 6


class OwnDecks:
    """Imported decks by key, such as `deck-7`, which is also the name of their skin."""

    def __init__(self, database: Database, device: str) -> None:
        self._stored = NamedDocuments(database, decks, device, MOST_DECKS)

    def names(self) -> dict[str, str]:
        return {f"{PICTURES}{number}": name for number, name in self._stored.names().items()}

    def add(self, name: str, content: dict[str, Any]) -> str:
        return f"{PICTURES}{self._stored.add(name, content)}"

    def remove(self, key: str) -> None:
        self._stored.remove(int(key.removeprefix(PICTURES)))

    def need(self, key: str) -> None:
        """Say that what is being drawn shows this deck."""
        large_parts.need(key, partial(self._html, key))

    def _html(self, key: str) -> Markup:
        deck = self._stored.load(int(key.removeprefix(PICTURES)))
        return render("page/own_deck", key=key, **deck) if deck else Markup()
