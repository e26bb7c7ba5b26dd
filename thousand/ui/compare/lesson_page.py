"""A short lesson on just the differences, those that matter most first."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from thousand.teaching.drills.catalogue import NOTHING_FOUND
from thousand.teaching.drills.habits import Trap, trap
from thousand.teaching.drills.rounds import Round
from thousand.text.phrases import Reason
from thousand.text.words import _
from thousand.ui.compare.habit_page import HabitPage
from thousand.ui.compare.habit_panel import HabitPanel
from thousand.ui.course.addresses import course_address
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render

MOST_STEPS = 8


class DifferencesLessonPage(HabitPage):
    """A lesson with one step for each of the weightiest differences.

    The round is kept past its last step, where the closing list is.
    """

    kind = "differences"
    _waits = False
    """Whether it is yet to begin, since the differences are still being measured."""

    @property
    def title(self) -> str:
        if self.course:
            return _("What is special at your table")
        return _("What changes at their table")

    @property
    def course(self) -> str:
        """The address of the course that this lesson completes, if it was opened from one.

        The second set of rules is then the reader's own, and they have no habits from the first.
        """
        return course_address({"rules": self.theirs.key}) if "course" in self.query else ""

    @property
    def labels(self) -> tuple[str, str] | None:
        return (self.known.title, _("At your table")) if self.course else None

    def panel_for(self, found: Trap) -> HabitPanel:
        return super().panel_for(found._replace(habit=frozenset()) if self.course else found)

    def first_round(self) -> Round | None:
        self._waits = self.bar.is_running
        return None if self._waits else self._in_order()

    def _in_order(self) -> Round | None:
        steps = self.settings()[:MOST_STEPS]
        return Round.of(steps) if steps else None

    def on_begin(self, event: Event) -> None:
        """Begin without waiting for the measuring, in the order that is known by now."""
        if self._waits:
            self._waits = False
            self._enter_round(self._in_order())

    def catch_up(self) -> None:
        if self._waits and not self.bar.is_running:
            self._waits = False
            self._enter_round(self._in_order())
        super().catch_up()

    def search(self, round_: Round) -> Callable[[], Trap | Reason] | None:
        if round_.at == len(round_.skills):
            return None
        asked = self.known.rules, self.theirs.rules, round_.skill, round_.exercise_seed
        return lambda: trap(*asked) or NOTHING_FOUND()

    def on_act(self, event: Event) -> None:
        """Pass on an answer, or continue from a step that has no exercise and is only read."""
        if self.round and self._search_failure and event.value == "continue":
            self._enter_round(self.round.moved_on(missed=False))
        else:
            super().on_act(event)

    def on_back(self, event: Event) -> None:
        if self.round and self.round.at:
            self._enter_round(self.round._replace(at=self.round.at - 1, responses=()))

    def on_restart(self, event: Event) -> None:
        self._enter_round(self.first_round())

    def render(self) -> Markup:
        round_ = self.round
        if self._waits:
            return render("compare/lesson_measuring", page=self, bar=self.bar.render())
        if round_ is None:
            return render("compare/no_differences", page=self, alike=True)
        if round_.at == len(round_.skills):
            rest = [
                self.difference_text(each) for each in self.settings() if each not in round_.skills
            ]
            return render("compare/lesson_end", page=self, rest=rest)
        return render(
            "compare/lesson",
            page=self,
            difference=self.difference_text(round_.skill),
            panel=self._panel,
            only_read=self._search_failure is not None,
        )
