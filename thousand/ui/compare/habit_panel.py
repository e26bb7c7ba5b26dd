"""An exercise under their rules, which knows the answer that would be right at home."""

from __future__ import annotations

from collections.abc import Callable

from thousand.rules import Rules
from thousand.rules.settings import CATALOGUE
from thousand.teaching.attempt import Attempt
from thousand.teaching.drills.contrast_play import PickWinnerHiddenTrump
from thousand.teaching.drills.habits import Trap
from thousand.teaching.pick_cards import PickWinner
from thousand.text.words import _, translate
from thousand.ui.course.exercises.board import ExerciseBoard, board_for
from thousand.ui.course.exercises.drill_panel import DrillPanel
from thousand.ui.course.exercises.panel import LearnerResponse
from thousand.ui.table.scene import Note
from thousand.variants.wording import stated

PRINCIPLE = 2
"""The number of the hint that gives the rule."""


@board_for.register
def _without_the_trump(task: PickWinnerHiddenTrump, attempt: Attempt) -> ExerciseBoard:
    board = board_for.dispatch(PickWinner)(task, attempt)
    if not attempt.solved:
        board.scene.facts = []
    return board


class HabitPanel(DrillPanel):
    """An exercise that says so when a wrong answer would be right under the known rules."""

    def __init__(self, trap: Trap, theirs: Rules, store: Callable[[LearnerResponse], None]) -> None:
        super().__init__(Attempt(trap.task), store)
        self.trap, self._theirs = trap, theirs

    def _note(self) -> Note | None:
        note, attempt = super()._note(), self.attempt
        if note is None or self._unreadable:
            return note
        rule = stated(self.trap.setting, self._theirs)
        if attempt.latest in self.trap.habit:
            title = translate(CATALOGUE[self.trap.setting].title)
            habit = _("That is right at your table, but their rule “{rule}” differs.", rule=title)
            return Note("wrong", _("Old habit!"), [habit, rule])
        if attempt.hint and attempt.hints_used == PRINCIPLE:
            return Note(note.tone, note.title, [rule])
        return note
