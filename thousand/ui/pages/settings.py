"""The settings as a page."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.ui.markup import render
from thousand.ui.pages.page import Page, Visitor
from thousand.ui.settings_panel import SettingsPanel
from thousand.words import _


class SettingsPage(Page):
    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._panel = SettingsPanel(visitor.settings)

    @property
    def title(self) -> str:
        return _("Settings")

    def inner(self) -> SettingsPanel:
        return self._panel

    def render(self) -> Markup:
        return render("settings_page", panel=self._panel.render())


def page_for(query: Mapping[str, str]) -> type[Page]:
    return SettingsPage
