"""A layout that punishes a mistake, played through with every hand face up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from thousand.background import JobFailed
from thousand.engine.view import view_of
from thousand.practice import adviser
from thousand.seating import Seating
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.review.step_screen import StepScreen, open_scene
from thousand.ui.table.choices import changes_in_words, label
from thousand.ui.table.narration import story
from thousand.ui.table.sandbox_links import address_of_deal

if TYPE_CHECKING:
    from thousand.coach.deal_review import Decision, Lines


class PunishingLayout(StepScreen):
    """The screen that plays out a mistake, and the better move, on the same layout."""

    def __init__(self, decision: Decision, seating: Seating) -> None:
        self._decision, self._seating = decision, seating
        self._job = adviser.start_punishing_lines(decision)
        self._lines: Lines | None = None
        self._line = 0

    def on_line(self, event: Event) -> None:
        self._choose_line(int(event.value == "better"))

    def _choose_line(self, line: int) -> None:
        self._line, self._at = line, 0
        self._last = len(self._lines[line].positions) - 1 if self._lines else 0

    def catch_up(self) -> None:
        try:
            if self._lines is None:
                self._lines = self._job.result()
                self._choose_line(self._line)
        except JobFailed:
            self._lines = ()
            raise

    def render(self) -> Markup:
        decision, lines = self._decision, self._lines
        names, seat = self._seating.names(), decision.view.seat
        line = lines[self._line] if lines else None
        deal = line.positions[self._at] if line else None
        view = view_of(deal, seat, ()) if deal else decision.view
        sentences = story(view, names)
        if line and self._at:
            before = story(view_of(line.positions[self._at - 1], seat, ()), names)
            sentences = sentences[len(before) :] or sentences[-1:]
        return render(
            "review/punishing_layout",
            scene=open_scene(view, deal, self._seating),
            searching=lines is None,
            found=bool(lines),
            stop=decision.move,
            moves=[label(move, names) for move in (decision.action, decision.grade.advice.best)],
            line=self._line,
            at=self._at,
            last=self._last,
            sentences=" ".join(sentences),
            loss=round(lines[1].value - lines[0].value) if lines else 0,
            sandbox=address_of_deal(deal, seat, open="1") if deal else "",
            outcome=changes_in_words(line.changes, names) if line else "",
        )
