"""`Rules`: a named, validated set of settings."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError, model_validator

from thousand.parsing.files import read_json
from thousand.parsing.validation import explain
from thousand.rules.changes import apply_changes, grouped
from thousand.rules.clashes import clashes
from thousand.rules.settings import Settings
from thousand.rules.templates import DEFAULT, FORMAT, Template, built_ins, offering_built_ins
from thousand.text.phrases import Phrase, Problem

UNKNOWN_RULES = Phrase("unknown-rules", "there are no built-in rules called “{name}”")


class Rules(Settings):
    """The rules of one table. Read a setting as `rules.tricks.beat`."""

    name: str

    @classmethod
    def load(cls, source: str | os.PathLike[str] = DEFAULT) -> Rules:
        """The rules of a built-in template, by name, or of a template file."""
        path = Path(source)
        if isinstance(source, str):
            looks_like_a_name = not path.suffix and path.name == source and not _is_file(path)
            if looks_like_a_name or source.strip().lower() in built_ins():
                return built_in(source)
        try:
            return from_template(read_json(path))
        except Problem as problem:
            raise problem.at(path) from None

    def changed(self, changes: Mapping[str, Any]) -> Rules:
        """These rules with some settings changed. A `ValueError` names a setting at fault."""
        return _validated(self.name, apply_changes(self.settings(), changes))

    @model_validator(mode="after")
    def _free_of_clashes(self) -> Self:
        for clash in clashes(self):
            raise Problem(clash)
        return self

    def __repr__(self) -> str:
        """The name, and for a built-in's rules any settings that have been changed."""
        known = self.name in built_ins()
        changes = [*changes_from(built_in(self.name), self).items()] if known else []
        shown = "".join(f", {name}={value!r}" for name, value in changes[:3])
        return f"<Rules {self.name!r}{shown}{', …' if changes[3:] else ''}>"

    __str__ = __repr__

    def _repr_html_(self) -> str:
        from thousand.jupyter.tables import rules_html

        return rules_html(self)


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def built_in(name: str) -> Rules:
    """Built-in rules. Unlike `Rules.load`, this never reads a file that the name points to."""
    key = name.strip().lower()
    if key not in built_ins():
        raise Problem(offering_built_ins(UNKNOWN_RULES(name=name[:80]), name))
    return _built_in(key)


@cache
def _built_in(name: str) -> Rules:
    return _validated(name, built_ins()[name].settings())


def from_template(content: object) -> Rules:
    template = Template.parse(content)
    return _validated(template.name, template.settings())


def to_template(rules: Rules) -> dict[str, Any]:
    """A template that carries every setting, so that no change to a built-in can affect it."""
    return {"format": FORMAT, "name": rules.name, "base": DEFAULT, "set": rules.settings()}


def changes_from(base: Rules, rules: Rules) -> dict[str, Any]:
    """The settings of `rules` that `base` has otherwise, with their values."""
    before = base.settings()
    return {name: value for name, value in rules.settings().items() if value != before[name]}


def _validated(name: str, settings: Mapping[str, Any]) -> Rules:
    try:
        return Rules.model_validate({"name": name, **grouped(settings)})
    except ValidationError as error:
        raise explain(error) from None
