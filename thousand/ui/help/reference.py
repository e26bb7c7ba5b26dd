"""The quick reference: the rules in force, mostly in the words of their own settings."""

from __future__ import annotations

from typing import Any, NamedTuple

from thousand.engine.phases.bids import highest_within
from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.settings import CATALOGUE, GROUP_TITLES, Setting
from thousand.rules.table_words import worded
from thousand.rules.templates import DEFAULT
from thousand.text import words
from thousand.text.words import translate
from thousand.ui.help.basics import ReferenceRow, basics
from thousand.variants.dormancy import dormant
from thousand.variants.wording import sentences

_UNEXPLAINED = (
    *("auction.minimum", "auction.step", "auction.cap"),
    *("barrel.tries", "barrel.fall", "game.target"),
)
"""Settings whose title says enough beside a number, so that the explanation is left out."""
_ALWAYS_LISTED = (
    *_UNEXPLAINED,
    *("table.layout", "auction.forced", "talon.contract_cap", "talon.write_off"),
    *("marriages.announce", "marriages.trump_from", "barrel.exit", "barrel.collision"),
    *("deal.weak_hand_below", "deal.all_pass", "auction.high_step", "auction.named_order"),
    *("talon.shown", "talon.poor_below", "marriages.needs_trick", "tricks.beat", "tricks.trump"),
    *("tricks.overtrump", "scoring.round_to", "scoring.round_declarer", "scoring.sitter"),
    *("penalties.bolts", "penalties.no_wins", "penalties.write_offs", "barrel.at"),
    *("barrel.third_fall_to_zero", "game.dump_truck"),
)
"""Settings that are always listed. Any other is only where it differs from the base game."""
_DRAWN = ("cards.points", "cards.order", "marriages.values")
_LISTED_WHEN_OFF = (
    *("auction.cap", "talon.contract_cap", "talon.write_off_on_barrel", "marriages.needs_trick"),
    *("scoring.round_declarer", "barrel.tries"),
)


class Section(NamedTuple):
    """The rows of the quick reference for one group of settings."""

    group: str
    title: str
    rows: list[ReferenceRow]


def sections(rules: Rules) -> list[Section]:
    """The quick reference for some rules, group by group.

    The template draws the cards and the marriage values. Offences at a real table are left out.
    """
    rows = {group: basics(group, rules) for group in GROUP_TITLES if group != "offences"}
    base, inactive = built_in(DEFAULT).settings(), dormant(rules)
    for name, value in rules.settings().items():
        about = CATALOGUE[name]
        wanted = name in _ALWAYS_LISTED or value != base[name]
        if wanted and about.group in rows and name not in (*inactive, *_DRAWN):
            group = "game" if about.group == "barrel" and not rules.barrel.at else about.group
            rows[group] += _rows(about, value, rules)
    return [
        Section(group, translate(GROUP_TITLES[group]), found)
        for group, found in rows.items()
        if found or group == "cards"
    ]


def _rows(about: Setting, value: Any, rules: Rules) -> list[ReferenceRow]:
    """One row, or none for a rule that is not played."""
    name, title = about.name, translate(worded(about.title, rules))
    if (value is None or value is False) and name not in _LISTED_WHEN_OFF:
        return []
    if type(value) is not int:
        return [ReferenceRow(title, sentences(name, rules), "", name)]
    lines = [] if name in _UNEXPLAINED else [translate(about.explanation)]
    if about.key.replace("_", "-") in rules.auction.named:
        lines.append(translate(about.note))
    figure = words.number(highest_within(value, rules) if name == "auction.cap" else value)
    return [ReferenceRow(title, lines, figure, name)]
