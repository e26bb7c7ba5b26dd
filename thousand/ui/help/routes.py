"""The address of `?page=glossary`, with its parameters."""

from thousand.text.phrases import N_
from thousand.ui.page.route import TYPED, WORD, Route

ROUTES = [
    Route(
        "glossary",
        N_("Glossary"),
        "thousand.ui.help.page",
        {"term": WORD, "q": TYPED, "tab": WORD},
        in_header=True,
    ),
]
