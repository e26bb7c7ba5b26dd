"""The address of `?page=sandbox`, with its parameters."""

from thousand.text.phrases import N_
from thousand.ui.page.route import EXACT, NUMBER, WORD, Route

_PLACES = "hand0 hand1 hand2 hand3 talon0 talon1 spare stock"
"""The parameters that name the places where the set-up puts cards."""

ROUTES = [
    Route(
        "sandbox",
        N_("Sandbox"),
        "thousand.ui.sandbox.page",
        {
            "at": EXACT,
            "move": NUMBER,
            "sketch": EXACT,
            "seat": NUMBER,
            "standing": EXACT,
            "bots": WORD,
            "open": EXACT,
            **dict.fromkeys(_PLACES.split(), EXACT),
        },
    ),
]
