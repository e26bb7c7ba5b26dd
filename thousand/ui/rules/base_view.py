"""What the views of the rules editor have in common."""

from __future__ import annotations

from collections.abc import Mapping
from urllib.parse import urlencode

from thousand.text.phrases import Reason
from thousand.text.words import _
from thousand.ui.kit.component import Event
from thousand.ui.page.base import Page, Visitor


def address(**query: str) -> str:
    """An address in the rules editor, without the parameters that are empty."""
    given = {name: value for name, value in {"page": "rules", **query}.items() if value}
    return "?" + urlencode(given, safe=",~")


class EditorView(Page):
    """One view of the rules editor, which can show a message and hand over to another view."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self.library = visitor.library
        self.notice: Reason | None = None
        """What has just been done. It is shown until the next press."""
        self.next_query: dict[str, str] | None = None
        """The address of the view that is to take its place, and to show its `notice`."""

    @property
    def title(self) -> str:
        return _("Rules")

    def handle(self, event: Event) -> None:
        if event.do not in ("poll", "redraw"):
            self.notice = None
        super().handle(event)

    def leave(self, notice: Reason, **query: str) -> None:
        """Hand over to the view at `query`, which shows the `notice`."""
        self.notice, self.next_query = notice, {"page": "rules", **query}

    def on_star(self, event: Event) -> None:
        self.library.star(event.value, on=True)

    def on_unstar(self, event: Event) -> None:
        self.library.star(event.value, on=False)
