"""The addresses of `?page=teach` and `?page=projector`, with their parameters."""

from thousand.text.phrases import N_
from thousand.ui.page.route import EXACT, NUMBER, WORD, Route

ROUTES = [
    Route(
        "teach",
        N_("Your classes"),
        "thousand.ui.teacher.dashboard",
        {
            "key": WORD,
            "class": NUMBER,
            "tab": WORD,
            "lesson": EXACT,
            "step": EXACT,
            "deals": EXACT,
            "print": WORD,
            "exercise": NUMBER,
            "at": EXACT,
            "move": NUMBER,
        },
        needs_server=True,
    ),
    Route(
        "projector",
        N_("Projector"),
        "thousand.ui.teacher.projector",
        {"key": WORD, "class": NUMBER},
        needs_server=True,
    ),
]
