"""The values that each setting, and each part of a setting, can take."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from thousand.rules import Rules
from thousand.rules.fields import Group
from thousand.rules.settings import CATALOGUE


class Domain(NamedTuple):
    """The values of a type, as a template file has them."""

    named: tuple[Any, ...] = ()
    """The values that the type spells out: its words, false and true, and null."""
    numbers: bool = False
    lists: bool = False
    parts: bool = False


def domain_of(kind: Any) -> Domain:
    named: list[Any] = []
    numbers = lists = parts = False
    for member in _members(kind):
        if get_origin(member) is Literal:
            named += get_args(member)
        elif member is bool:
            named += (False, True)
        elif member is NoneType:
            named.append(None)
        elif member is int:
            numbers = True
        elif get_origin(member) is tuple:
            lists = True
        elif isinstance(member, type) and issubclass(member, Group):
            parts = True
        else:
            raise TypeError(f"the values of {member!r} cannot be listed")
    return Domain(tuple(named), numbers, lists, parts)


def _members(kind: Any) -> Iterator[Any]:
    if get_origin(kind) is Annotated:
        yield from _members(get_args(kind)[0])
    elif get_origin(kind) in (Union, UnionType):
        for member in get_args(kind):
            yield from _members(member)
    else:
        yield kind


def parts_of(name: str) -> list[str]:
    """The dotted names of a setting's parts. A part has none of its own."""
    return [f"{name}.{part}" for part in CATALOGUE[name].parts] if name in CATALOGUE else []


def setting_of(name: str) -> str:
    """The setting that a part belongs to. That of a setting is itself."""
    return name if name in CATALOGUE else name.rpartition(".")[0]


def value_among(settings: Mapping[str, Any], name: str) -> Any:
    """The value of a setting or a part. A part of a setting that is off is `None`."""
    value = settings[setting_of(name)]
    return value if name in CATALOGUE or value is None else value[name.rpartition(".")[2]]


def value_in(rules: Rules, name: str) -> Any:
    return value_among(rules.settings(), name)


def _domains() -> Iterator[tuple[str, Domain]]:
    for name, about in CATALOGUE.items():
        yield name, domain_of(about.kind)
        for part, kind in about.parts.items():
            yield f"{name}.{part}", domain_of(kind)


DOMAINS = dict(_domains())
"""Every setting, each followed by its parts, by dotted name."""
