"""The final check: one unseen hand for each skill, and then the lessons to revisit."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from thousand.rules import Rules
from thousand.rules.templates import DEFAULT
from thousand.teaching.drills import skills_under
from thousand.teaching.drills.rounds import Round
from thousand.teaching.skills import SKILLS, skill_title
from thousand.text.words import _
from thousand.ui.course.round_page import RoundPage
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.variants.rule_set import RuleSet

CHECK = "check"


class LessonToRevisit(NamedTuple):
    """A lesson, with the titles of its skills that were missed in the final check."""

    id: str
    title: str
    """Empty if the rules leave the lesson out."""
    skills: list[str]
    drill: str


def check_name(rule_set: RuleSet) -> str:
    """The name under which a final check that is under way is stored."""
    return CHECK if rule_set.key == DEFAULT else f"{CHECK} {rule_set.identity}"


def lessons_to_revisit(visitor: Visitor, rules: Rules, missed: list[str]) -> list[LessonToRevisit]:
    course, lessons = visitor.learning.course(rules), dict[str, list[str]]()
    for name in skills_under(rules):
        if name in missed:
            lessons.setdefault(SKILLS[name].lesson, []).append(name)
    return [
        LessonToRevisit(
            name, course.title(name), [skill_title(s, rules) for s in skills], skills[0]
        )
        for name, skills in lessons.items()
    ]


class FinalCheckPage(RoundPage):
    """The final check: one try at each skill with no hints, and then the result."""

    hints = False

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        self._chosen = chosen = visitor.rules_named(query.get("rules"))
        super().__init__(visitor, query, check_name(chosen), chosen.rules)

    def first_round(self) -> Round | None:
        taken = self.visitor.progress.checks.latest_misses() is not None
        return None if taken else Round.of(skills_under(self.rules))

    def finished(self, done: Round) -> None:
        self.visitor.progress.checks.add(list(done.missed))

    def on_retake(self, event: Event) -> None:
        if self.round is None:
            self.begin(skills_under(self.rules))

    @property
    def title(self) -> str:
        return _("Final check")

    def ending(self) -> Markup:
        missed = self.visitor.progress.checks.latest_misses() or []
        skills = skills_under(self.rules)
        return render(
            "course/check_result",
            right=len(set(skills) - set(missed)),
            count=len(skills),
            lessons=lessons_to_revisit(self.visitor, self.rules, missed),
            address=self.address,
            rules=self._chosen.key,
        )
