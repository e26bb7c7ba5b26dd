"""The address of `?page=decks`, with its parameters."""

from thousand.text.phrases import N_
from thousand.ui.page.route import Route

ROUTES = [
    Route("decks", N_("Your own decks"), "thousand.ui.decks.page", {}),
]
