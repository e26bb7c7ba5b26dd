"""What the exercises that are answered with a number have in common."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from thousand.teaching import task
from thousand.teaching.task import Hint, Task, Text, Verdict
from thousand.text.phrases import N_, Phrase, Problem, Reason

NOT_A_NUMBER = Phrase("not-a-number", "Type the answer as a number.")
OTHER_ANSWER = Phrase("other-answer", "“answer” is {written}, but the rules give {found}")


class NumberTask(Task):
    """An exercise that is answered by typing a number.

    A subclass works out its `total` and hands it to `set_answer`.
    """

    label = N_("Points")
    signed = False
    """Whether the answer could be below zero."""

    def __init__(self, *, answer: int | None = None, **common: Any) -> None:
        """`answer` is the one that the author's words assume. The engine must agree with it."""
        super().__init__(**common)
        self._assumed = answer

    def set_answer(self, total: int, if_answered: Mapping[int, str] | None) -> None:
        if self._assumed not in (None, total):
            raise Problem(OTHER_ANSWER(written=self._assumed, found=total))
        self.total = total
        self.replies = {str(number): text for number, text in (if_answered or {}).items()}
        if str(total) in self.replies:
            raise Problem(task.UNUSED_REPLY(name="if_answered", answer=total))

    @abstractmethod
    def explain_answer(self) -> Reason:
        """The answer, and how it comes about."""

    @abstractmethod
    def explain_wrong(self, number: int) -> Reason:
        """The reply to a wrong number."""

    @abstractmethod
    def first_hints(self) -> tuple[Reason, Reason, Reason]:
        """The question, the principle, and the parts that make up the answer."""

    def read(self, typed: str) -> str:
        plain = re.sub("[−–—]", "-", "".join(typed.split()))
        if not re.fullmatch(r"[-+]?\d{1,9}", plain):
            raise Problem(NOT_A_NUMBER())
        return str(int(plain))

    def judge(self, answer: str, so_far: Sequence[str]) -> Verdict:
        if int(answer) != self.total:
            return Verdict(False, (self.replies.get(answer) or self.explain_wrong(int(answer)),))
        says: tuple[Text, ...] = (
            (self.explain_answer(), self.why) if self.why else (self.explain_answer(),)
        )
        return Verdict(True, says)

    def solution(self) -> list[str]:
        return [str(self.total)]

    def computed_hints(self, so_far: Sequence[str]) -> tuple[Hint, Hint, Hint, Hint]:
        question, principle, parts = map(Hint, self.first_hints())
        return question, principle, parts, Hint(self.explain_answer(), answer=str(self.total))
