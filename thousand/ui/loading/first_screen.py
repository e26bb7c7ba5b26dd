"""A first screen: a page of the app drawn ahead, which can be read before Python has started."""

from __future__ import annotations

import re
from html import unescape
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from thousand.background import IdleTimeRunner
from thousand.ui.app import ROUTES, App
from thousand.ui.kit.session import Session
from thousand.ui.page.hosting import Hosting
from thousand.ui.page.link_parsing import parse_link
from thousand.ui.page.route import HOME

NEWCOMER = "0" * 32
"""The token of a visitor who has stored nothing."""

_ONLY_SHOWN = {HOME: set(), "course": {"lesson"}, "glossary": {"term"}}
"""The pages, with their parameters, that start nothing by being opened."""
_ONWARD = re.compile(r'href="\?([^"]*)" data-go data-role="continue"')
_TITLE = re.compile(r'data-title="([^"]*)"')


class FirstScreen(NamedTuple):
    """A page as the app would draw it, with `data-still` in place of `data-screen`."""

    query: str
    language: str
    title: str
    html: Markup


def can_be_drawn_ahead(query: str) -> bool:
    parameters = dict(parse_link(query, ROUTES))
    allowed = _ONLY_SHOWN.get(parameters.pop("page", HOME))
    return allowed is not None and parameters.keys() <= {*allowed, "lang"}


def first_screens(
    query: str, language: str, folder: Path | None, hosting: Hosting, token: str = NEWCOMER
) -> list[FirstScreen]:
    """The screen at an address, and after the home page the lesson that it leads to."""
    # This runner is never given time, so no job starts.
    session = Session(App(folder, hosting), IdleTimeRunner())
    session.receive({"do": "hello", "value": query, "learner": token, "languages": [language]})
    screens = [_still(session, query, language)]
    if dict(parse_link(query, ROUTES)).get("page", HOME) == HOME:
        for onward in map(unescape, _ONWARD.findall(session.html)):
            session.receive({"do": "go", "value": onward})
            screens.append(_still(session, onward, language))
    return [screen for screen in screens if screen.title]


def _still(session: Session, query: str, language: str) -> FirstScreen:
    """The session's frame as a first screen. It has no title if the page could not be drawn."""
    html, title = session.html, _TITLE.search(session.html)
    is_drawn = title and 'data-screen="trouble"' not in html
    still = Markup(html.replace(" data-screen=", " data-still=", 1))
    return FirstScreen(query, language, unescape(title[1]) if title and is_drawn else "", still)
