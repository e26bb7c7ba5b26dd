"""The course page: the lessons, the drills, the final check, and progress as a file."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from markupsafe import Markup

from thousand.rules import Rules
from thousand.storage.progress_file import ProgressFile
from thousand.teaching.course import shipped_lessons
from thousand.teaching.course_rules import COURSES, nearest_course
from thousand.teaching.drills import skills_under
from thousand.teaching.drills.rounds import queued_skills
from thousand.teaching.skills import FIRST_SKILL_LESSON, skill_title
from thousand.text import words
from thousand.text.phrases import Phrase, Problem, Reason
from thousand.text.words import _
from thousand.ui.course.addresses import course_address, differences_address
from thousand.ui.course.coached_list import coached_list
from thousand.ui.course.drill_pages import REVIEW, DrillPage, DrillReviewPage
from thousand.ui.course.final_check_page import (
    CHECK,
    FinalCheckPage,
    check_name,
    lessons_to_revisit,
)
from thousand.ui.course.lesson_list import LessonListing, lesson_list
from thousand.ui.course.lesson_waiting_page import lesson_page
from thousand.ui.kit.component import MOST_FILE_BYTES, Event
from thousand.ui.kit.file_transfer import NOT_IMPORTED, Download, Upload, progress_download
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, PageMaker, Visitor
from thousand.variants.rule_set import RuleSet

IMPORTED = Phrase("imported", "The progress in the file has been added to yours.")
NOTHING_NEW = Phrase("imported-nothing-new", "You already have all the progress in that file.")


def _parts(lessons: list[LessonListing]) -> list[tuple[str, list[LessonListing]]]:
    """The lessons under the heading of each part. Any after the shipped ones are a teacher's."""
    shipped = {path.stem for path in shipped_lessons()}
    rules = [each for each in lessons if each.id in shipped and each.id < FIRST_SKILL_LESSON]
    skills = [each for each in lessons if each.id in shipped and each not in rules]
    return [
        (_("Part 1: The rules"), rules),
        (_("Part 2: The skills"), skills),
        (_("More lessons"), [each for each in lessons if each.id not in shipped]),
    ]


def _courses_first(visitor: Visitor) -> list[RuleSet]:
    return sorted(visitor.library.all(), key=lambda each: each.key not in COURSES)


class CoursePage(Page):
    """The list of lessons and drills, with the export and import of progress."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        visitor.learning.rule_set(query.get("rules", ""))  # Unknown rules are refused here.
        self._just_chosen = False
        self._download: Download | None = None
        self._outcome: Reason | None = None
        self._imports = 0

    @property
    def _chosen(self) -> RuleSet:
        return self.visitor.learning.rule_set(self.query.get("rules", ""))

    @property
    def title(self) -> str:
        return _("Course")

    @property
    def rules_in_force(self) -> Rules:
        return self._chosen.rules

    def on_rules(self, event: Event) -> None:
        self.visitor.learning.choose(self.visitor.library.find(event.value))
        self.query.pop("rules", None)
        self._just_chosen, self._outcome = True, None

    def on_export(self, event: Event) -> None:
        self._download, self._outcome = progress_download(self.visitor.progress), None

    def on_import(self, event: Event) -> None:
        self._download, self._imports = None, self._imports + 1
        try:
            added = self.visitor.progress.merge(Upload(event).parsed(ProgressFile.parse))
        except Problem as problem:
            self._outcome = NOT_IMPORTED(cause=problem.reason)
        else:
            self._outcome = IMPORTED() if added else NOTHING_NEW()

    def render(self) -> Markup:
        visitor, progress, outcome = self.visitor, self.visitor.progress, self._outcome
        chosen, missed = self._chosen, progress.checks.latest_misses()
        rules, listed = chosen.rules, lesson_list(visitor, chosen)
        skills = skills_under(rules)
        return render(
            "course/course",
            listed=listed,
            address=partial(course_address, self.query),
            waiting=len([skill for skill in queued_skills(progress) if skill in skills]),
            parts=_parts(listed.lessons),
            coached=coached_list(progress, rules),
            differences=differences_address(chosen),
            nearest=words.rules_title(nearest_course(rules)),
            sets=None if visitor.learning.is_the_teachers else _courses_first(visitor),
            chosen=chosen,
            just_chosen=self._just_chosen,
            drills={name: skill_title(name, rules) for name in skills},
            checking=bool(progress.rounds.load(check_name(chosen))),
            revisit=None if missed is None else lessons_to_revisit(visitor, rules, missed),
            most_bytes=MOST_FILE_BYTES,
            download=self._download,
            message=words.say(outcome) if outcome else "",
            refused=outcome and outcome.phrase is NOT_IMPORTED,
            imports=self._imports,
        )


def page_for(query: Mapping[str, str]) -> PageMaker:
    if "lesson" in query:
        return lesson_page
    if "game" in query:
        # A lesson should not wait for the table and the review to load.
        from thousand.ui.course.coached_page import CoachedGamePage

        return CoachedGamePage
    if "drill" in query:
        return DrillReviewPage if query["drill"] == REVIEW else DrillPage
    return FinalCheckPage if CHECK in query else CoursePage
