"""A lesson, one step at a time."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from markupsafe import Markup

from thousand.classroom.focus_changes import step_ids
from thousand.practice.coached_games import games_under
from thousand.rules import Rules
from thousand.storage.progress import Place, Progress
from thousand.teaching.attempt import Attempt
from thousand.teaching.course import Course, served_course
from thousand.teaching.drills import skills_under
from thousand.teaching.lesson_progress import END, attempts_in, place_under
from thousand.teaching.notebooks import Lesson, title_and_summary
from thousand.teaching.skills import FIRST_SKILL_LESSON, SKILLS, skill_title
from thousand.teaching.table import Table
from thousand.text.phrases import N_, Phrase, Problem
from thousand.ui.course.addresses import course_address, differences_address
from thousand.ui.course.coached_list import AFTER_LESSON
from thousand.ui.course.exercises.figures import render_piece
from thousand.ui.course.exercises.panel import ExercisePanel, LearnerResponse
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, PageMoved, Visitor
from thousand.ui.page.link_checks import similar_name

NO_SUCH_LESSON = Phrase("no-such-lesson", "There is no lesson called “{name}”.")
LEFT_OUT = N_("# Not for your table")


def _lesson_named(name: str, course: Course) -> Lesson:
    """The lesson that an address names. One that the rules leave out only says so."""
    known = course.openings
    if name not in known:
        name = next((each for each in known if each.lower() == name.lower()), name)
    if course.leaves_out(name):
        return Lesson(name, LEFT_OUT, (), ())
    if name not in known:
        raise Problem(NO_SUCH_LESSON(name=name[:80], near=similar_name(name, known)))
    return course.lesson(name)


class LessonPage(Page):
    """A lesson, which opens at the step where the learner left it and stores each response."""

    led = False
    """Whether a teacher turns the pages."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._rule_set = visitor.learning.rule_set(query.get("rules", ""))
        self._course = course = visitor.learning.course(self._rule_set.rules)
        self._lesson = _lesson_named(query["lesson"], course)
        self._version = served_course(course.rules).version_of(self._lesson.id)
        self._ids = step_ids(self._lesson)
        self._panels = self._replayed_panels()
        self._has_stored = False
        step = self._place().step
        self._at = self._ids.index(step) if step in self._ids else 0
        if not self._panels and self._lesson.id in course.openings:
            self._move(0)  # No step holds, so it must not stand in the way of Continue.

    def _place(self) -> Place:
        """The learner's place in the lesson under these rules."""
        key, progress = self._rule_set.shared_key, self.visitor.progress
        if stored := progress.places().get(self._lesson.id):
            return place_under(key, self._lesson, stored, progress)
        return Place(self._ids[0], finished=False, rules=key)

    def _replayed_panels(self) -> list[ExercisePanel]:
        attempts = attempts_in(self._lesson, self.visitor.progress)
        return [self._panel_for(index, attempt) for index, attempt in enumerate(attempts)]

    def _panel_for(self, index: int, attempt: Attempt) -> ExercisePanel:
        store = partial(self._store, self._lesson.steps[index].id)
        if isinstance(attempt.task, Table):
            # Other lessons should not wait for the practice table to load.
            from thousand.ui.course.exercises.table_panel import TableStep

            return TableStep(attempt, store, self.visitor.settings, f"table {index}")
        return ExercisePanel(attempt, store, taught=self._course.rules.name)

    def _progress_to_write(self) -> Progress:
        """The learner's progress. Before the first change, these rules are made theirs."""
        visitor = self.visitor
        if not self._has_stored:
            visitor.progress.set_place(self._lesson.id, self._place())
            visitor.learning.choose(self._rule_set)
            self._has_stored = True
        return visitor.progress

    def _store(self, step: str, response: LearnerResponse) -> None:
        progress, after = self._progress_to_write(), response.after
        progress.add_response(
            self._lesson.id, step, response.kind, response.value, solves=after.solved
        )
        if response.is_first_miss:
            progress.queue.add(after.task.skill)

    def _move(self, index: int) -> None:
        step = self._ids[index]
        self._progress_to_write().move_to(self._lesson.id, step, finished=step == END)
        self._at = index

    @property
    def title(self) -> str:
        return title_and_summary(self._lesson.opening)[0]

    @property
    def rules_in_force(self) -> Rules:
        panel = self.inner()
        return panel.attempt.task.rules if panel else self._course.rules

    @property
    def place(self) -> tuple[str, str]:
        return self._lesson.id, self._ids[self._at]

    @property
    def screen(self) -> str:
        return f"{self._lesson.id} {self._at}"

    @property
    def moment(self) -> str:
        return str(self._at)

    def inner(self) -> ExercisePanel | None:
        return self._panels[self._at] if self._at < len(self._panels) else None

    def handle(self, event: Event) -> None:
        panel = self.inner()
        if event.moment == self.moment or (panel and panel.is_meant_by(event)):
            super().handle(event)

    def pulse(self) -> bool:
        """Open the lesson again once its author has saved it."""
        if served_course(self._course.rules).version_of(self._lesson.id) != self._version:
            raise PageMoved(self.query)
        return False

    def on_act(self, event: Event) -> None:
        panel = self.inner()
        if panel and panel.attempt.solved and event.value == "continue":
            self._move(self._at + 1)
        elif panel:
            panel.handle(event)

    def on_back(self, event: Event) -> None:
        self._move(max(self._at - 1, 0))

    def on_restart(self, event: Event) -> None:
        self._progress_to_write().clear_responses(self._lesson.id)
        self._panels = self._replayed_panels()
        self._move(0)

    def render(self) -> Markup:
        panel, lesson = self.inner(), self._lesson
        rules, learning = self._course.rules, self.visitor.learning
        following = self._course.after(lesson.id)
        is_last_on_rules = lesson.id < FIRST_SKILL_LESSON <= (following or FIRST_SKILL_LESSON)
        skills = [name for name in skills_under(rules) if SKILLS[name].lesson == lesson.id]
        wait = render("course/lesson_wait") if self.led else None
        return render(
            "course/lesson",
            title=self.title,
            at=self._at,
            solved=[panel.attempt.solved for panel in self._panels],
            prose=map(render_piece, lesson.steps[self._at].prose if panel else lesson.closing),
            exercise=panel.render_with(wait) if panel else None,
            moment=self.moment,
            wait=wait,
            in_class=self.visitor.class_session.snapshot is not None,
            drills={name: skill_title(name, rules) for name in skills},
            following=following,
            coached=games_under(rules) if lesson.id == AFTER_LESSON and not panel else (),
            differences=differences_address(self._rule_set) if is_last_on_rules else "",
            address=partial(course_address, self.query),
            rule_set=self._rule_set,
            can_change=not learning.is_the_teachers,
        )
