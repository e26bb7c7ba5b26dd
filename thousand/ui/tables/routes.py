"""The addresses of `?page=table`, with their parameters."""

from thousand.text.phrases import N_
from thousand.ui.page.route import WORD, Route

ROUTES = [
    Route(
        "table",
        N_("Play with friends"),
        "thousand.ui.tables.page",
        {"code": WORD, "key": WORD},
        needs_server=True,
    ),
]
