"""The list of saved games, to rename, delete, export and import."""

from __future__ import annotations

import re
from collections.abc import Mapping
from datetime import date

from markupsafe import Markup

from thousand.practice import game_file
from thousand.storage.games import GameListing
from thousand.text import words
from thousand.text.phrases import Phrase, Problem, Reason
from thousand.text.words import _
from thousand.ui.games.report_page import GameReportPage
from thousand.ui.kit.component import MOST_FILE_BYTES, Event
from thousand.ui.kit.file_transfer import NOT_IMPORTED, Download, Upload
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, Visitor

AT_A_TIME = 30

IMPORTED = Phrase("game-imported", "The game has been added. It is the first in the list.")
LONG_TITLE = Phrase("long-title", "That name is too long. Its length must be at most {most}.")


class GamesPage(Page):
    """The visitor's saved games, with a dialog to manage each."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._most = AT_A_TIME
        self._open: GameListing | None = None
        """The game whose dialog is open."""
        self._confirming_delete = False
        self._download: Download | None = None
        self._outcome: Reason | None = None
        self._imports = 0
        self._load_list()

    def _load_list(self) -> None:
        self._listed = self.visitor.games.all(self._most + 1)

    @property
    def title(self) -> str:
        return _("Saved games")

    def on_more(self, event: Event) -> None:
        self._most += AT_A_TIME
        self._load_list()

    def on_manage(self, event: Event) -> None:
        """Open the dialog of the game whose id is the value. Any other value closes it."""
        self._open = next((each for each in self._listed if str(each.id) == event.value), None)
        self._confirming_delete, self._download, self._outcome = False, None, None

    def on_rename(self, event: Event) -> None:
        title = " ".join(event.value.split())
        if len(title) > game_file.LONGEST_TITLE:
            self._outcome = LONG_TITLE(most=game_file.LONGEST_TITLE)
        elif self._open:
            self.visitor.games.rename(self._open.id, title)
            self._open = self._outcome = self._download = None
            self._load_list()

    def on_doom(self, event: Event) -> None:
        """Ask whether to delete the game or, with the value `no`, withdraw the question."""
        self._confirming_delete, self._download = event.value != "no", None

    def on_delete(self, event: Event) -> None:
        if self._open and self._confirming_delete:
            self.visitor.games.delete(self._open.id)
            self._open = self._outcome = None
            self._load_list()

    def on_export(self, event: Event) -> None:
        if self._open is None:
            return
        try:
            saved = self.visitor.games.load(self._open.id)
        except Problem as problem:
            self._outcome = problem.reason
            return
        stem = "-".join(re.findall(r"\w+", saved.title)) or date.fromtimestamp(self._open.updated)
        self._download = Download(f"thousand-game-{stem}.json", game_file.to_json(saved))

    def on_import(self, event: Event) -> None:
        self._open, self._imports = None, self._imports + 1
        try:
            game, seating, title, claims = Upload(event).parsed(game_file.read)
            self.visitor.games.add(game, seating, title=title, claims=claims)
        except Problem as problem:
            self._outcome = NOT_IMPORTED(cause=problem.reason)
        else:
            self._outcome = IMPORTED()
            self._load_list()

    def render(self) -> Markup:
        outcome = self._outcome
        return render(
            "games/list",
            games=self._listed[: self._most],
            more=len(self._listed) > self._most,
            open=self._open,
            confirming_delete=self._confirming_delete,
            download=self._download,
            message=words.say(outcome) if outcome else "",
            refused=outcome and outcome.phrase is not IMPORTED,
            imports=self._imports,
            longest=game_file.LONGEST_TITLE,
            most_bytes=MOST_FILE_BYTES,
            rules_title=words.rules_title,
            day=_day,
        )


def _day(moment: float) -> str:
    return date.fromtimestamp(moment).isoformat()


def page_for(query: Mapping[str, str]) -> type[Page]:
    return GameReportPage if "game" in query else GamesPage
