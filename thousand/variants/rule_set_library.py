"""The rule sets that a learner can choose from, and keeping their own."""

from __future__ import annotations

import itertools
import os
from collections.abc import Collection
from typing import Any

from thousand.parsing.names import LONG_NAME, tidy
from thousand.rules import Rules
from thousand.rules.templates import built_ins
from thousand.storage.templates import SavedTemplates
from thousand.text.phrases import Phrase, Problem
from thousand.text.words import _
from thousand.variants.rule_set import (
    OWN,
    RuleSet,
    is_reserved,
    template_content,
    unreserved_name,
)

LONGEST_RULES_NAME = 100
CLUB_RULES_VARIABLE = "THOUSAND_CLUB_RULES"

NOT_YOURS = Phrase(
    "not-your-rules",
    "These rules were deleted, or belong to another browser. Ask for their “Share” link.",
)
NO_NAME = Phrase("rules-need-a-name", "Give these rules a name.")
NAME_TAKEN = Phrase("rules-name-taken", "Other rules are already called “{name}”.")
READ_ONLY = Phrase("rules-read-only", "These rules cannot be changed. Make a copy to edit them.")


def club_rules() -> RuleSet | None:
    """The rules that a club's own site is built for, if this is one."""
    key = os.environ.get(CLUB_RULES_VARIABLE)
    return RuleSet.shared(key) if key else None


class RuleSetLibrary:
    """The built-in rule sets and one learner's own, which can be added, changed and starred."""

    def __init__(self, saved: SavedTemplates) -> None:
        self.saved = saved

    def own(self) -> list[RuleSet]:
        return [RuleSet.of(f"{OWN}{stored.id}", stored.content) for stored in self.saved.all()]

    def all(self) -> list[RuleSet]:
        """Every rule set: the starred, then one's own, then the built-ins.

        Among the built-ins, those for three players come first.
        """
        shipped = sorted(map(RuleSet.built_in, built_ins()), key=_three_first)
        stars, found = self.saved.stars(), [*self.own(), *shipped]
        if (club := club_rules()) and not club.is_built_in:
            found.insert(0, club)
        marked = (each._replace(starred=each.key in stars) for each in found)
        return sorted(marked, key=lambda each: not each.starred)

    def find(self, key: str) -> RuleSet:
        key = key.strip()
        if not key.startswith(OWN):
            return RuleSet.shared(key)
        for stored in self.saved.all():
            if key == f"{OWN}{stored.id}":
                return RuleSet.of(key, stored.content)
        raise Problem(NOT_YOURS())

    def twin(self, rules: Rules) -> RuleSet | None:
        """A rule set that has these very settings: one's own, if there is one."""
        settings = rules.settings()
        twins = (each for each in self.all() if each.rules.settings() == settings)
        return min(twins, key=lambda each: not each.is_own, default=None)

    def add(self, name: str, base: Rules, rules: Rules, confirmed: Collection[str] = ()) -> RuleSet:
        content = template_content(self._checked_name(name), base, rules, confirmed)
        return RuleSet.of(f"{OWN}{self.saved.add(content)}", content)

    def copy(self, source: RuleSet) -> RuleSet:
        name = source.title
        if source.is_built_in or source.is_own:
            name = _("{name} (copy)", name=name)
        return self.add(self.free_name(name), source.base, source.rules, source.confirmed)

    def import_template(self, content: dict[str, Any]) -> RuleSet:
        """Import a template file's content as one's own rule set, unless it is here already."""
        found = RuleSet.of("", content)
        name = unreserved_name(found.title)
        for each in self.own():
            if each.content() == {**found.content(), "name": name}:
                return each
        return self.add(self.free_name(name), found.base, found.rules, found.confirmed)

    def rename(self, key: str, name: str) -> RuleSet:
        old = self.find(key)
        return self._replace(old, {**old.content(), "name": self._checked_name(name, old.key)})

    def change(self, key: str, rules: Rules) -> RuleSet:
        old = self.find(key)
        return self._replace(old, {**old.content(), "set": rules.settings()})

    def confirm(self, key: str, settings: Collection[str]) -> RuleSet:
        old = self.find(key)
        confirmed = {*old.confirmed, *settings}
        return self._replace(old, template_content(old.title, old.base, old.rules, confirmed))

    def reset(self, key: str) -> RuleSet:
        return self.change(key, self.find(key).base)

    def delete(self, key: str) -> None:
        old = self.find(key)
        self.saved.remove(_stored_id(old))
        self.saved.star(old.key, on=False)

    def star(self, key: str, *, on: bool) -> None:
        found = self.find(key)
        if found.is_built_in or found.is_own:
            self.saved.star(found.key, on=on)

    def free_name(self, wanted: str) -> str:
        """The name, with a number after it if other rules have it."""
        stem = tidy(wanted[: LONGEST_RULES_NAME - 6])
        names = (
            f"{stem} {n}" if n > 1 else tidy(wanted[:LONGEST_RULES_NAME])
            for n in itertools.count(1)
        )
        return next(name for name in names if name and not self._is_taken(name))

    def _is_taken(self, name: str, except_by: str = "") -> bool:
        others = (stored for stored in self.saved.all() if f"{OWN}{stored.id}" != except_by)
        return is_reserved(name) or any(
            stored.content["name"].casefold() == name.casefold() for stored in others
        )

    def _checked_name(self, typed: str, key: str = "") -> str:
        name = tidy(typed)
        if not name:
            raise Problem(NO_NAME())
        if len(name) > LONGEST_RULES_NAME:
            raise Problem(LONG_NAME(most=LONGEST_RULES_NAME))
        if self._is_taken(name, except_by=key):
            raise Problem(NAME_TAKEN(name=name))
        return name

    def _replace(self, old: RuleSet, content: dict[str, Any]) -> RuleSet:
        self.saved.replace(_stored_id(old), content)
        return RuleSet.of(old.key, content)


def _three_first(rule_set: RuleSet) -> tuple[bool, int]:
    seats = rule_set.rules.layout.seats
    return seats != 3, seats


def _stored_id(rule_set: RuleSet) -> int:
    if not rule_set.is_own:
        raise Problem(READ_ONLY())
    return int(rule_set.key.removeprefix(OWN))
