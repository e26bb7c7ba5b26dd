"""One learner's work on one exercise. It is rebuilt by replaying their responses."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from thousand.teaching.task import Hint, Task, Verdict
from thousand.text.phrases import Problem

ANSWER, HINT = "answer", "hint"
LAST_HINT = 4


@dataclass(frozen=True)
class Attempt:
    """The state of an exercise after a learner's answers and requests for hints."""

    task: Task
    accepted: tuple[str, ...] = ()
    """The right answers so far, in order."""
    latest: str | None = None
    """The latest answer, until a hint is asked for."""
    verdict: Verdict | None = None
    hints_used: int = 0
    responses: int = 0
    wrong_answers: int = 0

    @property
    def solved(self) -> bool:
        return self.verdict is not None and self.verdict.right and not self.verdict.remains

    @property
    def missed(self) -> bool:
        """Whether an answer was wrong, or the last hint gave it away."""
        return self.wrong_answers > 0 or self.hints_used == LAST_HINT

    @property
    def clean(self) -> bool:
        """Whether it was solved at the first try, with no hint."""
        return self.solved and not self.wrong_answers and not self.hints_used

    @property
    def hint(self) -> Hint | None:
        """The hint to show, if that is what the learner last asked for."""
        if self.verdict or not self.hints_used:
            return None
        return self.task.hints(self.accepted)[self.hints_used - 1]

    def after(self, kind: str, value: str = "") -> Attempt:
        """The attempt after one more response, whose `kind` is `ANSWER` or `HINT`.

        A wrong answer costs nothing, and nothing changes once the exercise is solved.
        """
        if self.solved:
            return self
        counted = replace(self, responses=self.responses + 1)
        if kind == HINT:
            used = min(self.hints_used + 1, len(self.task.hints(self.accepted)))
            return replace(counted, hints_used=used, latest=None, verdict=None)
        value = self.task.read(value)
        verdict = self.task.judge(value, self.accepted)
        accepted = (*self.accepted, value) if verdict.right else self.accepted
        wrong = self.wrong_answers + (not verdict.right)
        return replace(
            counted, accepted=accepted, latest=value, verdict=verdict, wrong_answers=wrong
        )


def replayed(task: Task, responses: Iterable[tuple[str, str, bool]]) -> Attempt:
    """The attempt that stored responses make. Each is a kind, a value and whether it solved.

    The lesson or the learner's rules may have changed since. So a response that no longer fits is
    passed over, and an attempt that solved another version of the exercise is dropped.
    """
    attempt = Attempt(task)
    for kind, value, solved in responses:
        with suppress(Problem):
            attempt = attempt.after(kind, value)
        if solved and not attempt.solved:
            attempt = Attempt(task)
    return attempt
