"""The address of `?page=games`, with its parameters."""

from thousand.text.phrases import N_
from thousand.ui.page.route import NUMBER, Route

ROUTES = [
    Route(
        "games",
        N_("Saved games"),
        "thousand.ui.games.list_page",
        {"game": NUMBER, "deal": NUMBER, "seat": NUMBER},
    ),
]
