"""What can be done with a rule set as a whole: copy, rename, share, export, reset and delete."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping

from thousand.rules import Rules
from thousand.text.phrases import Phrase, Problem, Reason
from thousand.ui.kit.component import Event
from thousand.ui.kit.file_transfer import Download
from thousand.ui.page.base import Visitor
from thousand.ui.rules.base_view import EditorView

COPIED = Phrase("rules-copied", "This is your own copy. Change whatever you like.")
DELETED = Phrase("rules-deleted", "“{name}” has been deleted.")
RESET = Phrase("rules-reset", "Every setting is back to that of the base.")

_DIALOGS_OF_OWN = ("rename", "reset", "delete")


class RuleSetActions(EditorView):
    """The part of a rule set's view that handles the actions on the whole set."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self.set = self.library.find(query["rules"])
        self.dialog = ""
        self.typed_name = ""
        self.refusal: Reason | None = None
        self.download: Download | None = None

    @property
    def rules_in_force(self) -> Rules:
        return self.set.rules

    def on_dialog(self, event: Event) -> None:
        """Open the dialog that the value names. Any other value closes the one that is open."""
        allowed = ("share", *(_DIALOGS_OF_OWN if self.set.is_own else ()))
        self.dialog = event.value if event.value in allowed else ""
        self.typed_name, self.refusal = self.set.title, None

    def on_copy(self, event: Event) -> None:
        """Copy the rule set, and open the copy.

        The value is the key that was on the screen, so that a double tap makes one copy.
        """
        if event.value == self.set.key:
            copy = self.library.copy(self.library.find(self.set.key))
            place = {n: self.query[n] for n in ("group", "setting", "q") if n in self.query}
            self.leave(COPIED(), rules=copy.key, **place)

    def on_rename(self, event: Event) -> None:
        try:
            self.set, self.dialog = self.library.rename(self.set.key, event.value), ""
        except Problem as problem:
            self.typed_name, self.refusal = event.value, problem.reason

    def on_export(self, event: Event) -> None:
        content = self.set.content()
        stem = re.sub(r"\W+", "-", self.set.rules.name.lower()).strip("-")[:60] or "rules"
        text = json.dumps(content, ensure_ascii=False, indent=2) + "\n"
        self.download = Download(f"thousand-{stem}.json", text)

    def on_reset(self, event: Event) -> None:
        if self.dialog == "reset":
            self.library.reset(self.set.key)
            self.leave(RESET(), rules=self.set.key)

    def on_delete(self, event: Event) -> None:
        if self.dialog == "delete":
            self.library.delete(self.set.key)
            self.leave(DELETED(name=self.set.title))
