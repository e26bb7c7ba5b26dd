"""A deal's score lines, each with the rules behind it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from thousand.rules import Rules
from thousand.rules.settings import CATALOGUE
from thousand.rules.table_words import worded
from thousand.scorekeeping.line_settings import settings_behind
from thousand.scorekeeping.tally import ScoredRow
from thousand.text import scores, words
from thousand.text.phrases import N_
from thousand.variants.dormancy import dormant
from thousand.variants.wording import stated

_CONTRACT = (
    N_("Contract"),
    N_(
        "The declarer wins the value of the contract if card points and marriages reach it, "
        "and otherwise loses that value."
    ),
)
_AS_WRITTEN = (
    N_("Scores only"),
    N_("A row with only scores counts as written, if some deal under these rules could give it."),
)


class Rule(NamedTuple):
    """A rule behind a score line, in the reader's language."""

    title: str
    sentence: str
    note: str = ""


class AccountLines(NamedTuple):
    """One side's score in a deal. Each line has its points, its reason and its rules."""

    name: str
    change: int
    total: int
    lines: list[tuple[int, str, list[Rule]]]


def accounts(deal: ScoredRow, rules: Rules, names: Sequence[str]) -> list[AccountLines]:
    inactive, golden = dormant(rules), deal.before.golden
    lines: list[list[tuple[int, str, list[Rule]]]] = [[] for _side in range(rules.sides)]
    for side, points, reason in deal.score.lines:
        settings = settings_behind(reason, deal.outcome.contract, golden=golden)
        behind = [
            _rule(setting, rules, noted=not place)
            for place, setting in enumerate(settings)
            if not place or setting not in inactive
        ] or [Rule(*map(words.translate, _AS_WRITTEN))]
        if reason.id in ("contract-made", "contract-failed"):
            behind.insert(0, Rule(*map(words.translate, _CONTRACT)))
        lines[side].append((points, words.say(reason, names), behind))
    totals = [account.total for account in deal.score.standing.accounts]
    return [
        AccountLines(
            name, totals[side] - deal.before.accounts[side].total, totals[side], lines[side]
        )
        for side, name in enumerate(scores.side_names(rules, names))
    ]


def _rule(setting: str, rules: Rules, *, noted: bool) -> Rule:
    about = CATALOGUE[setting]
    note = words.translate(worded(about.note, rules)) if noted else ""
    return Rule(words.translate(worded(about.title, rules)), stated(setting, rules), note)
