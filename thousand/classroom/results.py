"""A class's results as a spreadsheet, with one row for each learner."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from thousand.classroom import item_text, questions, same_deals
from thousand.classroom.class_editor import ClassEditor
from thousand.classroom.name_order import alphabetically
from thousand.classroom.progress_grid import ProgressGrid
from thousand.classroom.ranking import Ranking, RankingEntry
from thousand.classroom.table_results import by_learner, hand_results
from thousand.classroom.table_rounds import all_rounds
from thousand.parsing import spreadsheets
from thousand.storage.classes import Member
from thousand.storage.drills import Checks, ReviewQueue
from thousand.storage.games import SavedGames
from thousand.teaching.course import Course
from thousand.text import words
from thousand.text.words import _

Cells = Sequence[str | int | None]
Section = tuple[str, Sequence[str], Sequence[Cells]]
"""A group of columns: its title, their names, and each member's cells."""


def as_csv(class_editor: ClassEditor, course: Course) -> str:
    grid = ProgressGrid(class_editor.database, class_editor.snapshot.id, course)
    members = sorted(grid.members, key=alphabetically)
    header: list[str | int | None] = [_("Name")]
    rows: list[list[str | int | None]] = [[member.label] for member in members]
    sections = (
        *_lessons(grid, members),
        *_questions(class_editor, members),
        *_deals(class_editor, course, members),
        *_tables(class_editor, members),
        *_on_their_own(class_editor, members),
    )
    for title, columns, cells in sections:
        header += [f"{title}: {column}" for column in columns]
        for row, more in zip(rows, cells, strict=True):
            row += more
    safe = (
        [spreadsheets.escape_cell(cell) if isinstance(cell, str) else cell for cell in row]
        for row in (header, *rows)
    )
    return spreadsheets.as_csv(safe, words.language())


def _lessons(grid: ProgressGrid, members: Sequence[Member]) -> Iterator[Section]:
    for lesson in grid.lessons_begun():
        columns = (
            _("Solved, out of {count}", count=len(lesson.steps)),
            _("Right first time"),
            _("Wrong answers"),
            _("Hints used"),
        )
        cells = [
            (
                sum(cell.state == "done" for cell in work),
                sum(cell.state == "done" and not cell.wrong_answers for cell in work),
                sum(cell.wrong_answers for cell in work),
                sum(cell.hints for cell in work),
            )
            for work in (grid.cells(member, lesson) for member in members)
        ]
        yield item_text.lesson_title(grid.course, lesson.id), columns, cells


def _questions(class_editor: ClassEditor, members: Sequence[Member]) -> Iterator[Section]:
    for number, (title, answers) in enumerate(questions.answers(class_editor), 1):
        given = (answers.get(member.learner) for member in members)
        cells = [(each[0], int(each[1])) if each else (None, None) for each in given]
        heading = _("Question {number} ({title})", number=number, title=title)
        yield heading, (_("Their answer"), _("Right (1) or wrong (0)")), cells


def _deals(
    class_editor: ClassEditor, course: Course, members: Sequence[Member]
) -> Iterator[Section]:
    for number, item in enumerate(class_editor.snapshot.plan.rounds, 1):
        entries = Ranking(
            class_editor.database, same_deals.shared_deals(class_editor.snapshot, item)
        ).entries(members)
        if any(entry.results for entry in entries):
            columns = (
                _("Deals"),
                _("Points"),
                _("Points lost"),
                _("By points"),
                _("By decisions"),
                _("Help used"),
            )
            title = f"{item_text.title_of(item, course)} {number}"
            yield title, columns, [_ranking_cells(entry) for entry in entries]


def _ranking_cells(entry: RankingEntry) -> Cells:
    scores = (entry.points, entry.lost) if entry.results else (None, None)
    return len(entry.results), *scores, entry.by_points, entry.by_decisions, entry.helps


def _tables(class_editor: ClassEditor, members: Sequence[Member]) -> Iterator[Section]:
    for number, found in enumerate(all_rounds(class_editor), 1):
        if results := by_learner(hand_results(found)):
            columns = (_("Deals"), _("Points"), _("Against the same cards"))
            cells = [results.get(member.learner, (0, None, None)) for member in members]
            yield f"{_('Play each other')} {number}", columns, cells


def _on_their_own(class_editor: ClassEditor, members: Sequence[Member]) -> Iterator[Section]:
    """Drills and saved games, if anyone has any."""
    database = class_editor.database
    misses = [Checks(database, member.learner).latest_misses() for member in members]
    waiting = [len(ReviewQueue(database, member.learner).skills()) for member in members]
    if any(each is not None for each in misses) or any(waiting):
        columns = (_("Skills to review"), _("Missed in the final check"))
        missed = (None if each is None else len(each) for each in misses)
        yield _("Drills"), columns, list(zip(waiting, missed, strict=True))
    played = [SavedGames(database, member.learner).all() for member in members]
    if any(played):
        won = (sum(game.seating.owner in game.winners for game in games) for games in played)
        yield (
            _("Saved games"),
            (_("Begun"), _("Won")),
            list(zip(map(len, played), won, strict=True)),
        )
