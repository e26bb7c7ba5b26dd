"""Show me: a dialog that plays two moves out on one likely layout, side by side.

`ShowMe` is the dialog. `render_side_by_side` draws the same lines with no control, for a page that
has its own `SideBySide` from `adviser.start_side_by_side`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from thousand.background import BackgroundJob, JobFailed
from thousand.engine.actions import Action
from thousand.engine.view import View
from thousand.practice import adviser
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.table.coaching.two_lines import two_lines
from thousand.ui.table.sandbox_links import address_of_deal

if TYPE_CHECKING:
    from thousand.coach.showing import SideBySide


def button_value(better: Action, worse: Action) -> str:
    """The `data-value` of a `data-do="show_me"` button that compares these moves."""
    return f"{better}/{worse}"


def render_side_by_side(
    shown: SideBySide, seat: int, names: Sequence[str], *, to_the_end: bool = False
) -> Markup:
    """The reason, the layout, both lines and their results, for a `tk-paper` background.

    The lines stop where they part, unless `to_the_end`.
    """
    return render("table/side_by_side", lines=two_lines(shown, seat, names), to_the_end=to_the_end)


class ShowMe(Component):
    """The dialog for one view. It is given no deal, so it cannot show a real hidden card.

    A host makes it its `inner`, adds its `render` to the page, and draws `felt.show_me` buttons.
    """

    def __init__(
        self, view: View, names: Callable[[], Sequence[str]], *, links_to_sandbox: bool = False
    ) -> None:
        self._view, self._names, self._links_to_sandbox = view, names, links_to_sandbox
        self._job: BackgroundJob[tuple[SideBySide | None]] | None = None
        self._result: tuple[SideBySide | None] | None = None
        self._failed = False

    @property
    def is_open(self) -> bool:
        return self._job is not None

    def open(self, better: Action, worse: Action) -> None:
        self.close()
        self._job = adviser.start_side_by_side(self._view, better, worse)

    def close(self) -> None:
        if self._job:
            self._job.drop()
        self._job, self._result, self._failed = None, None, False

    def on_show_me(self, event: Event) -> None:
        """Open on a `button_value`, try `again` after a failure, or else close."""
        legal = {str(action): action for action in self._view.actions}
        better, _, worse = event.value.partition("/")
        if better in legal and worse in legal and better != worse:
            self.open(legal[better], legal[worse])
        elif event.value == "again":
            self._failed = False
        else:
            self.close()

    def catch_up(self) -> None:
        if self._job and self._result is None and not self._failed:
            try:
                self._result = self._job.result()
            except JobFailed:
                # The page's own banner would lie under the dialog.
                self._failed = True

    def render(self) -> Markup:
        if not self.is_open:
            return Markup()
        shown, seat = self._result[0] if self._result else None, self._view.seat
        layout = shown.better.positions[0] if shown and self._links_to_sandbox else None
        return render(
            "table/show_me",
            failed=self._failed,
            searching=self._result is None,
            lines=two_lines(shown, seat, self._names()) if shown else None,
            sandbox=address_of_deal(layout, seat, open="1") if layout else "",
        )
