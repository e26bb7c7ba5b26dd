"""The address of `?page=settings`, with its parameters."""

from thousand.text.phrases import N_
from thousand.ui.page.route import Route

ROUTES = [
    Route("settings", N_("Settings"), "thousand.ui.settings.page", {}),
]
