"""Endless drills on the places where the old habit is illegal or costly."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from markupsafe import Markup

from thousand.rules import Rules
from thousand.teaching.drills.catalogue import NOTHING_FOUND
from thousand.teaching.drills.habits import Trap, trap
from thousand.teaching.drills.rounds import Round
from thousand.text.phrases import Reason
from thousand.text.words import _
from thousand.ui.compare.habit_page import HabitPage
from thousand.ui.compare.habit_panel import HabitPanel
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor


class TrapFinder:
    """The source of the drill's exercises, which takes the settings in turn.

    It finds out only once which of them have an exercise.
    """

    def __init__(self) -> None:
        self._drilled: list[str] | None = None

    def exercise(self, known: Rules, theirs: Rules, round_: Round) -> Trap | Reason:
        if self._drilled is None:
            self._drilled = [each for each in round_.skills if trap(known, theirs, each, 0)]
        if not self._drilled:
            return NOTHING_FOUND()
        setting = self._drilled[round_.at % len(self._drilled)]
        return trap(known, theirs, setting, round_.exercise_seed) or NOTHING_FOUND()


class DifferencesDrillPage(HabitPage):
    """An endless drill on the differences between two rule sets."""

    kind = "habits"

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        self._finder = TrapFinder()
        super().__init__(visitor, query)

    @property
    def title(self) -> str:
        return _("Break the old habits")

    def first_round(self) -> Round | None:
        settings = self.settings()
        return Round.of(settings) if settings else None

    def search(self, round_: Round) -> Callable[[], Trap | Reason]:
        return partial(self._finder.exercise, self.known.rules, self.theirs.rules, round_)

    def render(self) -> Markup:
        panel = self._panel
        if self.round is None or self._search_failure:
            return render("compare/no_differences", page=self, alike=self.round is None)
        difference = (
            self.difference_text(panel.trap.setting) if isinstance(panel, HabitPanel) else None
        )
        return render("compare/drill", page=self, panel=panel, difference=difference)
