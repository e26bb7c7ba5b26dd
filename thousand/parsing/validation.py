"""What the project's pydantic models share: a strict whole number, and plain-worded errors."""

from __future__ import annotations

import difflib
import json
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from thousand.parsing.files import MOST_LEVELS, TOO_DEEP, check_format, read_json
from thousand.text.phrases import Phrase, Problem, Reason

LEAST_LIKENESS = 0.72
MOST_ENTRIES = 1000
MOST_CHARACTERS = 20_000

MISSING = Phrase("missing", "“{name}” is missing")
UNKNOWN_NAME = Phrase("unknown-name", "“{name}” is not a name that belongs here")
DID_YOU_MEAN = Phrase("did-you-mean", "{cause}; did you mean “{near}”?")
THEN_DID_YOU_MEAN = Phrase("did-you-mean", "{cause} Did you mean “{near}”?")
BAD_VALUE = Phrase("bad-value", "“{name}” cannot be {value}: {wanted}")
TOO_MANY_ENTRIES = Phrase("too-many-entries", "“{name}” has too many entries; the limit is {most}")
TOO_MANY_NAMES = Phrase("too-many-names", "there are too many names; the limit is {most}")
TOO_LONG = Phrase("text-too-long", "“{name}” is too long; the limit in characters is {most}")
EITHER = Phrase("either", "{first}, or {second}")
ONE_OF = Phrase("one-of", "{most} or {last}")
ANOTHER_KIND = Phrase("another-kind", "it must be another kind of value")
AT_MOST = Phrase("want-at-most", "it must be at most {le}")
_WHOLE = Phrase("want-number", "it must be a whole number")
_NUMBER = Phrase("want-any-number", "it must be a number")
_LIST = Phrase("want-list", "it must be a list")
_WANTED = {
    "literal_error": Phrase("want-choice", "it must be {expected}"),
    "greater_than_equal": Phrase("want-at-least", "it must be at least {ge}"),
    "less_than_equal": AT_MOST,
    "string_too_long": Phrase("want-shorter", "its length must be at most {max_length}"),
    "string_too_short": Phrase("want-text", "it must not be empty"),
    "string_type": Phrase("want-string", "it must be text in quotes"),
    "model_type": Phrase("want-object", "it must be names and values in braces"),
    "dict_type": Phrase("want-object", "it must be names and values in braces"),
    "bool_type": Phrase("want-switch", "it must be true or false"),
    "bool_parsing": Phrase("want-switch", "it must be true or false"),
    "int_type": _WHOLE,
    "int_parsing": _WHOLE,
    "int_from_float": _WHOLE,
    "float_type": _NUMBER,
    "float_parsing": _NUMBER,
    "list_type": _LIST,
    "tuple_type": _LIST,
}


def refuse_bool(value: Any) -> Any:
    """Refuse `true` and `false` where a number belongs.

    Python would count `true` as the number 1, which is never what a file means.
    """
    if isinstance(value, bool):
        raise Problem(_WHOLE())
    return value


_T = TypeVar("_T")
_Key = TypeVar("_Key")
_Model = TypeVar("_Model", bound=BaseModel)
Whole = Annotated[int, BeforeValidator(refuse_bool)]
Many = Annotated[list[_T], Field(fail_fast=True)]
"""A list that is checked only as far as its first fault."""
ByName = Annotated[dict[_Key, _T], Field(fail_fast=True)]
"""A dict that is checked only as far as its first fault."""


def check_size(value: object, most: int = MOST_ENTRIES, place: tuple[int | str, ...] = ()) -> None:
    """Refuse a long text, or a list or object of over `most` entries, anywhere inside `value`.

    It comes before a model's own checks, which keep about a kilobyte for every fault.
    """
    if len(place) > MOST_LEVELS:
        raise Problem(TOO_DEEP(most=MOST_LEVELS))
    if isinstance(value, str) and len(value) > MOST_CHARACTERS:
        raise Problem(TOO_LONG(name=_name(place), most=MOST_CHARACTERS))
    if isinstance(value, dict | list | tuple):
        if len(value) > most:
            phrase = TOO_MANY_ENTRIES if place else TOO_MANY_NAMES
            raise Problem(phrase(name=_name(place), most=most))
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            check_size(each, most, (*place, key if isinstance(key, int) else str(key)))


