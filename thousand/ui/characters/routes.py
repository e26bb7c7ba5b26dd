"""The address of `?page=characters`, with its parameters."""

from thousand.text.phrases import N_
from thousand.ui.page.route import WORD, Route

ROUTES = [
    Route("characters", N_("Characters"), "thousand.ui.characters.page", {"character": WORD}),
]
