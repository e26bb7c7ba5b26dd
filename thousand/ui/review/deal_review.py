"""The review of one deal, and moving between its screens."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from thousand.background import JobFailed
from thousand.engine.game import after_deal
from thousand.practice import adviser
from thousand.storage.games import SavedGame
from thousand.text import scores
from thousand.text.phrases import N_
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import layer_markers, render
from thousand.ui.review.replay import DealReplay
from thousand.ui.review.retry import Retry
from thousand.ui.review.step_through import StepThrough
from thousand.ui.review.summary import summarise

if TYPE_CHECKING:
    from thousand.coach.deal_review import Review

_TO_THE_TABLE = N_("Back to the table")


class DealReview(Component):
    """One seat's review of a finished deal: the summary, or a screen opened from it."""

    def __init__(
        self, saved: SavedGame, number: int, seat: int, back_label: str = _TO_THE_TABLE
    ) -> None:
        """`back_label` is the catalogue's key for the button that sends `leave_review`."""
        self._seat, self._seating, self._back_label = seat, saved.seating, back_label
        game, done = saved.game, saved.game.finished[number - 1]
        self._game = after_deal(game, number)
        """The game as it stood when that deal ended."""
        self._job = adviser.start_review(done, seat, saved.claims.get(number))
        self._review: Review | None = None
        self._failed = False
        self._open: StepThrough | Retry | DealReplay | None = None

    @property
    def screen(self) -> str:
        return f"review {type(self._open).__name__}"

    def inner(self) -> Component | None:
        return self._open

    def on_summary(self, event: Event) -> None:
        self._open, self._failed = None, False

    def on_walk(self, event: Event) -> None:
        """Step through the deal. The value is the number of moves before the one to show."""
        if self._review and self._review.decisions:
            self._open = StepThrough(
                self._game, self._review, event.value, self._seat, self._seating
            )

    def on_replay(self, event: Event) -> None:
        self._open = DealReplay(self._game, self._seat, self._seating)

    def on_retry(self, event: Event) -> None:
        if self._review and self._review.costliest:
            self._open = Retry(self._game, self._review.costliest, self._seating)

    def catch_up(self) -> None:
        if self._review or self._failed:
            return
        try:
            self._review = self._job.result()
        except JobFailed:
            self._failed = True
            raise

    def render(self, neighbours: Sequence[tuple[int, str]] = ()) -> Markup:
        """The open screen, or else the summary.

        `neighbours` are the numbers and addresses of other deals to go on to.
        """
        if isinstance(self._open, DealReplay):
            self._open.review = self._review
        if self._open:
            return self._open.render() + layer_markers("leave_review", "summary")
        return self._summary(neighbours) + layer_markers("leave_review")

    def _summary(self, neighbours: Sequence[tuple[int, str]]) -> Markup:
        game, review = self._game, self._review
        names = self._seating.names()
        return render(
            "review/summary",
            result=scores.result(game, len(game.finished) - 1, names, self._seat),
            whose=names[self._seat] if len(self._seating.people) > 1 else "",
            back_label=self._back_label,
            neighbours=neighbours,
            ready=review is not None,
            failed=self._failed,
            summary=summarise(review, names) if review and review.decisions else None,
        )
