"""The hint, which climbs: a question, the principle, the candidates, then the move and why."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from thousand.engine.actions import Action
from thousand.practice.adviser import Adviser
from thousand.text import words
from thousand.text.words import _
from thousand.ui.table.choices import label
from thousand.ui.table.scene import Note

if TYPE_CHECKING:
    from thousand.coach.hints import HintStep

STEPS = 4


class HintLadder:
    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser
        self._steps: tuple[HintStep, ...] = ()
        self._best: Action | None = None
        self._asked = 0
        self.step = 0
        """How many steps have been shown."""

    @property
    def waiting(self) -> bool:
        return self._asked > self.step

    @property
    def is_complete(self) -> bool:
        return self.step == STEPS

    def climb(self) -> None:
        """Impatient presses while the coach thinks do not give the answer away."""
        self._asked = min(self.step + 1, STEPS)

    def give_up(self) -> None:
        self._asked = self.step

    def catch_up(self) -> bool:
        """Whether a new step can now be shown."""
        if not self.waiting:
            return False
        steps = self._adviser.hints()
        if not steps or not (advice := self._adviser.advice()):
            return False
        self._steps, self._best, self.step = steps, advice.best, self._asked
        return True

    @property
    def marked(self) -> tuple[Action, ...]:
        if self._best and self.is_complete:
            return (self._best,)
        return self._steps[self.step - 1].marks if self.step else ()

    def note(self, names: Sequence[str]) -> Note | None:
        if not self._best:
            return None
        lines = [words.say(self._steps[self.step - 1].says, names)]
        moves = [label(action, names) for action in self.marked]
        if self.is_complete:
            return Note("hint", _("Hint: {move}.", move=moves[0]), lines)
        title = _("Hint {step} of {steps}.", step=self.step, steps=STEPS)
        # A mark cannot be heard, nor can it show who would get a card.
        return Note("hint", title, [*lines, " · ".join(moves)] if moves else lines)
