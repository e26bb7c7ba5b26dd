"""What the whole room sees: no names, and no answers until the teacher reveals them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from thousand.classroom import items, leading, questions
from thousand.classroom.addresses import join_address, public_address, qr_svg
from thousand.classroom.course import teachers_course
from thousand.classroom.entrance import spaced
from thousand.classroom.grid import Grid
from thousand.classroom.questions import Poll
from thousand.teaching.attempt import Attempt
from thousand.teaching.notebooks import Course, Lesson
from thousand.ui.classroom import deals_board, question_board
from thousand.ui.classroom.question_board import QuestionTable
from thousand.ui.lessons.figures import drawn
from thousand.ui.markup import render
from thousand.ui.pages.page import Visitor
from thousand.ui.teacher.guard import DeskPage
from thousand.words import _

MOST_ROWS = 7
FIGURE_LETTERS = 200
"""A figure takes about as much room as this much text."""
FULL_LETTERS = 330
"""More prose than this is set smaller."""


class Projector(DeskPage):
    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        address = join_address(self.desk.room.code)
        self._qr = qr_svg(address) if address else ""
        self._grid = Grid(self.desk.database, self.desk.room.id, self._course())

    @property
    def title(self) -> str:
        return _("Projector")

    def _course(self) -> Course:
        return teachers_course(self.desk.database, self.classes.teacher)

    def pulse(self) -> bool:
        """Nearly all that the class does shows here. HTML that has not changed is not sent."""
        super().pulse()
        self._grid.course = self._course()
        self._grid.look()
        return True

    def _question(self, poll: Poll) -> Markup:
        step = poll.step_in(self._grid.course)
        task = step.task if step else None
        count = len(self._grid.members)
        error = question_board.error_in_words(poll, task) if task else ""
        return _stage(
            question_board.setting(step) if step and not poll.revealed else (),
            table=question_board.table_of(poll, task).still() if task else "",
            count=_("Answered: {done} of {count}", done=len(poll.votes), count=count),
            locked=poll.state == "locked",
            error=error,
            tally="" if error else question_board.tally(poll, task, most=MOST_ROWS),
        )

    def _step(self, lesson: Lesson) -> Markup:
        grid, at = self._grid, leading.step_index(lesson, self.desk.room.focus)
        if at == len(lesson.steps):
            return _stage(map(drawn, lesson.closing[:1]), count=_("The end of the lesson"))
        step = lesson.steps[at]
        done = grid.finished(lesson.id, step)
        return _stage(
            map(drawn, step.prose),
            table=QuestionTable(Attempt(step.task)).still(),
            count=_("Finished: {done} of {count}", done=done, count=len(grid.members)),
        )

    def _shown(self) -> tuple[str, Markup]:
        """A heading, and what goes under it. With nothing there, the room sees how to join."""
        room, grid = self.desk.room, self._grid
        if poll := questions.before_the_room(self.desk.database, room):
            return _("A question for the room"), self._question(poll)
        if (item := room.item) is None:
            return room.title, Markup()
        title = items.title_of(item, grid.course)
        if item.kind == "deals":
            return title, deals_board.on_projector(self.desk, item)
        lesson = grid.lesson(item.lesson) if item.kind == "lesson" and room.focus.follow else None
        return title, self._step(lesson) if lesson else Markup()

    def render(self) -> Markup:
        heading, stage = self._shown()
        return render(
            "projector",
            heading=heading,
            stage=stage,
            qr=self._qr,
            address=public_address(),
            code=spaced(self.desk.room.code),
            joined=len(self._grid.members),
        )


def _stage(cells: Iterable[Markup], **parts: object) -> Markup:
    prose = list(cells)
    letters = sum(len(cell.striptags()) + FIGURE_LETTERS * ("<figure" in cell) for cell in prose)
    scale = min(1, (FULL_LETTERS / (letters or 1)) ** 0.5)
    return render("projector_stage", prose=prose, scale=round(scale, 2), **parts)


def page_for(query: Mapping[str, str]) -> type[Projector]:
    return Projector
