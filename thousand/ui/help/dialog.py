"""The help, over a page that stays as it was."""

from __future__ import annotations

from markupsafe import Markup

from thousand.rules import Rules
from thousand.ui.help.panel import REFERENCE, WORDS, HelpPanel
from thousand.ui.kit.component import Component
from thousand.ui.kit.markup import render


class HelpDialog(Component):
    def __init__(self, rules: Rules, term: str = "") -> None:
        self._panel = HelpPanel(rules, WORDS if term else REFERENCE, term=term)

    def inner(self) -> HelpPanel:
        return self._panel

    def render(self) -> Markup:
        return render("help/dialog", panel=self._panel.render())
