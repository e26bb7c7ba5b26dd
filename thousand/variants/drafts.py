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
    """Why a setting or part of a draft cannot be saved."""

    reason: Reason
    """The explanation. For a clash, it leaves out the names of the two settings."""
    clashing: tuple[str, ...] = ()
    """The two settings of a clash."""


class RulesDraft:
    """The saved rules, with the editor's changes that are not valid yet."""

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
        """The value of a setting or a part, as the editor shows it."""
        return value_among(self.settings, name)

    def set(self, name: str, value: Any) -> RulesDraft:
        """The draft with this value set. Valid changes are saved, and the rest wait."""
        whole = setting_of(name)
        if name != whole and self.settings[whole] is None:
            return self
        wanted = apply_changes(self.settings, {name: value})[whole]
        wanted = _normalised(self.saved, whole, wanted)
        mistyped = {n: t for n, t in self.mistyped.items() if name not in (n, setting_of(n))}
        return RulesDraft(self.saved, {**self.waiting, whole: wanted}, mistyped)._with_valid_saved()

    def type(self, name: str, text: str) -> RulesDraft:
        """The draft with this text typed into a field. Invalid text is kept as mistyped."""
        if not CONTROLS[name].is_typed:
            return self
        try:
            value = CONTROLS[name].read(text)
        except Problem:
            return RulesDraft(self.saved, self.waiting, {**self.mistyped, name: text[:MOST_TYPED]})
        return self.set(name, value)

    def _with_valid_saved(self) -> RulesDraft:
        """The draft with each waiting change saved that is valid.

        Some changes are valid only together, so groups of them are tried too.
        """
        names = list(self.waiting)
        sizes = range(1, min(len(names), _MOST_TOGETHER + 1))
        groups = [tuple(names), *(group for n in sizes for group in combinations(names, n))]
        for group in filter(None, groups):
            try:
                saved = self.saved.changed({name: self.waiting[name] for name in group})
            except Problem:
                continue
            rest = {name: value for name, value in self.waiting.items() if name not in group}
            return RulesDraft(saved, rest, self.mistyped)._with_valid_saved()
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
            together, alone = (
                _clash_objection(self.saved, self.waiting),
                _clash_objection(self.saved, {name: value}),
            )
            clash = together if together and name in together.clashing else alone or together
            if clash:
                found.setdefault(name, clash)
        return found

    def packed(self) -> str:
        """The unsaved changes as JSON for an address, or an empty string if there are none."""
        unsaved = {"set": self.waiting, "typed": self.mistyped}
        return json.dumps(unsaved, separators=(",", ":")) if any(unsaved.values()) else ""

    @classmethod
    def unpacked(cls, saved: Rules, packed: str) -> RulesDraft:
        """The draft that `packed` describes.

        An address never changes the rules, so only what is still objected to is kept.
        """
        try:
            content = parse_json(packed.encode())
            waiting = {
                n: _normalised(saved, n, v) for n, v in content["set"].items() if n in CATALOGUE
            }
            typed = {n: t[:MOST_TYPED] for n, t in content["typed"].items() if CONTROLS[n].is_typed}
            objected = cls(saved, waiting, typed).objections()
        except (ValueError, LookupError, TypeError, AttributeError):
            return cls(saved)
        return cls(
            saved,
            {n: value for n, value in waiting.items() if _clash_objection(saved, {n: value})},
            {n: text for n, text in typed.items() if n in objected},
        )


def _normalised(rules: Rules, name: str, value: Any) -> Any:
    """The value as a template has it. One that its setting cannot take is a `Problem`."""
    about = CATALOGUE[name]
    group = getattr(rules, about.group)
    try:
        changed = group.model_validate(group.model_dump(mode="json") | {about.key: value})
    except ValidationError as error:
        raise explain(error) from None
    return changed.model_dump(mode="json")[about.key]


def _clash_objection(rules: Rules, changes: Mapping[str, Any]) -> Objection | None:
    try:
        rules.changed(changes)
    except Problem as problem:
        if problem.reason.phrase is not CLASH:
            raise
        values = problem.reason.values
        return Objection(values["why"], (values["first"], values["second"]))
    return None
