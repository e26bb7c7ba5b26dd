"""What stands in for a page that cannot be shown: the cause, and the ways on."""

from __future__ import annotations

from collections.abc import Mapping
from urllib.parse import urlencode

from markupsafe import Markup

from thousand import words
from thousand.phrases import Problem
from thousand.storage.faults import DatabaseFault
from thousand.ui import links
from thousand.ui.markup import render
from thousand.words import _

MOST_LETTERS = 60


class TroublePage:
    def __init__(self, problem: Problem, query: Mapping[str, str]) -> None:
        self.problem, self._query = problem, query

    def _doors(self) -> list[tuple[str, str, str]]:
        if isinstance(self.problem, DatabaseFault):
            note = _("This page also tries again by itself")
            return [(f"?{urlencode(self._query)}", _("Try again"), note)]
        ways = links.ways_on(self.problem, self._query)
        return [
            (f"?{urlencode(way.query)}", words.translate(links.TITLES[page]), _note(way))
            for way in ways
            if (page := way.query.get("page", "home")) in links.TITLES and page != "home"
        ]

    def render(self) -> Markup:
        return render("trouble", said=words.say(self.problem.reason), doors=self._doors())


def _note(way: links.Way) -> str:
    if way.using:
        return _("The same link, with “{part}”", part=way.using[:MOST_LETTERS])
    if way.without:
        return _("The same link, without “{part}”", part=way.without[:MOST_LETTERS])
    return _("The nearest page")
