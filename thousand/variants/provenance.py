"""Which values of a rule set rest on its sources, and which were merely chosen."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from thousand.rules.templates import Template, built_ins
from thousand.text.words import _
from thousand.variants.rule_set import RuleSet

Mark = Literal["chosen", "varies"]


def is_chosen(rule_set: RuleSet, setting: str) -> bool:
    """Whether no source settles the value, which must then not be told as a national trait."""
    return any(each.chooses(setting) for each in _inherited_through(rule_set, setting))


def varies(rule_set: RuleSet, setting: str) -> bool:
    """Whether the sources themselves say that tables differ on it."""
    return any(setting in each.provenance.varies for each in _inherited_through(rule_set, setting))


def mark(rule_set: RuleSet, setting: str) -> Mark | None:
    """The mark to show beside the value, if it varies between tables or was chosen."""
    if varies(rule_set, setting):
        return "varies"
    return "chosen" if is_chosen(rule_set, setting) else None


def caveat(rule_set: RuleSet, setting: str) -> str:
    """The sentence to show beside the value, if it needs one."""
    return {
        "varies": _("Tables differ on this, so ask."),
        "chosen": _("Chosen for this app, not a national trait."),
        None: "",
    }[mark(rule_set, setting)]


def _inherited_through(rule_set: RuleSet, setting: str) -> Iterator[Template]:
    """The built-in templates through which the value was inherited.

    There are none if the learner has changed or confirmed it.
    """
    setting = ".".join(setting.split(".")[:2])
    if setting in rule_set.changes() or setting in rule_set.confirmed:
        return
    template: Template | None = built_ins()[rule_set.base.name]
    while template:
        yield template
        template = None if setting in template.set else built_ins().get(template.base or "")
