"""The controls for a visitor's settings: on a page of their own, or in a dialog over any other."""

from __future__ import annotations

from markupsafe import Markup

from thousand.drawing.skins import shipped_skins
from thousand.engine.notation import parse_cards
from thousand.text import words
from thousand.text.phrases import N_
from thousand.ui.characters.generating import Generator
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.table.pace import PAUSES

SAMPLE = parse_cards("AH 10D KC QS JD")
THEMES = {"system": N_("Like the device"), "light": N_("Light"), "dark": N_("Dark")}
SPEEDS = {
    "slow": N_("Slow"),
    "normal": N_("Medium"),
    "fast": N_("Fast"),
    "instant": N_("Instant"),
}
SWITCHES = {
    "forced": (
        ("ask", "play"),
        N_("Play forced moves"),
        N_("When you have only one legal move, it is made for you."),
    ),
    "curtain": (
        ("off", "on"),
        N_("Curtain between turns"),
        N_("Hides the cards while a shared device is passed on."),
    ),
    "talk": (("off", "on"), N_("Table talk"), N_("The bots remark on the game now and then.")),
    "sounds": (("off", "on"), N_("Sounds"), N_("Quiet sounds for cards, bids and marriages.")),
    "music": (("off", "on"), N_("Music"), N_("A quiet waltz.")),
}
"""For each setting that is a switch: its values for off and on, a title, and what it does."""


class SettingsPanel(Component):
    """The controls for all the settings. The app itself handles the buttons for languages."""

    template = "settings/panel"

    def __init__(self, visitor: Visitor) -> None:
        self._settings, self._generator = visitor.settings, Generator(visitor)

    def on_prefer(self, event: Event) -> None:
        name, _space, value = event.value.partition(" ")
        self._settings.choose(name, value)

    def render(self) -> Markup:
        own_decks = self._settings.deck_names()
        if decks := self._settings.decks:
            for key in own_decks:
                decks.need(key)
        return render(
            self.template,
            settings=self._settings,
            languages={code: words.language_name(code) for code in words.languages()},
            language=words.language(),
            skins={name: words.translate(skin.title) for name, skin in shipped_skins().items()}
            | own_decks,
            chat=self._generator.status(),
            letters=words.LETTERS,
            sample=SAMPLE,
            themes=THEMES,
            speeds=SPEEDS,
            beat=PAUSES[self._settings["speed"]].beat,
            switches=SWITCHES,
        )


class SettingsDialog(SettingsPanel):
    """The settings panel in a dialog."""

    template = "settings/dialog"
