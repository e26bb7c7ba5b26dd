"""A set of rules with its template, and the key that names it in an address.

A key is a built-in's name, `my-7` for one of the learner's own, or `~` and a whole template.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Collection
from typing import Any, NamedTuple

from thousand.parsing import link_text
from thousand.parsing.files import parse_json
from thousand.parsing.names import tidy
from thousand.rules import Rules
from thousand.rules.model import built_in, changes_from, from_template
from thousand.rules.templates import DEFAULT, FORMAT, Template, built_ins
from thousand.text import words
from thousand.text.phrases import Phrase, Problem
from thousand.text.words import _

OWN, LINKED = "my-", "~"

BROKEN_LINK = Phrase(
    "broken-rules-link", "The rules in this link are damaged. It may have been cut short."
)


class RuleSet(NamedTuple):
    """A built-in, own or linked set of rules, with its key and its template."""

    key: str
    template: Template
    rules: Rules
    starred: bool = False
    """Whether the learner has starred it. Only `RuleSetLibrary.all` sets this."""

    @classmethod
    def built_in(cls, name: str) -> RuleSet:
        rules = built_in(name)
        return cls(rules.name, built_ins()[rules.name], rules)

    @classmethod
    def of(cls, key: str, content: dict[str, Any]) -> RuleSet:
        """The rule set of a template file's content, under this key."""
        return cls(key, Template.parse(content), from_template(content))

    @classmethod
    def shared(cls, key: str) -> RuleSet:
        """The rule set that has this `shared_key`."""
        return _from_link(key) if key.startswith(LINKED) else cls.built_in(key)

    @property
    def is_built_in(self) -> bool:
        return self.key in built_ins()

    @property
    def is_own(self) -> bool:
        return self.key.startswith(OWN)

    @property
    def identity(self) -> str:
        """The id that games and drills are filed under. It outlives a new name, but not an edit."""
        if self.is_built_in:
            return self.key
        content = json.dumps([self.key, self.rules.settings_for_hashing()], sort_keys=True)
        return OWN + hashlib.sha256(content.encode()).hexdigest()[:32]

    @property
    def title(self) -> str:
        """The name to show: translated for a built-in, and otherwise as it was typed."""
        return words.translate(self.template.title) if self.is_built_in else self.template.name

    @property
    def base(self) -> Rules:
        """The built-in that it starts from. That of a built-in is itself."""
        return self.rules if self.is_built_in else built_in(self.template.base or DEFAULT)

    @property
    def base_title(self) -> str:
        return words.translate(built_ins()[self.base.name].title)

    @property
    def confirmed(self) -> tuple[str, ...]:
        return self.template.provenance.confirmed

    def changes(self) -> dict[str, Any]:
        return changes_from(self.base, self.rules)

    def content(self) -> dict[str, Any]:
        """The content of its template file."""
        return template_content(self.title, self.base, self.rules, self.confirmed)

    @property
    def shared_key(self) -> str:
        """A key that works in anyone's browser."""
        if self.is_built_in:
            return self.key
        return LINKED + link_text.compressed(json.dumps({**self.content(), "set": self.changes()}))


def template_content(
    name: str, base: Rules, rules: Rules, confirmed: Collection[str] = ()
) -> dict[str, Any]:
    """The content of a template file for these rules.

    It lists every setting, so that it means the same after its base has changed.
    """
    content = {"format": FORMAT, "name": name, "base": base.name, "set": rules.settings()}
    return content | {"provenance": {"confirmed": sorted(confirmed)}} if confirmed else content


def default_names() -> tuple[str, str]:
    """The names that the questions offer for one's own rules, and for another table's."""
    return _("Our rules"), _("Their rules")


def is_reserved(name: str) -> bool:
    """Whether this is a built-in's name or title."""
    return any(
        name.casefold() in (key, each.title.casefold(), words.translate(each.title).casefold())
        for key, each in built_ins().items()
    )


def unreserved_name(name: str) -> str:
    """The name tidied, with “(copy)” added if it is a built-in's.

    Rules from a file or a link must not pass for a built-in.
    """
    name = tidy(name) or _("Our rules")
    return _("{name} (copy)", name=name) if is_reserved(name) else name


def _from_link(key: str) -> RuleSet:
    found = RuleSet.of(key, _content_of_link(key))
    name = unreserved_name(found.title)
    return RuleSet.of(key, template_content(name, found.base, found.rules, found.confirmed))


def _content_of_link(key: str) -> dict[str, Any]:
    data = link_text.expanded(key.removeprefix(LINKED))
    if data is None:
        raise Problem(BROKEN_LINK())
    return parse_json(data)
