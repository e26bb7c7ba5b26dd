"""The coach's dialog, which holds what would crowd the table."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from markupsafe import Markup

from thousand.background import JobFailed
from thousand.practice.adviser import Adviser, Whereabouts, lateness
from thousand.storage.preferences import Preferences
from thousand.text.phrases import N_
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.table.coaching import knowledge, options, warning

if TYPE_CHECKING:
    from thousand.coach.advice import Advice
    from thousand.ui.table.coaching.show_me import ShowMe
    from thousand.ui.table.turn import TurnState

_TABS = {"know": N_("What do I know?"), "options": N_("All options"), "warnings": N_("Warnings")}


class CoachSheet(Component):
    """The coach's dialog, with tabs for what is known, the options, the warnings and the plan.

    It also hosts the turn's Show me, which may lie over it.
    """

    def __init__(
        self, preferences: Preferences, turn: Callable[[], TurnState], *, warns: bool = True
    ) -> None:
        """`turn` returns the turn that is on the table."""
        self._preferences, self._turn = preferences, turn
        self._tabs = {name: title for name, title in _TABS.items() if warns or name != "warnings"}
        self._tab = ""
        self._adviser: Adviser | None = None
        self._advice: Advice | None = None
        self._guesses: Whereabouts | None = None

    @property
    def is_open(self) -> bool:
        return bool(self._tab) or self.inner().is_open

    @property
    def shows_options(self) -> bool:
        return self._tab == "options"

    def inner(self) -> ShowMe:
        return self._turn().show_me

    def close(self) -> None:
        self._tab = ""

    def on_coach(self, event: Event) -> None:
        self._tab = event.value if event.value in self._tabs else ""

    def on_show_plan(self, event: Event) -> None:
        """Ask for the declarer's plan. It shows in the open dialog, or else on the table."""
        turn = self._turn()
        if not turn.plan.exists:
            return
        if self._tab:
            self._tab = "plan"
        else:
            turn.take_back()
        turn.plan.request()

    def on_switch(self, event: Event) -> None:
        name, _, state = event.value.partition(" ")
        if name in warning.SWITCHES:
            self._preferences.switch(name, on=state == "on")

    def _current_adviser(self) -> Adviser:
        """The current turn's adviser. What came from an earlier one is dropped."""
        adviser = self._turn().adviser
        if adviser is not self._adviser:
            self._adviser, self._advice, self._guesses = adviser, None, None
        return adviser

    def catch_up(self) -> None:
        adviser = self._current_adviser()
        try:
            if self.shows_options and adviser.view.actions:
                self._advice = adviser.advice()
            elif self._tab == "know" and not adviser.view.ending:
                self._guesses = adviser.whereabouts()
        except JobFailed:
            self._tab = ""
            raise

    def render(self) -> Markup:
        return (self._render_tabs() if self._tab else Markup()) + self.inner().render()

    def _render_tabs(self) -> Markup:
        view = self._current_adviser().view
        names, advice = self._turn().names, self._advice
        counts = self._tab == "know" and not view.ending
        return render(
            "table/coach_dialog",
            tabs=self._tabs,
            tab=self._tab,
            yours=bool(view.actions),
            comparison=advice and options.brief_chart(view, advice, names),
            lateness=lateness(view) if advice else 0,
            plan=self._turn().plan,
            names=names,
            known=knowledge.known_facts(view, self._guesses or {}, names) if counts else None,
            guessing=self._guesses is None,
            switches=[
                (name, *texts, self._preferences.is_on(name))
                for name, texts in warning.SWITCHES.items()
            ],
        )
