"""How one visitor likes the app to look, sound and move."""

from __future__ import annotations

from thousand.drawing import skins
from thousand.storage.preferences import Preferences
from thousand.text import words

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
"""Each setting's values, with its default first. Both names and values are stored."""


class UserSettings:
    """A visitor's settings by name. They are read once, since every drawing needs them."""

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self._chosen = preferences.all()

    def __getitem__(self, name: str) -> str:
        chosen = self._chosen.get(name, "")
        return chosen if chosen in CHOICES[name] else CHOICES[name][0]

    def choose(self, name: str, value: str) -> None:
        """Store a setting's new value. A name or a value that is not in `CHOICES` is ignored."""
        if value in CHOICES.get(name, ()):
            self.preferences.choose(name, value)
            self._chosen[name] = value
            self.apply_card_style()

    def apply_card_style(self) -> None:
        """Make the chosen skin and card letters the session's."""
        skins.use(self["skin"])
        words.use_letters(self["letters"])
