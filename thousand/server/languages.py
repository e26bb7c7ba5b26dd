"""The server's own pages in the language of whoever asks for them."""

from __future__ import annotations

import re

from tornado.httputil import HTTPServerRequest

from thousand.text import words
from thousand.ui.page.link_parsing import parse_link

COOKIE = "thousand_language"
"""The cookie with the learner's choice of language, for the pages that come before the app."""

_ACCEPTED = re.compile(r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?)\s*)?")


def language_of(request: HTTPServerRequest) -> str:
    """The first known language: that of the link, of the cookie, or of `Accept-Language`."""
    asked = [value for name, value in parse_link(request.query, {}) if name == "lang"]
    chosen = [request.cookies[COOKIE].value] if COOKIE in request.cookies else []
    accepted = _accepted_languages(request.headers.get("Accept-Language", ""))
    return words.first_known(*asked[-1:], *chosen, *accepted)


def _accepted_languages(header: str) -> list[str]:
    """The language codes of an `Accept-Language` header, the most wanted first."""
    found = filter(None, map(_ACCEPTED.fullmatch, header.split(",")))
    weighed = [(float(each[2] or 1), each[1]) for each in found]
    return [code for weight, code in sorted(weighed, key=lambda pair: -pair[0]) if weight]
