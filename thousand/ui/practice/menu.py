"""The table's menu: its settings, and the links that leave the game."""

from __future__ import annotations

from markupsafe import Markup

from thousand.practice.game import GameInProgress
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.user_settings import UserSettings
from thousand.ui.settings.panel import SPEEDS, SWITCHES

_PANES = ("open", "sandbox", "abandon")


class TableMenu:
    """The menu's dialog. `pane` names what it shows, and is empty while it is closed."""

    def __init__(self, practice: GameInProgress, settings: UserSettings) -> None:
        self._practice, self._settings = practice, settings
        self.pane = ""
        self.offers_talk = False

    def show(self, event: Event) -> None:
        self.pane = event.value if event.value in _PANES else ""

    def render(self) -> Markup:
        if not self.pane:
            return Markup()
        practice = self._practice
        is_over = practice.game.turn is None
        # Its address holds every card. Nobody may ask for another person's in mid-deal.
        may_ask = not is_over and not practice.is_shared
        return render(
            "practice/table_menu",
            pane=self.pane,
            practice=practice,
            settings=self._settings,
            speeds=SPEEDS,
            switches=SWITCHES,
            may_ask=may_ask,
            offers_talk=self.offers_talk,
            sandbox=self._sandbox() if is_over or (may_ask and self.pane == "sandbox") else "",
        )

    def _sandbox(self) -> str:
        from thousand.ui.table.sandbox_links import address

        return address(self._practice.game, self._practice.seat)
