"""A learner's progress as a file, and how two of them merge."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from thousand.parsing.files import check_format
from thousand.parsing.validation import ByName, Many, any_case, refuse_bool, validated
from thousand.rules.templates import DEFAULT
from thousand.text.phrases import Phrase, Problem

FORMAT = 2
MOST_ENTRIES = 20_000
COACHED = "game:"
"""What the id of a coached game starts with. Its place is kept among those of the lessons."""

NOT_PROGRESS = Phrase("not-progress", "this is not a progress file, since it has no “lessons”")

Time = Annotated[float, Field(ge=0, le=10**11), BeforeValidator(refuse_bool)]
"""Seconds since 1970."""
LessonId = Annotated[str, Field(min_length=1, max_length=200)]
StepId = Annotated[str, Field(min_length=1, max_length=64)]
SkillId = Annotated[str, Field(min_length=1, max_length=40)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class StoredResponse(_Part):
    """An answer, or a request for a hint, in a progress file."""

    kind: Annotated[Literal["answer", "hint"], BeforeValidator(any_case)]
    value: Annotated[str, Field(max_length=200)] = ""
    solves: bool = False
    made: Time


def _how_far(responses: list[StoredResponse]) -> tuple[bool, int]:
    return any(response.solves for response in responses), len(responses)


def _further(first: list[StoredResponse], second: list[StoredResponse]) -> list[StoredResponse]:
    return max(first, second, key=_how_far)


def _both_solutions(
    first: list[StoredResponse], second: list[StoredResponse]
) -> list[StoredResponse]:
    """The further attempt, after the other if that solved the step with another answer.

    Under other rules, the same step may have another right answer.
    """
    behind, ahead = sorted((second, first), key=_how_far)
    known = {response.value for response in ahead if response.solves}
    new = [
        n for n, response in enumerate(behind, 1) if response.solves and response.value not in known
    ]
    return [*behind[: max(new, default=0)], *ahead]


class LessonWork(_Part):
    """A learner's place in one lesson, and their responses by step."""

    step: StepId
    finished: bool
    updated: Time
    rules: Annotated[str, Field(min_length=1)] = DEFAULT
    """The shared key of the rules that `step` and `finished` are under. Format 1 has none."""
    responses: ByName[StepId, Many[StoredResponse]] = {}

    def _how_far(self) -> tuple[int, float]:
        return sum(_how_far(each)[0] for each in self.responses.values()), self.updated

    def merged(self, other: LessonWork) -> LessonWork:
        """The work of both.

        Each step keeps the attempt that got further, and the place is that of the leader.
        """
        join = _further if self.rules == other.rules else _both_solutions
        steps = {
            step: join(self.responses.get(step, []), other.responses.get(step, []))
            for step in self.responses | other.responses
        }
        ahead = max(self, other, key=LessonWork._how_far)
        finished = any(work.finished for work in (self, other) if work.rules == ahead.rules)
        return ahead.model_copy(update={"finished": finished, "responses": steps})


class SkillTimes(_Part):
    """When a skill was last missed, and when it was last cleared from the review queue."""

    missed: Time
    cleared: Time = 0

    def merged(self, other: SkillTimes) -> SkillTimes:
        missed, cleared = max(self.missed, other.missed), max(self.cleared, other.cleared)
        return SkillTimes(missed=missed, cleared=cleared)


class CheckResult(_Part):
    """When a final check was finished, and the skills missed in it."""

    finished: Time
    missed: Many[SkillId]


class ProgressFile(_Part):
    """All the progress that a learner can export and import."""

    format: int = FORMAT
    lessons: ByName[LessonId, LessonWork]
    review: ByName[SkillId, SkillTimes] = {}
    checks: Many[CheckResult] = []

    @classmethod
    def parse(cls, content: dict[str, Any]) -> ProgressFile:
        if "lessons" not in content:
            raise Problem(NOT_PROGRESS())
        check_format(content, FORMAT)
        return validated(cls, content, MOST_ENTRIES)

    def text(self) -> str:
        return self.model_dump_json(indent=1) + "\n"

    def merged(self, other: ProgressFile) -> ProgressFile:
        """The progress of both.

        Nothing that either has achieved is lost, and merging again changes nothing.
        """
        results = {result.finished: result for result in (*other.checks, *self.checks)}
        return ProgressFile(
            lessons={
                name: self.lessons.get(name, work).merged(work)
                for name, work in (self.lessons | other.lessons).items()
            },
            review={
                skill: self.review.get(skill, times).merged(times)
                for skill, times in (self.review | other.review).items()
            },
            checks=[results[finished] for finished in sorted(results)],
        )
