"""The library: every rule set, and the ways to get a new one."""

from __future__ import annotations

from markupsafe import Markup

from thousand.text.phrases import Phrase, Problem
from thousand.text.words import say
from thousand.ui.kit.component import MOST_FILE_BYTES, Event
from thousand.ui.kit.file_transfer import NOT_IMPORTED, Upload
from thousand.ui.kit.markup import render
from thousand.ui.rules.base_view import EditorView, address

IMPORTED = Phrase("rules-imported", "The rules in the file are now among your own.")


class LibraryView(EditorView):
    """The list of the built-in rule sets and the visitor's own, with import from a file."""

    def on_import(self, event: Event) -> None:
        try:
            imported = Upload(event).parsed(self.library.import_template)
        except Problem as problem:
            self.notice = NOT_IMPORTED(cause=problem.reason)
        else:
            self.leave(IMPORTED(), rules=imported.key)

    def render(self) -> Markup:
        return render(
            "rules/library",
            sets=self.library.all(),
            address=address,
            notice=say(self.notice) if self.notice else "",
            refused=self.notice and self.notice.phrase is NOT_IMPORTED,
            most_bytes=MOST_FILE_BYTES,
        )
