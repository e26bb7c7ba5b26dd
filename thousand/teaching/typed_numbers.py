"""What the exercises that are answered with a number have in common."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence

from thousand.teaching import task
from thousand.teaching.task import Hint, Task, Text, Verdict
from thousand.text.phrases import N_, Phrase, Problem, Reason

NOT_A_NUMBER = Phrase("not-a-number", "Type the answer as a number.")


class NumberTask(Task):
    """A subclass works out its `total` and hands it to `settle`."""

    label = N_("Points")
    signed = False
    """Whether the answer could be below zero."""

    def settle(self, total: int, if_answered: Mapping[int, str] | None) -> None:
        self.total = total
        self.replies = {str(number): text for number, text in (if_answered or {}).items()}
        if str(total) in self.replies:
            raise Problem(task.UNUSED_REPLY(name="if_answered", answer=total))

    @abstractmethod
    def working(self) -> Reason:
        """The answer, and how it comes about."""

    @abstractmethod
    def against(self, number: int) -> Reason: ...

    @abstractmethod
    def first_hints(self) -> tuple[Reason, Reason, Reason]: ...

    def read(self, typed: str) -> str:
        plain = re.sub("[−–—]", "-", "".join(typed.split()))
        if not re.fullmatch(r"[-+]?\d{1,9}", plain):
            raise Problem(NOT_A_NUMBER())
        return str(int(plain))

    def judge(self, answer: str, so_far: Sequence[str]) -> Verdict:
        if int(answer) != self.total:
            return Verdict(False, (self.replies.get(answer) or self.against(int(answer)),))
        says: tuple[Text, ...] = (self.working(), self.why) if self.why else (self.working(),)
        return Verdict(True, says)

    def solution(self) -> list[str]:
        return [str(self.total)]

    def ladder(self, so_far: Sequence[str]) -> tuple[Hint, Hint, Hint, Hint]:
        question, principle, parts = map(Hint, self.first_hints())
        return question, principle, parts, Hint(self.working(), answer=str(self.total))
