"""Parsing a link as it arrives from a chat app or a keyboard."""

from __future__ import annotations

import re
import unicodedata
from urllib.parse import parse_qsl, unquote

from thousand.ui.page.route import (
    EXACT,
    HOME,
    NUMBER,
    ON_EVERY_PAGE,
    TYPED,
    WORD,
    Parameter,
    Routes,
)

_TRACKING_PARAMETERS = re.compile(
    r"(utm|mc|pk|mtm|hsa|fb|ga|gad)_\w*|_\w*|\w*clid|[gw]braid|igsh(id)?|mibextid|si|ref|ref_src"
    r"|source|from|srsltid|trk|token|redirects|(voila-)?(theme|template)"
)
"""The names of the parameters that trackers, Voilà, a hub or Binder add to a link."""
_TRAILING = "\ufffd \t\r\n.,;:!?\"'«»“”„‘’*/\\"
_BRACKETS = {"(": ")", "[": "]", "<": ">"}
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")


def parse_link(link: str, routes: Routes) -> list[tuple[str, str]]:
    """A link's parameters, without what a chat app has added or escaped, or those with no value."""
    link = link.lstrip("? ")
    for _level in range(2):
        if "=" not in link:
            link = unquote(link)
    link = re.sub(r"&(amp(;|%3B))+", "&", link, flags=re.I)
    link = re.sub(rf"\?(?=({_TRACKING_PARAMETERS.pattern})=)", "&", link)
    found = [(_plain(name).lower(), value) for name, value in parse_qsl(link)]
    route = routes.get(_tidied(dict(found).get("page", HOME), WORD))
    kinds = {**ON_EVERY_PAGE, **(route.parameters if route else {})}
    tidied = [
        (name, _tidied(value, kinds.get(name, EXACT)))
        for name, value in found
        if not _TRACKING_PARAMETERS.fullmatch(name)
    ]
    return list(dict.fromkeys((name, value) for name, value in tidied if name and value))


def _plain(text: str) -> str:
    """The text unescaped, without invisible characters or a sentence's punctuation after it."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", unquote(unquote(text))))
    unopened = "".join(closing for opening, closing in _BRACKETS.items() if opening not in text)
    return text.rstrip(_TRAILING + unopened).lstrip()


def _tidied(value: str, kind: Parameter) -> str:
    if kind is TYPED:
        return _INVISIBLE.sub("", value)
    value = _plain(value) or value.strip()
    if kind is NUMBER:
        return re.sub(r"\d", lambda digit: str(int(digit[0])), value)
    return value.lower() if kind is WORD else value
