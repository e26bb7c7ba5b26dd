"""A question as learners, the teacher and the projector all see it, with no names."""

from __future__ import annotations

import re
from typing import NamedTuple

from markupsafe import Markup

from thousand.classroom.answer_values import AnswerValue
from thousand.classroom.questions import Poll, offered_answers
from thousand.teaching import moves
from thousand.teaching.attempt import Attempt
from thousand.teaching.comparison import CoachText
from thousand.teaching.decide import Decide, PositionTask
from thousand.teaching.ending import Ending
from thousand.teaching.notebooks import LessonStep
from thousand.teaching.question import Question
from thousand.teaching.task import LEARNER, Task
from thousand.text import words
from thousand.text.phrases import Phrase
from thousand.text.words import _
from thousand.ui.classroom.error_board import render_error
from thousand.ui.course.exercises import coach_jobs
from thousand.ui.course.exercises.board import ExerciseBoard, texts_in_words
from thousand.ui.course.exercises.figures import render_piece
from thousand.ui.course.exercises.panel import ExercisePanel, read_only
from thousand.ui.kit.markup import render
from thousand.ui.table.choices import label
from thousand.ui.table.scene import as_held, seat_names

ONE_LAYOUT = Phrase(
    "question-one-layout", "The tricks below are for one way that the hidden cards could lie."
)
_HEADING = re.compile(r"<h2>(.*?)</h2>")


class QuestionTable(ExercisePanel):
    """A question's exercise. Unlike a lesson's, it does not tell which choices the rules allow."""

    def __init__(self, attempt: Attempt, marks: dict[str, str] | None = None) -> None:
        super().__init__(attempt, hints=False)
        self._marks = marks or {}

    def _board(self) -> ExerciseBoard:
        board, marks = super()._board(), self._marks
        for spot in board.scene.spots():
            spot.allowed = True
            spot.marks += [marks[spot.card]] if spot.card in marks else []
        for choice in (*board.choices.numbers, *board.choices.others):
            choice.mark = marks.get(choice.action, choice.mark)
        for option in board.options:
            option.mark = marks.get(option.answer, option.mark)
        return board

    def render_read_only(self) -> Markup:
        return read_only(self.render())


def prose_of(step: LessonStep) -> list[Markup]:
    """The lesson's prose without its headings, which tend to state the moral."""
    cells = [Markup(_HEADING.sub("", render_piece(cell))) for cell in step.prose]
    if isinstance(step.task, Ending):
        cells.append(Markup("<p><strong>{}</strong></p>").format(_("Choose only your next move.")))
    return cells


def name_of(step: LessonStep) -> str:
    """A name that tells a step from similar ones: its heading, or else the learner's cards."""
    for cell in step.prose:
        if isinstance(cell, str) and (heading := _HEADING.search(render_piece(cell))):
            return Markup(heading[1]).striptags()
    if not isinstance(step.task, PositionTask):
        return ""
    view = step.task.game.view(LEARNER)
    return " ".join(map(words.card_label, as_held(view.hand, view.rules)))


def labels(task: Task) -> dict[str, str]:
    """Each answer on offer, in words."""
    names = seat_names(task.rules.layout.seats)
    if isinstance(task, Question):
        return {answer: words.say(text, names) for answer, text in task.options.items()}
    actions = {answer: moves.action_for(answer) for answer in offered_answers(task)}
    return {
        answer: words.card_label(a.card)
        if a.card and a.verb == "play"
        else label(a, names, task.rules)
        for answer, a in actions.items()
    }


def table_of(poll: Poll, task: Task, own: str | None = None) -> QuestionTable:
    """The table for a question in its present state. `own` is the viewer's answer."""
    marks = {own: "wrong" if poll.revealed else "chosen"} if own else {}
    if not poll.revealed:
        return QuestionTable(Attempt(task), marks)
    error = poll.commonest_error
    if poll.state == "played-out" and error:
        return QuestionTable(_played_out(poll, task, error))
    return QuestionTable(Attempt(task), marks | dict.fromkeys(poll.asked.right, "right"))


def _played_out(poll: Poll, task: Task, error: str) -> Attempt:
    verdict, worth = task.judge(error, ()), poll.asked.worth
    if line := worth and worth.line(error, task.rules):
        verdict = verdict._replace(says=(*verdict.says, ONE_LAYOUT()), line=line)
    return Attempt(task, latest=error, verdict=verdict)


def side_by_side(poll: Poll, task: Task) -> Markup:
    """The commonest error beside the best move, while it is being played out and a layout shows it.

    It loads the coach, so it is not for a learner's page. The work begins at the reveal.
    """
    error = poll.commonest_error
    if not (poll.revealed and error and isinstance(task, Decide) and task.goal == "best"):
        return Markup()
    action = moves.action_for(error)
    if action not in task.view.actions:
        return Markup()
    job = coach_jobs.played_out(task.comparison_for(action))
    if poll.state != "played-out" or not (job.waiting or job.answer):
        return Markup()
    if job.answer is None:
        return render("classroom/error_waiting")
    written = (text for text in task.judge(error, ()).says if not isinstance(text, CoachText))
    reply = " ".join(texts_in_words(task, *written))
    return render_error(job.answer, reply, seat_names(task.rules.layout.seats))


def error_in_words(poll: Poll, task: Task) -> str:
    """A line that names the commonest error. Empty unless that is being played out."""
    error = poll.commonest_error
    if poll.state != "played-out" or error is None:
        return ""
    return _("The commonest error: {answer}", answer=labels(task)[error])


class AnswerRow(NamedTuple):
    """One answer's row in the tally."""

    answer: str
    label: str
    learners: int
    right: bool
    value: AnswerValue | None


def _about_values(task: Task | None) -> tuple[str, str]:
    """The heading of the column of values, and the note that explains it."""
    if not isinstance(task, Ending):
        return _("Coach"), _("The points you can expect, less your opponents' average.")
    name = seat_names(task.rules.layout.seats)[task.declarer]
    return (
        _("Your points") if task.declarer == LEARNER else name,
        _("The declarer's points with the best play after that. Needed: {need}.", need=task.need),
    )


def tally(poll: Poll, task: Task | None, own: str | None = None, most: int = 12) -> Markup:
    """The table of how many gave each answer. Empty until the question is revealed.

    Past `most` rows, the rarest answers are counted together.
    """
    if not poll.revealed:
        return Markup()
    asked, counts = poll.asked, poll.counts
    values = asked.worth.values if asked.worth and task else {}
    rows = [
        AnswerRow(answer, words_, counts[answer], answer in asked.right, values.get(answer))
        for answer, words_ in (labels(task) if task else asked.labels).items()
    ]
    rows.sort(key=lambda row: (-row.learners, not row.right))
    best = next(row for row in rows if row.right)
    first = sorted(rows, key=lambda row: row is not best and row.answer != own)
    shown = first if len(rows) <= most else first[: most - 1]
    heading, about = _about_values(task) if values else ("", "")
    return render(
        "classroom/question_tally",
        rows=[row for row in rows if row in shown],
        others=sum(row.learners for row in rows if row not in shown),
        largest=max(counts.values(), default=1),
        own=own,
        heading=heading,
        about=about,
        signed=not isinstance(task, Ending),
    )