def validated(model: type[_Model], content: object, most: int = MOST_ENTRIES) -> _Model:
    """A file's `content` as a `model`, or else a `Problem` with the first thing wrong."""
    check_size(content, most)
    try:
        return model.model_validate(content)
    except ValidationError as error:
        raise explain(error, model.model_fields) from None


def read_model(model: type[_Model], path: Path, known_format: int) -> _Model:
    """The JSON file at `path` as a `model`. The caller adds the file's name to a `Problem`."""
    content = read_json(path)
    check_format(content, known_format)
    return validated(model, content)


def any_case(value: Any) -> Any:
    """A word in lower case and stripped, to match a fixed list however it was typed."""
    return value.strip().lower() if isinstance(value, str) else value


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that a mistyped one resembles, with or without its group, if any does."""
    typed = name[:80].strip().lower().split(".")

    def likeness(candidate: str) -> tuple[float, float]:
        parts = candidate.lower().split(".")
        # A group that both share says nothing about the rest.
        shared = sum(1 for _ in takewhile(bool, map(eq, typed[:-1], parts[:-1])))
        whole = _ratio(".".join(typed[shared:]), ".".join(parts[shared:]))
        return max(whole, _ratio(typed[-1], parts[-1])), _ratio(".".join(typed), ".".join(parts))

    best = max(known, key=likeness, default=None)
    return best if best and likeness(best)[0] >= LEAST_LIKENESS else None


def _ratio(first: str, second: str) -> float:
    return difflib.SequenceMatcher(None, first, second).ratio()


def suggesting(cause: Reason, name: str, known: Iterable[str]) -> Reason:
    """`cause`, with the known name that was probably meant, if there is one."""
    near = nearest(name, known)
    return did_you_mean(cause, near) if near else cause


def did_you_mean(cause: Reason, near: str) -> Reason:
    phrase = THEN_DID_YOU_MEAN if cause.phrase.text.endswith(".") else DID_YOU_MEAN
    return replace(phrase, id=cause.id)(cause=cause, near=near)


def explain(error: ValidationError, known: Collection[str] = ()) -> Problem:
    """The first thing wrong, by name. Where a union failed, every alternative is given.

    For a name that does not belong, the nearest of those `known` is suggested.
    """
    errors = error.errors(include_url=False)
    first = errors[0]
    name = _name(first["loc"])
    if first["type"] == "missing":
        return Problem(MISSING(name=name))
    if first["type"] == "extra_forbidden":
        name = ".".join(filter(None, (_name(first["loc"][:-1]), str(first["loc"][-1])[:80])))
        return Problem(suggesting(UNKNOWN_NAME(name=name), name, known))
    causes = list(dict.fromkeys(_wanted(e) for e in errors if _name(e["loc"]) == name))
    wanted = causes[0]
    for cause in causes[1:]:
        wanted = EITHER(first=wanted, second=cause)
    if not name:
        return Problem(wanted)
    value = json.dumps(first["input"], ensure_ascii=False, default=str)
    return Problem(BAD_VALUE(name=name, value=value[:60], wanted=wanted))


def _name(location: tuple[int | str, ...]) -> str:
    """A dotted name, less the labels that pydantic gives to the members of a union."""
    parts = [str(part + 1) if isinstance(part, int) else part[:80] for part in location]
    return ".".join(p for p in parts if "[" not in p and p not in ("int", "str", "constrained-int"))


def _wanted(error: Any) -> Reason:
    context = error.get("ctx", {})
    if isinstance(context.get("error"), Problem):
        reason: Reason = context["error"].reason
        return reason
    if error["type"] == "literal_error" and " or " in context["expected"]:
        # Pydantic's own "or" is always in English.
        most, _, last = context["expected"].rpartition(" or ")
        context = {"expected": ONE_OF(most=most, last=last)}
    return _WANTED.get(error["type"], ANOTHER_KIND)(**context)
