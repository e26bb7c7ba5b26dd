"""What the views of the rules editor have in common."""

from __future__ import annotations

from collections.abc import Mapping
from urllib.parse import urlencode

from thousand.text.phrases import Reason
from thousand.text.words import _
from thousand.ui.kit.component import Event
from thousand.ui.page.base import Page, Visitor


def address(**query: str) -> str:
    given = {name: value for name, value in {"page": "rules", **query}.items() if value}
    return "?" + urlencode(given, safe=",~")


class EditorView(Page):
    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self.library = visitor.library
        self.news: Reason | None = None
        """What has just been done. It is shown until the next press."""
        self.leaves_for: dict[str, str] | None = None
        """The address of the view that is to take its place. That gets the news."""

    @property
    def title(self) -> str:
        return _("Rules")

    def handle(self, event: Event) -> None:
        if event.do not in ("poll", "redraw"):
            self.news = None
        super().handle(event)

    def leave(self, news: Reason, **query: str) -> None:
        self.news, self.leaves_for = news, {"page": "rules", **query}

    def on_star(self, event: Event) -> None:
        self.library.star(event.value, on=True)

    def on_unstar(self, event: Event) -> None:
        self.library.star(event.value, on=False)
