"""How one visitor likes the app to look, sound and move."""

from __future__ import annotations

from markupsafe import Markup

from thousand.drawing import skins
from thousand.storage.preferences import Preferences
from thousand.text import words
from thousand.ui.kit import large_parts
from thousand.ui.page.own_decks import OwnDecks

CHOICES = {
    "speed": ("normal", "slow", "fast", "instant"),
    "forced": ("ask", "play"),
    "curtain": ("on", "off"),
    "talk": ("on", "off"),
    "generated": ("on", "off"),
    "sounds": ("off", "on"),
    "music": ("off", "on"),
    "theme": ("system", "light", "dark"),
    "skin": tuple(skins.shipped_skins()),
    "letters": tuple(words.LETTERS),
}
"""Each setting's values, with its default first. Both names and values are stored."""


def _music() -> Markup:
    from thousand.ui.page.music import score_html

    return score_html()


class UserSettings:
    """A visitor's settings by name. They are read once, since every drawing needs them."""

    def __init__(self, preferences: Preferences, decks: OwnDecks | None = None) -> None:
        self.preferences, self.decks = preferences, decks
        self._chosen = preferences.all()

    def __getitem__(self, name: str) -> str:
        chosen = self._chosen.get(name, "")
        is_own_deck = name == "skin" and skins.is_pictures(chosen)
        return chosen if chosen in CHOICES[name] or is_own_deck else CHOICES[name][0]

    def choose(self, name: str, value: str) -> None:
        """Store a setting's new value. One that is not in `CHOICES`, or an own deck, is ignored."""
        if value in CHOICES.get(name, ()) or (name == "skin" and value in self.deck_names()):
            self.preferences.choose(name, value)
            self._chosen[name] = value
            self.apply_card_style()

    def deck_names(self) -> dict[str, str]:
        return self.decks.names() if self.decks else {}

    def need_large_parts(self) -> None:
        """Have the page fetch the chosen deck's pictures, and the music if it is on."""
        if self.decks and skins.is_pictures(self["skin"]):
            self.decks.need(self["skin"])
        if self["music"] == "on":
            large_parts.need("music", _music)

    def apply_card_style(self) -> None:
        """Make the chosen skin and card letters the session's."""
        skins.use(self["skin"])
        words.use_letters(self["letters"])
