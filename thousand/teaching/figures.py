"""What a lesson can show beside its prose. Every number in a figure is computed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

from thousand.engine.cards import DECK
from thousand.engine.notation import parse_cards
from thousand.engine.scoring import settle
from thousand.positions.setup import UNNAMED, as_rules, standing_of
from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import built_ins
from thousand.teaching import task
from thousand.teaching.arguments import KeepsArguments
from thousand.teaching.results import Result
from thousand.text.phrases import Phrase, Problem

FEWEST_COMPARED, MOST_COMPARED = 2, 4
HOW_MANY = Phrase("compare-how-many", "Choose from {fewest} to {most} sets of rules to compare.")


class Figure(KeepsArguments):
    """Something that a lesson shows beside its prose.

    Its `repr` holds its numbers, so that nbval notices when one changes.
    """

    caption: str = ""


class Output(Figure):
    """Anything else that a cell shows, as HTML that has been made safe, and as plain text."""

    def __init__(self, html: str, text: str) -> None:
        self.html, self.text = html, text

    def __repr__(self) -> str:
        return f"Output: {self.text[:80]}"


class Show(Figure):
    """Cards to look at: each pile with its caption."""

    def __init__(self, piles: Mapping[str, str]) -> None:
        self.piles = {
            caption: task.required_cards("piles", text) for caption, text in piles.items()
        }

    def __repr__(self) -> str:
        return "Show: " + " / ".join(map(str, self.piles.values()))


class Bars(Figure):
    """A bar for each label. With `percent`, the values are chances from 0 to 1."""

    def __init__(self, caption: str, bars: Mapping[str, float], *, percent: bool = False) -> None:
        self.caption, self.percent = caption, percent
        self.bars = {label: round(value * (100 if percent else 1)) for label, value in bars.items()}

    def __repr__(self) -> str:
        return f"Bars: {self.bars}"


class Race(Figure):
    """Each side's total, deal by deal, as the engine scores `results`."""

    def __init__(
        self,
        caption: str,
        results: Sequence[Result],
        rules: Rules | str = UNNAMED,
        **before: Any,
    ) -> None:
        self.caption, self.rules = caption, as_rules(rules)
        standings = [standing_of(self.rules, **before)]
        for result in results:
            standings.append(settle(self.rules, standings[-1], result.outcome(self.rules)).standing)
        self.totals = [[s.accounts[n].total for s in standings] for n in range(self.rules.sides)]

    def __repr__(self) -> str:
        return f"Race: {self.totals}"


class RuleSets(Figure):
    """Built-in templates, each with its family, its sources and how far to trust it."""

    def __init__(self, *names: str) -> None:
        self.templates = [built_ins()[built_in(name).name] for name in names]

    def __repr__(self) -> str:
        return "RuleSets: " + ", ".join(template.name for template in self.templates)


class RulesInWords(Figure):
    """What some settings mean under the rules, in the sentences of the quick reference."""

    def __init__(self, *settings: str, rules: Rules | str = UNNAMED) -> None:
        self.settings = [task.check_choice("settings", name, CATALOGUE) for name in settings]
        self.rules = as_rules(rules)

    def __repr__(self) -> str:
        values = self.rules.settings()
        return "RulesInWords: " + ", ".join(f"{name} = {values[name]}" for name in self.settings)


class Compare(Figure):
    """The differences between built-ins or template files, those that matter most first."""

    def __init__(self, first: str | Path, second: str | Path, *more: str | Path) -> None:
        # It is drawn later, from another folder than the lesson's.
        self.sources = [
            Path(each).absolute() if Path(each).suffix else each for each in (first, second, *more)
        ]
        if len(self.sources) > MOST_COMPARED:
            raise Problem(HOW_MANY(fewest=FEWEST_COMPARED, most=MOST_COMPARED))
        self.names = [Rules.load(source).name for source in self.sources]

    def __repr__(self) -> str:
        return "Compare: " + ", ".join(self.names)


def talon_chance(hand: str, wanted: str, rules: Rules | str = UNNAMED) -> float:
    """The chance that the talon has at least one of `wanted`, over all the talons possible."""
    size, hoped_for = as_rules(rules).layout.talon, set(parse_cards(wanted))
    talons = list(combinations(DECK.without(*parse_cards(hand)), size))
    return sum(not hoped_for.isdisjoint(talon) for talon in talons) / len(talons)
