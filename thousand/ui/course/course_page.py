"""The course page: the lessons, the drills, the final check, and progress as a file."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.rules import Rules
from thousand.rules.templates import DEFAULT
from thousand.storage.progress_file import ProgressFile
from thousand.teaching.drills import why_not
from thousand.teaching.drills.rounds import queued_skills
from thousand.teaching.skills import SKILLS
from thousand.text import words
from thousand.text.phrases import Phrase, Problem, Reason
from thousand.text.words import _
from thousand.ui.course.drill_pages import REVIEW, DrillPage, DrillReviewPage
from thousand.ui.course.final_check_page import CHECK, FinalCheckPage, lessons_to_revisit
from thousand.ui.course.lesson_list import LessonListing, lesson_listings, next_lesson
from thousand.ui.course.lesson_page import LessonPage
from thousand.ui.kit.component import MOST_FILE_BYTES, Event
from thousand.ui.kit.file_transfer import NOT_IMPORTED, Download, Upload, progress_download
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, Visitor
from thousand.variants.rule_set import RuleSet

DRILL_RULES = "drill-rules"

IMPORTED = Phrase("imported", "The progress in the file has been added to yours.")
NOTHING_NEW = Phrase("imported-nothing-new", "You already have all the progress in that file.")


def _parts(lessons: list[LessonListing]) -> list[tuple[str, list[LessonListing]]]:
    """The lessons under the heading of each part. Any after the thirteenth are a teacher's."""
    return [
        (_("Part 1: The rules"), [each for each in lessons if each.number < 9]),
        (_("Part 2: The skills"), [each for each in lessons if 9 <= each.number < 14]),
        (_("More lessons"), [each for each in lessons if each.number >= 14]),
    ]


def _last_drill_rules(visitor: Visitor) -> RuleSet:
    """The rules last chosen for drills, unless they have been deleted."""
    try:
        return visitor.library.find(visitor.preferences.chosen(DRILL_RULES) or DEFAULT)
    except Problem:
        return RuleSet.built_in(DEFAULT)


class CoursePage(Page):
    """The list of lessons and drills, with the export and import of progress."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._chosen = (
            visitor.library.find(query["rules"]) if "rules" in query else _last_drill_rules(visitor)
        )
        self._drills_first = "rules" in query
        self._just_chosen = False
        self._download: Download | None = None
        self._outcome: Reason | None = None
        self._imports = 0

    @property
    def title(self) -> str:
        return _("Course")

    @property
    def rules_in_force(self) -> Rules:
        return self._chosen.rules

    def on_rules(self, event: Event) -> None:
        chosen = self.visitor.library.find(event.value)
        if chosen.is_built_in or chosen.is_own:
            self.visitor.preferences.choose(DRILL_RULES, chosen.key)
            self.query.pop("rules", None)
        self._chosen, self._just_chosen, self._outcome = chosen, True, None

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

    def _drills(self) -> list[tuple[str, str, str]]:
        """Each skill's name and title, and why the chosen rules have no drill for it, if so."""
        reasons = {name: why_not(name, self._chosen.rules) for name in SKILLS}
        return [(n, SKILLS[n].title, words.say(why) if why else "") for n, why in reasons.items()]

    def render(self) -> Markup:
        visitor, progress, outcome = self.visitor, self.visitor.progress, self._outcome
        missed = progress.checks.latest_misses()
        return render(
            "course/course",
            next_lesson=next_lesson(visitor),
            waiting=len(queued_skills(progress)),
            parts=_parts(lesson_listings(visitor)),
            sets=visitor.library.all(),
            chosen=self._chosen,
            just_chosen=self._just_chosen,
            drills=self._drills(),
            drills_first=self._drills_first,
            checking=bool(progress.rounds.load(CHECK)),
            revisit=None if missed is None else lessons_to_revisit(visitor, missed),
            most_bytes=MOST_FILE_BYTES,
            download=self._download,
            message=words.say(outcome) if outcome else "",
            refused=outcome and outcome.phrase is NOT_IMPORTED,
            imports=self._imports,
        )


def page_for(query: Mapping[str, str]) -> type[Page]:
    if "lesson" in query:
        return LessonPage
    if "drill" in query:
        return DrillReviewPage if query["drill"] == REVIEW else DrillPage
    return FinalCheckPage if CHECK in query else CoursePage
