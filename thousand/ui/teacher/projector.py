"""The projector's page: no names, and no answers until the teacher reveals them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from thousand.classroom import focus_changes, item_text, questions
from thousand.classroom.addresses import join_address, public_address, qr_svg
from thousand.classroom.class_session import spaced_code
from thousand.classroom.course import class_course
from thousand.classroom.progress_grid import ProgressGrid
from thousand.classroom.questions import Poll
from thousand.classroom.table_rounds import TableRound
from thousand.storage.shared_tables import SharedTables
from thousand.teaching.attempt import Attempt
from thousand.teaching.course import Course
from thousand.teaching.moves import played_tricks
from thousand.teaching.notebooks import Lesson
from thousand.text import scores, words
from thousand.text.words import _
from thousand.ui.classroom import deals_board, question_board
from thousand.ui.classroom.question_board import QuestionTable
from thousand.ui.course.exercises.board import history
from thousand.ui.course.exercises.figures import render_piece
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.teacher.base_page import ClassEditorPage

MOST_ROWS = 7
FIGURE_LETTERS = 200
"""The length of text that takes about as much space as a figure."""
FULL_LETTERS = 330
"""The most prose that is set at full size."""


class Projector(ClassEditorPage):
    """The page that the whole class sees: how to join, or the current step, question or round."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        address = join_address(self.class_editor.snapshot.code)
        self._qr = qr_svg(address) if address else ""
        self._round: TableRound | None = None
        self._grid = ProgressGrid(
            self.class_editor.database, self.class_editor.snapshot.id, self._course()
        )

    @property
    def title(self) -> str:
        return _("Projector")

    def _course(self) -> Course:
        return class_course(self.class_editor.database, self.class_editor.snapshot)

    def pulse(self) -> bool:
        """Always draw again, since nearly all that the class does shows here.

        HTML that has not changed is not sent.
        """
        super().pulse()
        self._grid.course = self._course()
        self._grid.refresh()
        return True

    def _question(self, poll: Poll) -> Markup:
        step = poll.step_in(self._grid.course)
        task = step.task if step else None
        count = len(self._grid.members)
        error = question_board.error_in_words(poll, task) if task else ""
        if task and (lines := question_board.side_by_side(poll, task)):
            return render("teacher/projector_lines", error=error, lines=lines)
        return _stage(
            question_board.prose_of(step) if step and not poll.revealed else (),
            table=question_board.table_of(poll, task).render_read_only() if task else "",
            count=_("Answered: {done} of {count}", done=len(poll.votes), count=count),
            locked=poll.state == "locked",
            error=error,
            tally="" if error else question_board.tally(poll, task, most=MOST_ROWS),
        )

    def _step(self, lesson: Lesson) -> Markup:
        grid, at = self._grid, focus_changes.step_index(lesson, self.class_editor.snapshot.focus)
        if at == len(lesson.steps):
            return _stage(map(render_piece, lesson.closing[:1]), count=_("The end of the lesson"))
        step = lesson.steps[at]
        done = grid.finished(lesson.id, step)
        return _stage(
            map(render_piece, step.prose),
            table=QuestionTable(Attempt(step.task)).render_read_only(),
            count=_("Finished: {done} of {count}", done=done, count=len(grid.members)),
        )

    def _table_deal(self, round_id: str, number: int, deal: int) -> tuple[str, Markup] | None:
        """A heading and a table's finished deal, with all its cards. Players go by their seats."""
        if self._round is None or self._round.id != round_id:
            store = SharedTables(self.class_editor.database)
            self._round = TableRound(store, self.class_editor.snapshot.id, round_id)
        self._round.refresh()
        table = self._round.tables[number - 1]
        if deal > self._round.open_deals(table):
            return None
        game = table.snapshot.game
        done, names = (
            game.finished[deal - 1].deal,
            [*map(words.seat_name, table.snapshot.all_seats)],
        )
        result = scores.result(game, deal - 1, names)
        changes = [result.entries[game.standing.side(seat)].change for seat in range(len(names))]
        hands = [(names[seat], done.dealt.hands[seat].plus(), changes[seat]) for seat in done.order]
        stage = render(
            "teacher/projector_deal",
            result=result,
            hands=[*hands, (_("Talon"), done.dealt.middle, None)],
            tricks=history(played_tricks(done.tricks, done.marriages), names),
        )
        return f"{_('Table {number}', number=number)} · {_('Deal {number}', number=deal)}", stage

    def _heading_and_stage(self) -> tuple[str, Markup]:
        """A heading, and what goes under it. With nothing there, the class sees how to join."""
        snapshot, grid = self.class_editor.snapshot, self._grid
        if poll := questions.current_poll(self.class_editor.database, snapshot):
            return _("A question for the room"), self._question(poll)
        if snapshot.focus.shown_deal and (deal := self._table_deal(*snapshot.focus.shown_deal)):
            return deal
        if (item := snapshot.item) is None:
            return snapshot.title, Markup()
        title = item_text.title_of(item, grid.course)
        if item.kind == "deals":
            return title, deals_board.render_for_projector(self.class_editor, item)
        lesson = (
            grid.lesson(item.lesson) if item.kind == "lesson" and snapshot.focus.follow else None
        )
        return title, self._step(lesson) if lesson else Markup()

    def render(self) -> Markup:
        heading, stage = self._heading_and_stage()
        return render(
            "teacher/projector",
            heading=heading,
            stage=stage,
            qr=self._qr,
            address=public_address(),
            code=spaced_code(self.class_editor.snapshot.code),
            joined=len(self._grid.members),
        )


def _stage(cells: Iterable[Markup], **parts: object) -> Markup:
    """The prose and the other parts under the heading, with long prose scaled down."""
    prose = list(cells)
    letters = sum(len(cell.striptags()) + FIGURE_LETTERS * ("<figure" in cell) for cell in prose)
    scale = min(1, (FULL_LETTERS / (letters or 1)) ** 0.5)
    return render("teacher/projector_stage", prose=prose, scale=round(scale, 2), **parts)


def page_for(query: Mapping[str, str]) -> type[Projector]:
    return Projector
