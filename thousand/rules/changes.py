"""Applying changes, given by dotted name, to a flat table of settings."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from thousand.parsing.validation import any_case, check_size, suggesting
from thousand.rules.fields import UNKNOWN_SETTING
from thousand.rules.settings import CATALOGUE
from thousand.text.phrases import Problem, Reason

_PARTS = {f"{name}.{part}" for name, about in CATALOGUE.items() for part in about.parts}


def apply_changes(settings: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """`settings` with `changes` made. Only the names are checked here.

    A setting with parts keeps those that a change does not mention, and one part can be named
    on its own, as `penalties.bolts.every`.
    """
    check_size(dict(changes))
    changed = dict(settings)
    for name, value in changes.items():
        if name in _PARTS:
            whole, _, part = name.rpartition(".")
            changed[whole] = _merged(changed.get(whole), {part: any_case(value)})
        elif name in CATALOGUE:
            _check_parts(name, value)
            changed[name] = _merged(changed.get(name), _plain(value))
        else:
            raise Problem(unknown_setting(str(name), [*CATALOGUE, *sorted(_PARTS)]))
    return changed


def unknown_setting(name: str, known: Iterable[str] = CATALOGUE) -> Reason:
    return suggesting(UNKNOWN_SETTING(name=name[:80]), name, known)


def _check_parts(name: str, value: Any) -> None:
    parts = CATALOGUE[name].parts
    for part in value if parts and isinstance(value, Mapping) else ():
        if part not in parts:
            raise Problem(unknown_setting(f"{name}.{part}", [f"{name}.{p}" for p in parts]))


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {part: any_case(each) for part, each in value.items()}
    return [any_case(each) for each in value] if isinstance(value, list) else any_case(value)


def _merged(old: Any, new: Any) -> Any:
    return {**old, **new} if isinstance(old, Mapping) and isinstance(new, Mapping) else new


def grouped(settings: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """The nested form that the models validate."""
    groups: dict[str, dict[str, Any]] = {about.group: {} for about in CATALOGUE.values()}
    for name, value in settings.items():
        groups[CATALOGUE[name].group][CATALOGUE[name].key] = value
    return groups
