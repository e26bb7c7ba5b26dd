"""How one visitor likes the app to look, sound and move."""

from __future__ import annotations

from thousand import words
from thousand.drawing import skins
from thousand.storage.preferences import Preferences

CHOICES = {
    "speed": ("normal", "slow", "fast", "instant"),
    "forced": ("ask", "play"),
    "curtain": ("on", "off"),
    "talk": ("on", "off"),
    "sounds": ("off", "on"),
    "theme": ("system", "light", "dark"),
    "skin": tuple(skins.shipped_skins()),
    "letters": tuple(words.LETTERS),
}
"""The first of each is the default. Both names and values are stored."""


class Settings:
    """They are read once, since every drawing needs them."""

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self._chosen = preferences.all()

    def __getitem__(self, name: str) -> str:
        chosen = self._chosen.get(name, "")
        return chosen if chosen in CHOICES[name] else CHOICES[name][0]

    def choose(self, name: str, value: str) -> None:
        """What is not on offer is ignored."""
        if value in CHOICES.get(name, ()):
            self.preferences.choose(name, value)
            self._chosen[name] = value
            self.dress_cards()

    def dress_cards(self) -> None:
        """Like the language, the skin and the letters belong to the whole process."""
        skins.use(self["skin"])
        words.use_letters(self["letters"])
