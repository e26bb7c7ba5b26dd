"""The print tab: handouts as PDF files, in any language."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from markupsafe import Markup

from thousand.background import BackgroundJob, JobFailed
from thousand.classroom import item_text, plan_changes, same_deals
from thousand.classroom.plan import OWN_LESSON
from thousand.engine.game import Game
from thousand.teaching.decide import PositionTask
from thousand.teaching.notebooks import Lesson
from thousand.teaching.task import LEARNER
from thousand.text import words
from thousand.text.phrases import N_, Phrase, Problem
from thousand.text.words import _
from thousand.ui.kit.component import Event
from thousand.ui.kit.file_transfer import Download
from thousand.ui.kit.markup import render
from thousand.ui.printing import table_handouts, worksheet, worksheet_key
from thousand.ui.printing.handout import Block, Handout, Text
from thousand.ui.teacher.tab import Tab

HANDOUTS = {
    "rule-card": (N_("Rule card"), N_("The class's rules, for each table.")),
    "score-sheet": (N_("Score sheet"), N_("A blank one, with the counts that these rules need.")),
    "exercises": (N_("Exercises"), N_("Those chosen above, with no answers.")),
    "key": (N_("Key to the exercises"), N_("The answers, with their reasons.")),
    "hands": (N_("Hands to deal"), N_("The deals chosen above, to lay out with real cards.")),
    "plan": (N_("Plan"), N_("The timetable, with your notes.")),
}
WHOLE_PLAN = ""

NOTHING_TO_PRINT = Phrase("nothing-to-print", "What is chosen has nothing of this kind to print.")


def _draw_pdf(handout: Handout) -> bytes:
    """The handout's PDF. ReportLab is loaded only here, in the background job."""
    from thousand.ui.printing.typesetting import handout_pdf

    return handout_pdf(handout)


class PrintTab(Tab):
    """The tab that makes a handout in a chosen language, and offers it as a download."""

    _drawing: tuple[str, BackgroundJob[bytes]] | None = None
    _download: Download | None = None
    _requested = ""

    @property
    def _language(self) -> str:
        return words.first_known(self.query.get("print", ""), words.language())

    @property
    def _lesson(self) -> str:
        chosen = self.query.get("lesson", WHOLE_PLAN)
        return chosen if chosen in self.course.openings else WHOLE_PLAN

    def on_print_in(self, event: Event) -> None:
        self.query["print"] = words.first_known(event.value)

    def on_lesson(self, event: Event) -> None:
        self.query["lesson"] = event.value[:200]

    def on_print(self, event: Event) -> None:
        rule_set = self.class_editor.snapshot.rule_set
        makers: dict[str, Callable[[], Handout]] = {
            "rule-card": lambda: table_handouts.rule_card(rule_set.rules, rule_set.title),
            "score-sheet": lambda: table_handouts.score_sheet(rule_set.rules, rule_set.title),
            "exercises": lambda: worksheet.worksheet(self._lessons(), rule_set.rules),
            "key": lambda: worksheet_key.key(self._lessons()),
            "hands": lambda: table_handouts.hand_diagrams(self._deals()),
            "plan": self._plan,
        }
        if event.value not in makers or self._drawing:
            return
        language = self._language
        with words.using_language(language):
            handout = makers[event.value]()
        if not handout.blocks:
            raise Problem(NOTHING_TO_PRINT())
        name = f"thousand-{event.value}-{language}.pdf"
        self._requested, self._download = event.value, None
        self._drawing = name, BackgroundJob(partial(_draw_pdf, handout))

    def catch_up(self) -> None:
        try:
            if self._drawing and (pdf := self._drawing[1].result()):
                self._download = Download(self._drawing[0], pdf, "application/pdf")
                self._drawing = None
        except JobFailed:
            self._drawing = None
            raise

    def _lessons(self) -> list[Lesson]:
        course, plan = self.course, self.class_editor.snapshot.plan
        planned = dict.fromkeys(item.lesson for item in plan.items if item.kind == "lesson")
        names = [self._lesson] if self._lesson else planned
        return [course.lesson(name) for name in names if name in course.openings]

    def _deals(self) -> Iterator[tuple[str, Game, int]]:
        """The deals to print: the chosen lesson's, or else those of the whole plan."""
        if self._lesson:
            yield from self._deals_of(self._lesson)
            return
        snapshot = self.class_editor.snapshot
        for item in snapshot.plan.items:
            if item.kind == "question":
                yield from self._deals_of(item.lesson, item.step)
            elif item.kind == "lesson" and item.lesson == OWN_LESSON:
                yield from self._deals_of(item.lesson)
            elif item.kind == "deals":
                title = item_text.title_of(item, self.course)
                for number, board in enumerate(same_deals.shared_deals(snapshot, item), 1):
                    yield f"{title} · {_('Deal {number}', number=number)}", board.game, LEARNER

    def _deals_of(self, name: str, only: str = "") -> Iterator[tuple[str, Game, int]]:
        course = self.course
        steps = course.lesson(name).steps if name in course.openings else ()
        for number, step in enumerate(steps, 1):
            if isinstance(step.task, PositionTask) and only in ("", step.id):
                yield f"{item_text.lesson_title(course, name)} · {number}", step.task.game, LEARNER

    def _plan(self) -> Handout:
        snapshot, blocks = self.class_editor.snapshot, list[Block]()
        evenings = plan_changes.timetable(snapshot.plan)
        for evening, parts in evenings.items():
            name = _("Evening {number}", number=evening)
            heading = [Text(name, "heading")] if len(evenings) > 1 else []
            for start, item in parts:
                title, minutes = item_text.title_of(item, self.course), item.minutes
                line = (
                    f"{start // 60}:{start % 60:02} {title} · {_('{minutes} min', minutes=minutes)}"
                )
                blocks.append([*heading, Text(line, "strong"), Text(item_text.note_of(item))])
                heading = []
        return Handout(
            snapshot.title, snapshot.rule_set.title, blocks, columns=1, sizes=(11, 10, 9)
        )

    def render(self) -> Markup:
        course = self.course
        return render(
            "teacher/printing",
            handouts=HANDOUTS,
            languages={code: words.language_name(code) for code in words.languages()},
            language=self._language,
            lessons={name: item_text.lesson_title(course, name) for name in course.openings},
            lesson=self._lesson,
            asked=self._requested,
            drawing=self._drawing is not None,
            download=self._download,
        )


TAB = PrintTab
