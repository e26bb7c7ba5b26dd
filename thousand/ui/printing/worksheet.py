"""A lesson's exercises on paper."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from thousand.engine.cards import Cards
from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.teaching.attempt import Attempt
from thousand.teaching.count_points import CountMarriages
from thousand.teaching.decide import PositionTask
from thousand.teaching.figures import Bars, Output, RulesInWords, Show
from thousand.teaching.notebooks import Lesson, LessonStep, title_and_summary
from thousand.teaching.question import Question
from thousand.teaching.score_line import ScoreLine
from thousand.teaching.table import Table
from thousand.teaching.task import Task
from thousand.teaching.typed_numbers import NumberTask
from thousand.text import words
from thousand.text.words import _
from thousand.ui.course.exercises import panel  # noqa: F401 - it registers every kind of board
from thousand.ui.course.exercises.board import ExerciseBoard, board_for, texts_in_words
from thousand.ui.course.exercises.figures import rules_in_words
from thousand.ui.printing.answers import answers_in_words
from thousand.ui.printing.handout import (
    Block,
    CardRow,
    Checklist,
    Handout,
    RuledTable,
    Text,
    card_row,
    face,
)
from thousand.ui.printing.table_handouts import marriage_values
from thousand.ui.table.scene import Spot

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")


def _plain_text(node: SyntaxTreeNode) -> str:
    leaves = (each for each in node.walk() if not each.children)
    return "".join(" " if each.type == "softbreak" else each.content for each in leaves)


def _markdown_parts(node: SyntaxTreeNode) -> Iterator[Text | RuledTable]:
    """The headings, paragraphs and tables of some Markdown. Asides are for the screen."""
    if node.type == "table":
        rows = [list(map(_plain_text, row.children)) for row in node.walk() if row.type == "tr"]
        yield RuledTable(rows, [1.0] * len(rows[0]))
    elif node.type in ("heading", "paragraph"):
        yield Text(_plain_text(node), "heading" if node.type == "heading" else "plain")
    elif node.type != "blockquote":
        for child in node.children:
            yield from _markdown_parts(child)


def _introduction(number: int, step: LessonStep) -> Block:
    """A step's numbered title, its prose and its figures.

    A figure of cards may hold what the exercise turns on. Of the charts, only bars fit.
    """
    block: Block = []
    for piece in step.prose:
        if isinstance(piece, str):
            block += _markdown_parts(SyntaxTreeNode(_markdown.parse(words.translate(piece))))
        elif isinstance(piece, Output):
            block += map(Text, piece.text.splitlines())
        elif isinstance(piece, Show):
            block += [card_row(words.translate(name), pile) for name, pile in piece.piles.items()]
        elif isinstance(piece, RulesInWords):
            block += map(Text, rules_in_words(piece))
        elif isinstance(piece, Bars):
            rows = [
                [words.translate(k), f"{v}{'%' * piece.percent}"] for k, v in piece.bars.items()
            ]
            block += [
                Text(words.translate(piece.caption), "faint"),
                RuledTable(rows, [4, 1], headed=False),
            ]
    headings = [each for each in block if isinstance(each, Text) and each.tone == "heading"]
    title = Text(" ".join([f"{number}.", *(each.text for each in headings)]), "strong")
    return [title, *(each for each in block if each not in headings)]


def _pile(task: Task, caption: str, spots: Sequence[Spot]) -> CardRow:
    def caption_of(spot: Spot) -> str:
        points = spot.card and task.points and f"({Cards([spot.card]).points(task.rules)})"
        return " ".join(filter(None, (spot.caption, points or "")))

    is_trick = any(spot.caption for spot in spots)
    faces = [face(spot.card, caption_of(spot)) for spot in spots]
    return CardRow(caption or (_("Trick") if is_trick else ""), faces)


def _history(board: ExerciseBoard) -> Block:
    rows = [
        [name, *("›" * e.led + e.card + "*" * e.married + "✓" * e.won for e in entries)]
        for name, entries in board.history
    ]
    key = [f"› {_('led')}", f"✓ {_('won')}"]
    if any(entry.married for _name, entries in board.history for entry in entries):
        key.append(f"* {_('marriage announced')}")
    shares = [1.1, *[1.0] * (len(rows[0]) - 1)]
    return [
        Text(f"{_('Tricks so far')}: {' · '.join(key)}", "faint"),
        RuledTable(rows, shares, headed=False),
    ]


def _position(task: Task, board: ExerciseBoard) -> Block:
    scene = board.scene
    block: Block = [Text(" · ".join(f"{f.label}: {f.value}" for f in scene.facts), "faint")]
    for plate in scene.plates:
        total = "" if plate.total is None else _("total {total}", total=plate.total)
        if facts := [each for each in (total, plate.taken, *plate.badges) if each]:
            block.append(Text(f"{plate.name}: {' · '.join(facts)}", "faint"))
    for row in board.sheet:
        facts = [] if row.total is None else [_("total {total}", total=row.total)]
        facts += row.facts
        block.append(Text(f"{row.name}: {' · '.join(facts)}", "strong" if row.asked else "plain"))
    block.append(Text(" · ".join(f"{name}: {call}" for name, call in board.calls)))
    block += [_pile(task, pile.caption, pile.spots) for pile in scene.shown]
    block += _history(board) if board.history else []
    block += [_pile(task, pile.caption, pile.spots) for pile in scene.piles if pile.spots]
    block += [_pile(task, _("Your cards"), scene.hand)] if scene.hand else []
    labels = [each.label for each in (*board.choices.numbers, *board.choices.others)]
    labels += [each.label for each in board.options]
    block += [Checklist(labels)] if labels else []
    if isinstance(task, NumberTask):
        block.append(Text(f"{words.translate(task.label)}: __________"))
    return block


def numbered_steps(lessons: Sequence[Lesson]) -> Iterator[tuple[Block, int, LessonStep]]:
    """Each step with its number, and the start of its block: the title, for a lesson's first.

    A table to play at cannot be printed, and is left out.
    """
    numbers = count(1)
    for lesson in lessons:
        steps = [step for step in lesson.steps if not isinstance(step.task, Table)]
        for step in steps:
            title = Text(title_and_summary(lesson.opening)[0], "heading")
            yield [title] if step is steps[0] else [], next(numbers), step


def _gives_away(later: Task, task: Task) -> bool:
    """Whether `later` goes on with the same deal, and so shows the move that `task` asks for."""
    if not isinstance(task, PositionTask) or not isinstance(later, PositionTask):
        return False
    moves, more = task.view.moves, later.view.moves
    deal, other = task.game.deal, later.game.deal
    same_deal = deal is not None and other is not None and deal.dealt == other.dealt
    goes_on = len(more) > len(moves) and more[: len(moves)] == moves
    return same_deal and goes_on and not isinstance(task, Question)


def _marriages_line(rules: Rules) -> str:
    return _("Marriages: {values}", values=marriage_values(rules))


def worksheet(lessons: Sequence[Lesson], taught: Rules | None = None) -> Handout:
    """The lessons' exercises, without their answers.

    An exercise whose answer can be read from another is printed as a worked example. One that
    is not under the rules `taught` is labelled.
    """
    taught = taught or built_in(DEFAULT)
    tasks = [step.task for lesson in lessons for step in lesson.steps]
    usual = _marriages_line(taught)
    blocks = []
    for block, number, step in numbered_steps(lessons):
        task = step.task
        block += _introduction(number, step)
        if task.rules.name != taught.name:
            block.append(Text(words.rules_title(task.rules.name), "faint"))
        if (marriages := _marriages_line(task.rules)) != usual:
            block.append(Text(marriages, "faint"))
        block.append(Text(" ".join(texts_in_words(task, task.ask)), "strong"))
        block += _position(task, board_for(task, Attempt(task)))
        if any(_gives_away(other, task) for other in tasks):
            block.append(
                Text(_("Worked example: {answer}", answer=answers_in_words(task)), "strong")
            )
        blocks.append(block)
    instructions = _(
        "Where it says to tap or play, circle the card, or number the cards in order. "
        "A figure in brackets is a card's points."
    )
    if any(isinstance(task, PositionTask | ScoreLine | CountMarriages) for task in tasks):
        instructions += f" {usual}"
    return Handout(_("Exercises"), instructions, blocks, spacing=2)
