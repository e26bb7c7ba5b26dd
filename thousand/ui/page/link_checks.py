"""Refusing a link that no page can follow, and suggesting the links that may have been meant."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from thousand.parsing.validation import nearest
from thousand.text.phrases import Phrase, Problem, Reason
from thousand.ui.page.route import HOME, Routes

NO_SUCH_PAGE = Phrase("no-such-page", "There is no page called “{name}”.")
UNKNOWN = Phrase("unknown-parameter", "This link has “{name}”, which this page does not know.")
TWICE = Phrase("parameter-twice", "This link gives “{name}” twice, with different values.")


class SuggestedLink(NamedTuple):
    """An address that may have been meant, and how it differs from the link."""

    query: Mapping[str, str]
    using: str = ""
    without: str = ""


class BadLink(Problem):
    """A link that is refused, with the links that may have been meant."""

    def __init__(self, reason: Reason, suggestions: list[SuggestedLink]) -> None:
        super().__init__(reason)
        self.suggestions = suggestions


def check_link(pairs: Sequence[tuple[str, str]], routes: Routes) -> None:
    """Refuse a link rather than show something other than what it asks for."""
    query = dict(pairs)
    page = query.get("page", HOME)
    if page not in routes:
        near = similar_name(page, routes)
        raise BadLink(
            NO_SUCH_PAGE(name=page[:80]), [SuggestedLink({**query, "page": near})] if near else []
        )
    for name, value in pairs:
        if name not in routes[page].known_parameters:
            raise BadLink(UNKNOWN(name=name[:40]), _suggestions_without(name, query, routes))
        if value != query[name] and name != "lang":
            both = [_link_using(query, name, each) for each in (value, query[name])]
            raise BadLink(TWICE(name=name), both)


def _suggestions_without(
    unknown: str, query: Mapping[str, str], routes: Routes
) -> list[SuggestedLink]:
    """Links to offer for one that has the parameter `unknown`, which its page does not read."""
    known = routes[query.get("page", HOME)].known_parameters
    rest = {name: value for name, value in query.items() if name in known}
    if similar_name(unknown, {"page"} - query.keys()):
        return [SuggestedLink({"page": query[unknown], **_without(query, unknown)})]
    if "page" not in query:
        owners = [page for page, route in routes.items() if query.keys() <= route.known_parameters]
        if owners:
            return [SuggestedLink({"page": page, **query}) for page in owners[:2]]
    meant, plain = similar_name(unknown, known - query.keys()), SuggestedLink(rest, without=unknown)
    return [_link_using(rest, meant, query[unknown]), plain] if meant else [plain]


def suggestions_for(problem: Problem, query: Mapping[str, str]) -> list[SuggestedLink]:
    """Links to offer for one that a page has refused, going by the value that `problem` quotes."""
    if isinstance(problem, BadLink):
        return problem.suggestions
    values, page = _quoted_values(problem.reason), query.get("page", HOME)
    quoted = [each.lower() for name, each in values.items() if name != "near" and type(each) is str]
    for name, value in _without(query, "page", "lang").items():
        parts = value.split(",")
        wrong = [part for part in parts if part.strip().lower()[:40] in (q[:40] for q in quoted)]
        if wrong:
            suggestions = [SuggestedLink(_without(query, name), without=name)]
            if near := values.get("near"):
                mended = ",".join(str(near) if part == wrong[0] else part for part in parts)
                suggestions.insert(0, _link_using(query, name, mended))
            return suggestions
    return [SuggestedLink({"page": page})] if _without(query, "page", "lang") else []


def _quoted_values(reason: Reason) -> dict[str, object]:
    """The values that a reason quotes, with those of its cause."""
    cause = reason.values.get("cause")
    return {**(_quoted_values(cause) if isinstance(cause, Reason) else {}), **reason.values}


def _link_using(query: Mapping[str, str], name: str, value: str) -> SuggestedLink:
    """The link with one value replaced. The teacher's key is never put on the screen."""
    return SuggestedLink({**query, name: value}, using=f"{name}={'…' if name == 'key' else value}")


def _without(query: Mapping[str, str], *names: str) -> dict[str, str]:
    return {name: value for name, value in query.items() if name not in names}


def similar_name(name: str, known: Iterable[str]) -> str:
    """The known name that was mistyped or cut short, or nothing if none is like it."""
    names, name = sorted(known), name[:80].lower()
    begun = [each for each in names if len(name) > 1 and each.startswith(name)]
    return begun[0] if begun else nearest(name, names) or ""
