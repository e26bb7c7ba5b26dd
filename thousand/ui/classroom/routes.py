"""The address of `?page=class`, with its parameters."""

from thousand.text.phrases import N_
from thousand.ui.page.route import EXACT, NUMBER, Route

ROUTES = [
    Route(
        "class",
        N_("Join a class"),
        "thousand.ui.classroom.page",
        {"code": EXACT, "home": EXACT, "deals": EXACT, "deal": NUMBER},
        needs_server=True,
    ),
]
