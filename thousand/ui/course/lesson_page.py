"""A lesson, one step at a time."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from markupsafe import Markup

from thousand.classroom.focus_changes import END, step_ids
from thousand.rules import Rules
from thousand.teaching.attempt import Attempt
from thousand.teaching.notebooks import title_and_summary
from thousand.teaching.skills import SKILLS
from thousand.text.phrases import Phrase, Problem
from thousand.ui.course.exercises.figures import render_piece
from thousand.ui.course.exercises.panel import ExercisePanel, LearnerResponse
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, Visitor
from thousand.ui.page.link_checks import similar_name

NO_SUCH_LESSON = Phrase("no-such-lesson", "There is no lesson called “{name}”.")


class LessonPage(Page):
    """A lesson, which opens at the step where the learner left it and stores each response."""

    led = False
    """Whether a teacher turns the pages."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        name, known = query["lesson"], visitor.course.openings
        if name not in known:
            name = next((each for each in known if each.lower() == name.lower()), name)
        if name not in known:
            raise Problem(NO_SUCH_LESSON(name=name[:80], near=similar_name(name, known)))
        self._lesson = visitor.course.lesson(name)
        self._ids = step_ids(self._lesson)
        self._panels = self._replayed_panels()
        place = visitor.progress.places().get(name)
        self._at = self._ids.index(place.step) if place and place.step in self._ids else 0

    def _replayed_panels(self) -> list[ExercisePanel]:
        """A panel for each step, with the stored responses replayed."""
        lesson, progress = self._lesson, self.visitor.progress
        attempts = {step.id: Attempt(step.task) for step in lesson.steps}
        for step, kind, value in progress.responses(lesson.id):
            # The lesson may have been edited since, so that a response no longer fits.
            with suppress(KeyError, Problem):
                attempts[step] = attempts[step].after(kind, value)
        return [ExercisePanel(attempts[s.id], partial(self._store, s.id)) for s in lesson.steps]

    def _store(self, step: str, response: LearnerResponse) -> None:
        progress, after = self.visitor.progress, response.after
        progress.add_response(
            self._lesson.id, step, response.kind, response.value, solves=after.solved
        )
        if response.is_first_miss:
            progress.queue.add(after.task.skill)

    def _move(self, index: int) -> None:
        step = self._ids[index]
        self.visitor.progress.move_to(self._lesson.id, step, finished=step == END)
        self._at = index

    @property
    def title(self) -> str:
        return title_and_summary(self._lesson.opening)[0]

    @property
    def rules_in_force(self) -> Rules:
        panel = self.inner()
        return panel.attempt.task.rules if panel else super().rules_in_force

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
        if event.moment == self.moment:
            super().handle(event)

    def on_act(self, event: Event) -> None:
        panel = self.inner()
        if panel and event.value != "continue":
            panel.handle(event)
        elif panel and panel.attempt.solved:
            self._move(self._at + 1)

    def on_back(self, event: Event) -> None:
        self._move(max(self._at - 1, 0))

    def on_restart(self, event: Event) -> None:
        self.visitor.progress.clear_responses(self._lesson.id)
        self._panels = self._replayed_panels()
        self._move(0)

    def render(self) -> Markup:
        panel, lesson = self.inner(), self._lesson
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
            drills={name: s.title for name, s in SKILLS.items() if s.lesson == lesson.id},
            following=self.visitor.course.after(lesson.id),
        )
