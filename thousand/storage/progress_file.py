"""A learner's progress as a file, and how two of them merge."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from thousand.parsing.files import check_format
from thousand.parsing.validation import ByName, Many, any_case, refuse_bool, validated
from thousand.text.phrases import Phrase, Problem

FORMAT = 1
MOST_ENTRIES = 20_000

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


class LessonWork(_Part):
    """A learner's place in one lesson, and their responses by step."""

    step: StepId
    finished: bool
    updated: Time
    responses: ByName[StepId, Many[StoredResponse]] = {}

    def _how_far(self) -> tuple[int, float]:
        return sum(_how_far(each)[0] for each in self.responses.values()), self.updated

    def merged(self, other: LessonWork) -> LessonWork:
        """The work of both.

        Each step keeps the attempt that got further, and the place is that of the leader.
        """
        steps = {
            step: max(self.responses.get(step, []), other.responses.get(step, []), key=_how_far)
            for step in self.responses | other.responses
        }
        ahead = max(self, other, key=LessonWork._how_far)
        finished = self.finished or other.finished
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
