"""The shelf: every rule set, and the ways to get a new one."""

from __future__ import annotations

from markupsafe import Markup

from thousand.phrases import Phrase, Problem
from thousand.ui.component import MOST_FILE_BYTES, Event
from thousand.ui.editor.view import View, address
from thousand.ui.markup import render
from thousand.ui.transfer import NOT_IMPORTED, Upload
from thousand.words import say

IMPORTED = Phrase("rules-imported", "The rules in the file are now among your own.")


class ShelfView(View):
    def on_import(self, event: Event) -> None:
        try:
            kept = Upload(event).parsed(self.shelf.take_in)
        except Problem as problem:
            self.news = NOT_IMPORTED(cause=problem.reason)
        else:
            self.leave(IMPORTED(), rules=kept.key)

    def render(self) -> Markup:
        return render(
            "editor_shelf",
            sets=self.shelf.all(),
            address=address,
            news=say(self.news) if self.news else "",
            refused=self.news and self.news.phrase is NOT_IMPORTED,
            most_bytes=MOST_FILE_BYTES,
        )
