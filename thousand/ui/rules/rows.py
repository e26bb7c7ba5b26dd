"""A setting as the editor draws it. Its control follows from its type."""

from __future__ import annotations

import json
from functools import cache
from typing import Any, NamedTuple

from thousand.engine.cards import Suit
from thousand.rules.clashes import CLASH
from thousand.rules.model import built_in
from thousand.rules.settings import CATALOGUE, GROUP_TITLES, Setting
from thousand.rules.templates import built_ins
from thousand.text import words
from thousand.text.phrases import N_
from thousand.text.words import _, translate
from thousand.variants import provenance
from thousand.variants.controls import CONTROLS, Control, percentages
from thousand.variants.dormancy import dormant
from thousand.variants.drafts import Objection, RulesDraft
from thousand.variants.rule_set import RuleSet
from thousand.variants.schema import parts_of, setting_of

_WORDS_OF_PARTS = {
    "continue": N_("If no golden contract is made, the game goes on."),
    "replay": N_("If no golden contract is made, the golden deals are played again."),
    "reset": N_("If no golden contract is made, the game starts again from 0."),
}
"""The meanings of the words that a part can take. The catalogue has only a whole setting's."""


class ValueOption(NamedTuple):
    """One of the values that a control offers."""

    label: str
    value: str
    """The value in JSON, or empty for the option of a number or of shares."""
    chosen: bool


class OrderMember(NamedTuple):
    """One member of a list that can be put in order."""

    value: str
    label: str
    is_rank: bool


class FieldError(NamedTuple):
    """Why a field's value has not been saved."""

    text: str
    settings: tuple[str, ...]
    """The settings to look at together."""


class SettingField(NamedTuple):
    """The control of one setting or part."""

    control: Control
    label: str
    picture: str
    """The rank or the suit that a part stands for."""
    on: bool | None
    """The state of its switch, if it has one."""
    options: list[ValueOption]
    text: str | None
    """What its field for a number or for shares holds, if that is shown."""
    order: list[OrderMember]
    parts: list[SettingField]
    disabled_by: str
    """The setting that leaves it nothing to do."""
    error: FieldError | None


class SettingRow(NamedTuple):
    """One setting in the editor: its description, its control, and whether it is changed."""

    about: Setting
    field: SettingField
    changed: bool
    caveat: str


class SettingGroup(NamedTuple):
    """A group of settings, with how many of them differ from the base."""

    name: str
    title: str
    changed: int


def _title(name: str) -> str:
    return translate(CATALOGUE[setting_of(name)].title)


@cache
def _built_ins_differ(setting: str) -> bool:
    """Whether the built-in rule sets differ in a setting.

    What they all share, such as the order of the cards, is nobody's trait and no choice.
    """
    values = [built_in(name).settings()[setting] for name in built_ins()]
    return any(value != values[0] for value in values)


def _field_error(name: str, objection: Objection) -> FieldError:
    if not objection.clashing:
        return FieldError(words.say(objection.reason), (setting_of(name),))
    first, second = map(_title, objection.clashing)
    clash = CLASH(first=first, second=second, why=objection.reason)
    involved = tuple(dict.fromkeys((name, *objection.clashing)))
    return FieldError(_("Not saved yet. {cause}.", cause=clash), involved)


class SettingRows:
    """The builder of the editor's rows and groups, for a rule set and its unsaved changes."""

    def __init__(self, rule_set: RuleSet, draft: RulesDraft) -> None:
        self._set, self._draft = rule_set, draft
        self._dormant, self._base = dormant(rule_set.rules), rule_set.base.settings()
        self.objections = {n: _field_error(n, each) for n, each in draft.objections().items()}

    def groups(self) -> list[SettingGroup]:
        changed = [CATALOGUE[name].group for name in self._set.changes()]
        return [
            SettingGroup(n, translate(title), changed.count(n)) for n, title in GROUP_TITLES.items()
        ]

    def row(self, name: str) -> SettingRow:
        field = self._field(name)
        changed = self._draft.value(name) != self._base[name]
        needs_caveat = self._set.is_built_in and not field.disabled_by and _built_ins_differ(name)
        caveat = provenance.caveat(self._set, name) if needs_caveat else ""
        return SettingRow(CATALOGUE[name], field, changed, caveat)

    def _field(self, name: str) -> SettingField:
        control, value = CONTROLS[name], self._draft.value(name)
        whole, key = setting_of(name), name.rpartition(".")[2]
        options = _options(control, value)
        has_switch = not options and bool(control.domain.named)
        pictured = name != whole and key not in CATALOGUE[whole].choices
        disabled_by = self._dormant.get(name, "")
        return SettingField(
            control,
            label=_title(name) if name == whole else _part_label(whole, key),
            picture=key if pictured else "",
            on=(value is not None and value is not False) if has_switch else None,
            options=options,
            text=self._text(control, value),
            order=[_member(whole, each) for each in value] if control.is_order else [],
            parts=[self._field(part) for part in parts_of(name)] if value else [],
            disabled_by=""
            if name != whole and (whole in self._dormant or disabled_by == whole)
            else disabled_by,
            error=self.objections.get(name),
        )

    def _text(self, control: Control, value: Any) -> str | None:
        if control.name in self._draft.mistyped:
            return self._draft.mistyped[control.name]
        if control.domain.numbers and type(value) is int:
            return words.number(value)
        return percentages(value) if isinstance(value, list) and not control.is_order else None


def _part_label(whole: str, key: str) -> str:
    if meaning := CATALOGUE[whole].choices.get(key):
        return translate(meaning)
    return translate(words.RANK_NAMES.get(key) or words.SUIT_NAMES[Suit(key)])


def _member(setting: str, value: str) -> OrderMember:
    if value in words.RANK_NAMES:
        return OrderMember(value, translate(words.RANK_NAMES[value]), is_rank=True)
    namesake = f"{CATALOGUE[setting].group}.{value.replace('-', '_')}"
    return OrderMember(value, _title(namesake), is_rank=False)


def _options(control: Control, value: Any) -> list[ValueOption]:
    """The values to offer for a control, or none where a switch will do."""
    domain = control.domain
    meanings = CATALOGUE[control.name].choices if control.name in CATALOGUE else _WORDS_OF_PARTS
    if control.is_switch or (domain.named in ((), (None,)) and "null" not in meanings):
        return []

    def label(word: Any) -> str:
        if isinstance(word, int):
            return words.number(word)
        return translate(meanings.get(word or "null", "")) or _("Off")

    named = sorted(domain.named) if isinstance(domain.named[0], int) else domain.named
    options = [ValueOption(label(word), json.dumps(word), word == value) for word in named]
    if domain.numbers or domain.lists:
        other = _("A number") if domain.numbers else _("A share for each opponent, in percent")
        options.append(ValueOption(other, "", value not in domain.named))
    return options
