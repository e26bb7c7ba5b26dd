"""A run of drills: one skill without end, a review, or the final check."""

from __future__ import annotations

import secrets
from typing import Annotated, NamedTuple

from pydantic import Field

from thousand.storage.progress import Progress
from thousand.teaching.skills import SKILLS

MOST_IN_A_REVIEW = 5


def fresh_seed() -> int:
    return secrets.randbits(40)


def queued_skills(progress: Progress) -> list[str]:
    """The skills in the review queue, less any that came from a file and are unknown here."""
    return [skill for skill in progress.queue.skills() if skill in SKILLS]


class Round(NamedTuple):
    """A run of drills, and how far the learner has come in it.

    It is stored as it is, and the current exercise is generated again from the seed.
    """

    skills: Annotated[list[str], Field(min_length=1)]
    """The skills to drill or, where two sets of rules are compared, the settings to ask about."""
    seed: int
    at: int = 0
    missed: tuple[str, ...] = ()
    responses: tuple[tuple[str, str], ...] = ()
    """The responses to the current exercise."""

    @classmethod
    def of(cls, skills: list[str]) -> Round:
        return cls(skills, fresh_seed())

    @property
    def skill(self) -> str:
        return self.skills[self.at % len(self.skills)]

    @property
    def exercise_seed(self) -> int:
        return self.seed + self.at

    def with_response(self, kind: str, value: str) -> Round:
        return self._replace(responses=(*self.responses, (kind, value)))

    def moved_on(self, *, missed: bool) -> Round:
        """The round at its next exercise."""
        skills = tuple(dict.fromkeys([*self.missed, *[self.skill] * missed]))
        return self._replace(at=self.at + 1, missed=skills, responses=())

    def redealt(self) -> Round:
        """The round with a new seed, and so another exercise in place of the current one."""
        return self._replace(seed=fresh_seed(), responses=())
