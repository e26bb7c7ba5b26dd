"""The address of `?page=rules`, with its parameters."""

from thousand.text.phrases import N_
from thousand.ui.page.route import EXACT, TYPED, Route

_ANSWERS = (
    "players forced step write-off first-lead beat finish tries bolts "
    "undertrump rounding failing golden blind misdeal"
)
"""The ids of the questions. Importing them would load the comparison for every visitor."""

ROUTES = [
    Route(
        "rules",
        N_("Rules"),
        "thousand.ui.rules.page",
        {
            "group": EXACT,
            "setting": EXACT,
            "q": TYPED,
            "unsaved": EXACT,
            "ask": EXACT,
            "at": EXACT,
            "then": TYPED,
            **dict.fromkeys(_ANSWERS.split(), EXACT),
        },
        in_header=True,
    ),
]
