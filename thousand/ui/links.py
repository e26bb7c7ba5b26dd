"""Reading a link as it arrives from a chat app or a keyboard, and saying what is wrong with it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from thousand.phrases import N_, Phrase, Problem, Reason
from thousand.validation import nearest

_ANSWERS = "players forced step write-off first-lead beat finish tries bolts"
_PLACES = "hand0 hand1 hand2 hand3 talon0 talon1 spare stock"
PARAMETERS = {
    page: frozenset(names.split())
    for page, names in {
        "home": "",
        "course": "lesson drill check rules",
        "practice": "rules game seed new players deal seat",
        "games": "game deal seat",
        "sandbox": f"rules seed at move sketch seat standing bots open {_PLACES}",
        "compare": "rules view setting move pair seed totals moves first second plays",
        "rules": f"rules group setting q unsaved ask at then {_ANSWERS}",
        "scorekeeper": "rules sheet deal entry seats",
        "glossary": "rules term q tab",
        "settings": "",
        "class": "code home deals deal",
        "teach": "key class tab lesson step deals print exercise at move",
        "projector": "key class",
    }.items()
}
"""What each page reads from its address, besides the page and the language."""
EVERYWHERE = frozenset({"page", "lang", "rules", "seed"})
TITLES = {
    "home": N_("Thousand"),
    "course": N_("Course"),
    "practice": N_("Practice"),
    "games": N_("Saved games"),
    "sandbox": N_("Sandbox"),
    "compare": N_("Compare"),
    "rules": N_("Rules"),
    "scorekeeper": N_("Scorekeeper"),
    "glossary": N_("Glossary"),
    "settings": N_("Settings"),
    "class": N_("Join a class"),
    "teach": N_("Your classes"),
    "projector": N_("Projector"),
}

KEY_HERE = "KEY_HERE"
"""In an address, the gap for the key of a rule set that is yet to be chosen."""

NO_SUCH_PAGE = Phrase("no-such-page", "There is no page called “{name}”.")
UNKNOWN = Phrase("unknown-parameter", "This link has “{name}”, which this page does not know.")
TWICE = Phrase("parameter-twice", "This link gives “{name}” twice, with different values.")

_ADDED_ON_THE_WAY = re.compile(
    r"(utm|mc|pk|mtm|hsa|fb|ga|gad)_\w*|_\w*|\w*clid|[gw]braid|igsh(id)?|mibextid|si|ref|ref_src"
    r"|source|from|srsltid|trk|token|redirects|(voila-)?(theme|template)"
)
"""By trackers, and by Voilà, a hub or Binder."""
_AS_TYPED = {"q", "then", "entry", "seats", "players"}
"""These may hold what someone has typed, where punctuation is meant."""
_ANY_CASE = {"page", "lang", "tab", "view", "bots", "term", "drill", "key", "print"}
_NUMBERS = {"seed", "game", "deal", "seat", "sheet", "move", "class", "exercise", "totals"}
_AFTER = "\ufffd \t\r\n.,;:!?\"'«»“”„‘’*/\\"
_BRACKETS = {"(": ")", "[": "]", "<": ">"}
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")


class Way(NamedTuple):
    """An address that may have been meant, and how it differs from the link."""

    query: Mapping[str, str]
    using: str = ""
    without: str = ""


class BadLink(Problem):
    def __init__(self, reason: Reason, ways: list[Way]) -> None:
        super().__init__(reason)
        self.ways = ways


def parameters(link: str) -> list[tuple[str, str]]:
    """Without what a chat app has added or escaped. One with no value is as good as absent."""
    link = link.lstrip("? ")
    for _level in range(2):
        if "=" not in link:
            link = unquote(link)
    link = re.sub(r"&(amp(;|%3B))+", "&", link, flags=re.I)
    link = re.sub(rf"\?(?=({_ADDED_ON_THE_WAY.pattern})=)", "&", link)
    found = [(_plain(name).lower(), value) for name, value in parse_qsl(link)]
    kept = [(n, _tidied(n, value)) for n, value in found if not _ADDED_ON_THE_WAY.fullmatch(n)]
    return list(dict.fromkeys((name, value) for name, value in kept if name and value))


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", _UNSEEN.sub("", unquote(unquote(text))))
    unopened = "".join(closing for opening, closing in _BRACKETS.items() if opening not in text)
    return text.rstrip(_AFTER + unopened).lstrip()


def _tidied(name: str, value: str) -> str:
    if name in _AS_TYPED:
        return _UNSEEN.sub("", value)
    value = _plain(value) or value.strip()
    if name in _NUMBERS:
        return re.sub(r"\d", lambda digit: str(int(digit[0])), value)
    return value.lower() if name in _ANY_CASE else value


def check(pairs: Sequence[tuple[str, str]]) -> None:
    """Refuse a link rather than show something other than what it asks for."""
    query = dict(pairs)
    page = query.get("page", "home")
    if page not in PARAMETERS:
        near = alike(page, PARAMETERS)
        raise BadLink(NO_SUCH_PAGE(name=page[:80]), [Way({**query, "page": near})] if near else [])
    for name, value in pairs:
        if name not in PARAMETERS[page] | EVERYWHERE:
            raise BadLink(UNKNOWN(name=name[:40]), _ways_round(name, query))
        if value != query[name] and name != "lang":
            both = [_using(query, name, each) for each in (value, query[name])]
            raise BadLink(TWICE(name=name), both)


def _ways_round(unknown: str, query: Mapping[str, str]) -> list[Way]:
    known = PARAMETERS[query.get("page", "home")] | EVERYWHERE
    rest = {name: value for name, value in query.items() if name in known}
    if alike(unknown, {"page"} - query.keys()):
        return [Way({"page": query[unknown], **_less(query, unknown)})]
    if "page" not in query:
        owners = [page for page, own in PARAMETERS.items() if query.keys() <= own | EVERYWHERE]
        if owners:
            return [Way({"page": page, **query}) for page in owners[:2]]
    meant, plain = alike(unknown, known - query.keys()), Way(rest, without=unknown)
    return [_using(rest, meant, query[unknown]), plain] if meant else [plain]


def ways_on(problem: Problem, query: Mapping[str, str]) -> list[Way]:
    """From a link that a page has refused. Its reason quotes the value at fault, if it can."""
    if isinstance(problem, BadLink):
        return problem.ways
    said, page = _values(problem.reason), query.get("page", "home")
    quoted = [each.lower() for name, each in said.items() if name != "near" and type(each) is str]
    for name, value in _less(query, "page", "lang").items():
        parts = value.split(",")
        wrong = [part for part in parts if part.strip().lower()[:40] in (q[:40] for q in quoted)]
        if wrong:
            ways = [Way(_less(query, name), without=name)]
            if near := said.get("near"):
                mended = ",".join(str(near) if part == wrong[0] else part for part in parts)
                ways.insert(0, _using(query, name, mended))
            return ways
    return [Way({"page": page})] if _less(query, "page", "lang") else []


def _values(reason: Reason) -> dict[str, object]:
    cause = reason.values.get("cause")
    return {**(_values(cause) if isinstance(cause, Reason) else {}), **reason.values}


def _using(query: Mapping[str, str], name: str, value: str) -> Way:
    """The teacher's key is never put on the screen."""
    return Way({**query, name: value}, using=f"{name}={'…' if name == 'key' else value}")


def _less(query: Mapping[str, str], *names: str) -> dict[str, str]:
    return {name: value for name, value in query.items() if name not in names}


def alike(name: str, known: Iterable[str]) -> str:
    """The one that was mistyped or cut short. Empty if none is like it."""
    names, name = sorted(known), name[:80].lower()
    begun = [each for each in names if len(name) > 1 and each.startswith(name)]
    return begun[0] if begun else nearest(name, names) or ""
