"""Rules being edited: what is saved, and the changes that cannot be saved yet."""

from __future__ import annotations

import json
from collections.abc import Mapping
from itertools import combinations
from typing import Any, NamedTuple

from pydantic import ValidationError

from thousand.parsing.files import parse_json
from thousand.parsing.validation import explain
from thousand.rules import Rules
from thousand.rules.changes import apply_changes
from thousand.rules.clashes import CLASH
from thousand.rules.settings import CATALOGUE
from thousand.text.phrases import Problem, Reason
from thousand.variants.controls import CONTROLS
from thousand.variants.schema import setting_of, value_among

MOST_TYPED = 30
_MOST_TOGETHER = 3


class Objection(NamedTuple):
    reason: Reason
    """Of a clash, only the why."""
    clashing: tuple[str, ...] = ()
    """The two settings of a clash."""


class RulesDraft:
    def __init__(
        self,
        saved: Rules,
        waiting: Mapping[str, Any] | None = None,
        mistyped: Mapping[str, str] | None = None,
    ) -> None:
        self.saved = saved
        settings = saved.settings()
        self.waiting = {n: value for n, value in (waiting or {}).items() if value != settings[n]}
        """Values that are good in themselves, but clash with another setting."""
        self.mistyped = dict(mistyped or {})
        """Text that is no value, by the setting or part in whose field it stands."""
        self.settings = settings | self.waiting

    def value(self, name: str) -> Any:
        """Of a setting or a part, as the editor shows it."""
        return value_among(self.settings, name)

    def set(self, name: str, value: Any) -> RulesDraft:
        """Whatever can now stand is saved, and the rest waits."""
        whole = setting_of(name)
        if name != whole and self.settings[whole] is None:
            return self
        wanted = apply_changes(self.settings, {name: value})[whole]
        wanted = _normal(self.saved, whole, wanted)
        mistyped = {n: t for n, t in self.mistyped.items() if name not in (n, setting_of(n))}
        return RulesDraft(self.saved, {**self.waiting, whole: wanted}, mistyped)._settled()

    def type(self, name: str, text: str) -> RulesDraft:
        if not CONTROLS[name].is_typed:
            return self
        try:
            value = CONTROLS[name].read(text)
        except Problem:
            return RulesDraft(self.saved, self.waiting, {**self.mistyped, name: text[:MOST_TYPED]})
        return self.set(name, value)

    def _settled(self) -> RulesDraft:
        """Some changes can stand only together, so groups of them are tried too."""
        names = list(self.waiting)
        sizes = range(1, min(len(names), _MOST_TOGETHER + 1))
        groups = [tuple(names), *(group for n in sizes for group in combinations(names, n))]
        for group in filter(None, groups):
            try:
                saved = self.saved.changed({name: self.waiting[name] for name in group})
            except Problem:
                continue
            rest = {name: value for name, value in self.waiting.items() if name not in group}
            return RulesDraft(saved, rest, self.mistyped)._settled()
        return self

    def objections(self) -> dict[str, Objection]:
        """Why each setting or part that is not saved cannot be."""
        found = {}
        for name, text in self.mistyped.items():
            try:
                CONTROLS[name].read(text)
            except Problem as problem:
                found[name] = Objection(problem.reason)
        for name, value in self.waiting.items():
            together, alone = _clash(self.saved, self.waiting), _clash(self.saved, {name: value})
            clash = together if together and name in together.clashing else alone or together
            if clash:
                found.setdefault(name, clash)
        return found

    def packed(self) -> str:
        """What is not saved, for an address."""
        unsaved = {"set": self.waiting, "typed": self.mistyped}
        return json.dumps(unsaved, separators=(",", ":")) if any(unsaved.values()) else ""

    @classmethod
    def unpacked(cls, saved: Rules, packed: str) -> RulesDraft:
        """An address never changes the rules, so only what is still objected to is kept."""
        try:
            content = parse_json(packed.encode())
            waiting = {n: _normal(saved, n, v) for n, v in content["set"].items() if n in CATALOGUE}
            typed = {n: t[:MOST_TYPED] for n, t in content["typed"].items() if CONTROLS[n].is_typed}
            objected = cls(saved, waiting, typed).objections()
        except (ValueError, LookupError, TypeError, AttributeError):
            return cls(saved)
        return cls(
            saved,
            {n: value for n, value in waiting.items() if _clash(saved, {n: value})},
            {n: text for n, text in typed.items() if n in objected},
        )


def _normal(rules: Rules, name: str, value: Any) -> Any:
    """The value as a template has it. One that its setting cannot take is a `Problem`."""
    about = CATALOGUE[name]
    group = getattr(rules, about.group)
    try:
        changed = group.model_validate(group.model_dump(mode="json") | {about.key: value})
    except ValidationError as error:
        raise explain(error) from None
    return changed.model_dump(mode="json")[about.key]


def _clash(rules: Rules, changes: Mapping[str, Any]) -> Objection | None:
    try:
        rules.changed(changes)
    except Problem as problem:
        if problem.reason.phrase is not CLASH:
            raise
        values = problem.reason.values
        return Objection(values["why"], (values["first"], values["second"]))
    return None
