"""A learner's stored work in a lesson, as it counts under the rules that they are now learning."""

from __future__ import annotations

from thousand.storage.progress import Place, Progress
from thousand.teaching.attempt import Attempt, replayed
from thousand.teaching.notebooks import Lesson

END = "(end)"
"""The step after a lesson's last exercise."""


def attempts_in(lesson: Lesson, progress: Progress) -> list[Attempt]:
    """The attempt at each step, with the stored responses replayed."""
    stored = progress.responses(lesson.id)
    return [
        replayed(step.task, ((r.kind, r.value, r.solves) for r in stored if r.step == step.id))
        for step in lesson.steps
    ]


def place_under(rules_key: str, lesson: Lesson, stored: Place, progress: Progress) -> Place:
    """The place in a lesson under these rules, given one that may be stored under others.

    It is then the first step that is new to the learner, or whose answer is not what it was.
    """
    if stored.rules == rules_key or not lesson.follows_rules:
        return stored._replace(rules=rules_key)
    attempts = zip(lesson.steps, attempts_in(lesson, progress), strict=True)
    step = next((step.id for step, attempt in attempts if not attempt.solved), END)
    return Place(step, step == END, rules_key)
