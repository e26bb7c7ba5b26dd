"""The counts that a game begun on paper brings with it: bolts, tries on the barrel and so on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from thousand.engine.scoring.barrel import FALLS_TO_ZERO
from thousand.engine.standing import Account, Standing
from thousand.rules import Rules
from thousand.rules.table_words import worded
from thousand.text.phrases import N_, Phrase, Problem

TITLES = {
    "bolts": N_("Bolts"),
    "no_wins": N_("No-wins"),
    "write_offs": N_("Write-offs"),
    "crosses": N_("Crosses"),
    "tries_used": N_("Tries used on the barrel"),
    "falls": N_("Falls from the barrel"),
}
"""Each count's title, by its field in `Account`."""
MOST_COUNT = 500

NOT_COUNTED = Phrase("count-not-kept", "These rules keep no count of “{name}”.")
BAD_COUNT = Phrase("count-out-of-range", "“{name}” must be from 0 to {most}.")
COUNT_EACH = Phrase("count-each", "“{name}” must have one number for each player or pair.")
NOT_ON_BARREL = Phrase("count-no-barrel", "Only a total on the barrel can have used a try.")

Counts = Mapping[str, Sequence[int]]
"""For some of the `TITLES`, a number for each side."""


def title_of(name: str, rules: Rules) -> str:
    return worded(TITLES[name], rules)


def counts_kept(rules: Rules) -> list[str]:
    """The counts that matter under these rules."""
    barrel, penalties = rules.barrel, rules.penalties
    first_is_free = rules.talon.first_write_off_is_free
    matters = {
        "bolts": penalties.bolts,
        "no_wins": penalties.no_wins,
        "write_offs": rules.talon.write_off != "off" and (penalties.write_offs or first_is_free),
        "crosses": penalties.crosses,
        "tries_used": barrel.at and barrel.tries,
        "falls": barrel.at and barrel.third_fall_to_zero,
    }
    return [name for name in TITLES if matters[name]]


def counts_in(standing: Standing) -> dict[str, tuple[int, ...]]:
    """The counts of a standing that are not all 0."""
    found = {name: tuple(getattr(a, name) or 0 for a in standing.accounts) for name in TITLES}
    return {name: numbers for name, numbers in found.items() if any(numbers)}


def with_counts(rules: Rules, start: Standing, counts: Counts) -> Standing:
    """The standing with these counts. Those that have already brought a penalty drop out."""
    accounts = start.accounts
    for name, numbers in counts.items():
        if len(numbers) != rules.sides:
            raise Problem(COUNT_EACH(name=_named(name, rules)))
        accounts = tuple(
            _counted(rules, account, name, number) if number else account
            for account, number in zip(accounts, numbers, strict=True)
        )
    return start._replace(accounts=accounts)


def _named(name: str, rules: Rules) -> object:
    return Phrase(name, title_of(name, rules))() if name in TITLES else name[:80]


def _counted(rules: Rules, account: Account, name: str, number: int) -> Account:
    if name not in counts_kept(rules):
        raise Problem(NOT_COUNTED(name=_named(name, rules)))
    most = (rules.barrel.tries or 1) - 1 if name == "tries_used" else MOST_COUNT
    if not 0 <= number <= most:
        raise Problem(BAD_COUNT(name=_named(name, rules), most=most))
    if name == "tries_used" and not account.frozen:
        raise Problem(NOT_ON_BARREL())
    if name not in ("tries_used", "write_offs"):
        number %= FALLS_TO_ZERO if name == "falls" else getattr(rules.penalties, name).every
    return account._replace(**{name: number})
