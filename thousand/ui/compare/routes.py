"""The address of `?page=compare`, with its parameters."""

from thousand.text.phrases import N_
from thousand.ui.page.route import EXACT, NUMBER, WORD, Route

ROUTES = [
    Route(
        "compare",
        N_("Compare"),
        "thousand.ui.compare.views",
        {
            "view": WORD,
            "setting": EXACT,
            "move": NUMBER,
            "pair": EXACT,
            "totals": NUMBER,
            "moves": EXACT,
            "first": EXACT,
            "second": EXACT,
            "plays": EXACT,
            "course": EXACT,
        },
        in_header=True,
    ),
]
