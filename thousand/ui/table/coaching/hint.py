"""The hint, in four steps: a question, the principle, the candidates, then the move and why."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from thousand.engine.actions import Action
from thousand.practice.adviser import Adviser
from thousand.rules import Rules
from thousand.text import words
from thousand.text.words import _
from thousand.ui.table.choices import label
from thousand.ui.table.coaching.show_me import button_value
from thousand.ui.table.scene import Note

if TYPE_CHECKING:
    from thousand.coach.advice import Advice
    from thousand.coach.hints import HintStep

STEPS = 4


class StepwiseHint:
    """The hint for one turn, which shows one more step each time that it is asked for."""

    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser
        self._steps: tuple[HintStep, ...] = ()
        self._advice: Advice | None = None
        self._requested_step = 0
        self.step = 0
        """How many steps have been shown."""

    @property
    def waiting(self) -> bool:
        return self._requested_step > self.step

    @property
    def is_complete(self) -> bool:
        return self.step == STEPS

    def request_step(self) -> None:
        """Ask for the next step. More presses while the coach thinks do not skip any."""
        self._requested_step = min(self.step + 1, STEPS)

    def request_up_to(self, step: int) -> None:
        """Ask for one step at once, skipping those before it."""
        self._requested_step = step

    def cancel_request(self) -> None:
        """Stop waiting for the step that was asked for."""
        self._requested_step = self.step

    def catch_up(self) -> bool:
        """Show the step that was asked for if the coach has it, and return whether it did."""
        if not self.waiting:
            return False
        steps = self._adviser.hints()
        if not steps or not (advice := self._adviser.advice()):
            return False
        self._steps, self._advice, self.step = steps, advice, self._requested_step
        return True

    @property
    def marked(self) -> tuple[Action, ...]:
        """The actions that the current step points to."""
        return self._steps[self.step - 1].marks if self.step else ()

    @property
    def comparison(self) -> str:
        """At the last step, what Show me is to compare: the best move and its rival, if any."""
        advice = self._advice
        rival = advice.rival if advice and self.is_complete else None
        return button_value(advice.best, rival) if advice and rival else ""

    def note(self, names: Sequence[str], rules: Rules) -> Note | None:
        if not self._advice:
            return None
        lines = [words.say(self._steps[self.step - 1].says, names)]
        moves = [label(action, names, rules) for action in self.marked]
        if self.is_complete:
            # The reason names the move, unless it is the rule that leaves no other.
            is_forced = len(self._advice.options) == 1
            title = _("Hint: {move}.", move=moves[0]) if is_forced else _("Hint:")
            return Note("hint", title, lines)
        title = _("Hint {step} of {steps}.", step=self.step, steps=STEPS)
        # A mark cannot be heard, nor can it show who would get a card.
        return Note("hint", title, [*lines, " · ".join(moves)] if moves else lines)

    def plan_in_words(self, names: Sequence[str]) -> str:
        """At the last step, the plan if this is the first lead, or later what has changed it."""
        plan = self._advice.plan if self._advice and self.is_complete else None
        return words.say(plan, names) if plan else ""
