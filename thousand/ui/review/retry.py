"""Another try at a deal's costliest decisions. A move here is graded and never played."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from thousand.engine.game import Game, rewound
from thousand.seating import Seating
from thousand.text import words
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.review.grades import badge, stage_in_words
from thousand.ui.table.coaching.show_me import ShowMe
from thousand.ui.table.coaching.warning import comparison
from thousand.ui.table.sandbox_links import address
from thousand.ui.table.turn import TurnState

if TYPE_CHECKING:
    from thousand.coach.deal_review import Decision

_GOOD = ("best", "fine")


class Retry(Component):
    """The screen that poses each costly decision again, and grades the move that is tried."""

    def __init__(self, game: Game, decisions: Sequence[Decision], seating: Seating) -> None:
        self._game, self._decisions, self._seating = game, decisions, seating
        self._go_to(0)

    def _go_to(self, at: int) -> None:
        self._at, decision = at, self._decisions[at]
        self._turn = TurnState(
            rewound(self._game, decision.move), decision.view.seat, self._seating
        )
        self._turn.show_me = ShowMe(decision.view, self._seating.names, links_to_sandbox=True)

    def inner(self) -> ShowMe:
        return self._turn.show_me

    @property
    def _moment(self) -> str:
        return f"retry {self._at}"

    @property
    def _solved(self) -> bool:
        return self._turn.grade is not None and self._turn.grade.label in _GOOD

    def on_act(self, event: Event) -> None:
        if event.value == "continue":
            self.on_next(event)
        elif event.moment == self._moment and not self._solved:
            self._turn.tried = self._turn.legal(event.value)

    def on_next(self, event: Event) -> None:
        if event.moment == self._moment and self._at + 1 < len(self._decisions):
            self._go_to(self._at + 1)

    def on_hint(self, event: Event) -> None:
        if not self._solved:
            self._turn.ask_for_hint()

    def on_aim(self, event: Event) -> None:
        self._turn.aim = event.value

    def catch_up(self) -> None:
        self._turn.catch_up()

    def render(self) -> Markup:
        turn, grade = self._turn, self._turn.grade
        board = turn.board("right" if self._solved else "wrong" if grade else "chosen")
        if self._solved:
            board.scene.still()
        return render(
            "review/retry",
            moment=self._moment,
            turn=turn,
            board=board,
            at=self._at + 1,
            count=len(self._decisions),
            when=stage_in_words(turn.view),
            solved=self._solved,
            sandbox=address(turn.game, turn.view.seat),
            badge=grade and badge(grade.label),
            comparison=comparison(grade),
            show_me=turn.show_me.render(),
            why=grade and words.say(grade.option.reason, turn.names),
        )
