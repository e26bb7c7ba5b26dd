"""The address of `?page=practice`, with its parameters."""

from thousand.text.phrases import N_
from thousand.ui.page.route import EXACT, NUMBER, TYPED, Route

ROUTES = [
    Route(
        "practice",
        N_("Practice"),
        "thousand.ui.practice.page",
        {"game": NUMBER, "new": EXACT, "players": TYPED, "deal": NUMBER, "seat": NUMBER},
        in_header=True,
    ),
]
