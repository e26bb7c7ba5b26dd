"""The page that is shown in place of one that cannot be opened."""

from __future__ import annotations

from collections.abc import Mapping
from urllib.parse import urlencode

from markupsafe import Markup

from thousand.storage.faults import DatabaseFault
from thousand.text import words
from thousand.text.phrases import Problem
from thousand.text.words import _
from thousand.ui.kit.markup import render
from thousand.ui.page.link_checks import SuggestedLink, suggestions_for
from thousand.ui.page.route import HOME, Routes

MOST_LETTERS = 60


class ErrorPage:
    """The cause of a problem, with links to try instead."""

    def __init__(self, problem: Problem, query: Mapping[str, str], routes: Routes) -> None:
        self.problem, self._query, self._routes = problem, query, routes

    def _links(self) -> list[tuple[str, str, str]]:
        """The address, the title and the note of each link to offer."""
        if isinstance(self.problem, DatabaseFault):
            note = _("This page also tries again by itself")
            return [(f"?{urlencode(self._query)}", _("Try again"), note)]
        suggestions = suggestions_for(self.problem, self._query)
        return [
            (f"?{urlencode(link.query)}", words.translate(self._routes[page].title), _note(link))
            for link in suggestions
            if (page := link.query.get("page", HOME)) in self._routes and page != HOME
        ]

    def render(self) -> Markup:
        return render(
            "page/error_page", message=words.say(self.problem.reason), links=self._links()
        )


def _note(link: SuggestedLink) -> str:
    if link.using:
        return _("The same link, with “{part}”", part=link.using[:MOST_LETTERS])
    if link.without:
        return _("The same link, without “{part}”", part=link.without[:MOST_LETTERS])
    return _("The nearest page")
