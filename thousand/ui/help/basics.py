"""The lines of the quick reference that no setting states, since nearly all tables share them."""

from __future__ import annotations

from typing import NamedTuple

from thousand.rules import Rules
from thousand.text.words import _


class ReferenceRow(NamedTuple):
    """One rule in the quick reference, with any figure and the setting that it comes from."""

    title: str
    lines: list[str]
    figure: str = ""
    setting: str = ""


def basics(group: str, rules: Rules) -> list[ReferenceRow]:
    """The rows that open a group of the quick reference, before those of its settings."""
    if group == "tricks":
        return _tricks(rules)
    return _scoring(rules) if group == "scoring" else []


def _tricks(rules: Rules) -> list[ReferenceRow]:
    following = [_("You must play a card of the suit led if you have one.")]
    if rules.layout.stock:
        following.append(_("This and the other duties apply only once the stock is used up."))
    winning = _("The highest trump wins, or else the highest card of the suit led.")
    return [
        ReferenceRow(_("Winning a trick"), [winning]),
        ReferenceRow(_("Following suit"), following),
    ]


def _scoring(rules: Rules) -> list[ReferenceRow]:
    """The rows on what the declarer and the defenders score.

    Where a house rule replaces one of these sentences, its own row says so.
    """
    declarer = [_("Card points and marriages together must reach the contract.")]
    if not rules.scoring.actual_points:
        declarer.append(_("A made contract scores its value."))
    if not rules.penalties.crosses:
        declarer.append(_("A failed contract loses its value."))
    defence = _("They score the card points and marriages that they take.")
    return [ReferenceRow(_("Declarer"), declarer), ReferenceRow(_("Defenders"), [defence])]
