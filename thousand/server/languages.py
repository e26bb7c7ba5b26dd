"""The server's own pages in the language of whoever asks for them."""

from __future__ import annotations

import re
from html import escape

from tornado.httputil import HTTPServerRequest

from thousand.text import words
from thousand.text.phrases import N_
from thousand.ui.page.link_parsing import parse_link

COOKIE = "thousand_language"
"""The cookie with the learner's choice of language, for the pages that come before the app."""

_LOADING = {
    "title": N_("Thousand"),
    "loading": N_("Shuffling the cards…"),
    "slow": N_("This is taking too long. Try again."),
    "failed": N_("The app could not start. The details are in the server's terminal."),
    "old": N_(
        "This browser is too old for Thousand. It needs at least Safari 16.2 (iOS 16.2), "
        "Chrome 117, Edge 117 or Firefox 121."
    ),
    "no_script": N_("Thousand needs JavaScript."),
}
PLACEHOLDERS = {name: f"@@tk-{name}@@" for name in (*_LOADING, "language")}
"""What stands for the loading page's words, since it is rendered before anyone has come."""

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


def fill_placeholders(html: str, language: str) -> str:
    """The loading page with its placeholders replaced by words in `language`."""
    with words.using_language(language):
        texts = {name: words.translate(text) for name, text in _LOADING.items()}
    for name, text in {**texts, "language": language}.items():
        html = html.replace(PLACEHOLDERS[name], escape(text))
    return html
