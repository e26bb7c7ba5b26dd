"""The final check: one unseen hand for each skill, and then the lessons to revisit."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.teaching.drills.rounds import Round
from thousand.teaching.skills import SKILLS
from thousand.text.words import _
from thousand.ui.course.round_page import RoundPage
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor

CHECK = "check"


class LessonToRevisit(NamedTuple):
    """A lesson, with the titles of its skills that were missed in the final check."""

    id: str
    title: str
    skills: list[str]


def lessons_to_revisit(visitor: Visitor, missed: list[str]) -> list[LessonToRevisit]:
    lessons: dict[str, list[str]] = {}
    for name, skill in SKILLS.items():
        if name in missed:
            lessons.setdefault(skill.lesson, []).append(skill.title)
    return [
        LessonToRevisit(name, visitor.course.title(name), skills)
        for name, skills in lessons.items()
    ]


class FinalCheckPage(RoundPage):
    """The final check: one try at each skill with no hints, and then the result."""

    hints = False

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query, CHECK, built_in(DEFAULT))

    def first_round(self) -> Round | None:
        taken = self.visitor.progress.checks.latest_misses() is not None
        return None if taken else Round.of(list(SKILLS))

    def finished(self, done: Round) -> None:
        self.visitor.progress.checks.add(list(done.missed))

    def on_retake(self, event: Event) -> None:
        if self.round is None:
            self.begin(list(SKILLS))

    @property
    def title(self) -> str:
        return _("Final check")

    def ending(self) -> Markup:
        missed = self.visitor.progress.checks.latest_misses() or []
        return render(
            "course/check_result",
            right=len(SKILLS.keys() - missed),
            count=len(SKILLS),
            lessons=lessons_to_revisit(self.visitor, missed),
        )
