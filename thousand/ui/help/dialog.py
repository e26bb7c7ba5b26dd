"""The help, over a page that stays as it was."""

from __future__ import annotations

from markupsafe import Markup

from thousand.rules import Rules
from thousand.ui.help.panel import REFERENCE, WORDS, HelpPanel
from thousand.ui.kit.component import Component
from thousand.ui.kit.markup import render


class HelpDialog(Component):
    """The help in a dialog, open at a term's entry or else at the quick reference."""

    def __init__(self, rules: Rules, term: str = "") -> None:
        self._panel = HelpPanel(rules, WORDS if term else REFERENCE, term=term)

    def inner(self) -> HelpPanel:
        return self._panel

    def render(self) -> Markup:
        return render("help/dialog", panel=self._panel.render())
