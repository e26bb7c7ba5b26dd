"""The address of `?page=scorekeeper`, with its parameters."""

from thousand.text.phrases import N_
from thousand.ui.page.route import NUMBER, TYPED, WORD, Route

ROUTES = [
    Route(
        "scorekeeper",
        N_("Scorekeeper"),
        "thousand.ui.scorekeeper.page",
        {"sheet": NUMBER, "deal": NUMBER, "entry": TYPED, "seats": TYPED, "follow": WORD},
        in_header=True,
    ),
]
