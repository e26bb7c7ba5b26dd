"""The settings as a page."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.text.words import _
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, Visitor
from thousand.ui.settings.panel import SettingsPanel


class SettingsPage(Page):
    """The settings panel on a page of its own."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._panel = SettingsPanel(visitor)

    @property
    def title(self) -> str:
        return _("Settings")

    def inner(self) -> SettingsPanel:
        return self._panel

    def render(self) -> Markup:
        return render("settings/page", panel=self._panel.render())


def page_for(query: Mapping[str, str]) -> type[Page]:
    return SettingsPage
