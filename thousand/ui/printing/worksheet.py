"""A lesson's exercises on paper, and their key on pages of its own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from math import comb

from markdown_it import MarkdownIt

from thousand import words
from thousand.classroom.exercises import OwnTask
from thousand.engine.cards import Cards
from thousand.engine.notation import parse_card
from thousand.rules.templates import DEFAULT
from thousand.teaching.attempt import ANSWER, Attempt
from thousand.teaching.decide import Decide
from thousand.teaching.ending import Ending
from thousand.teaching.figures import Bars, Show
from thousand.teaching.give import Give
from thousand.teaching.moves import action_for
from thousand.teaching.notebooks import Lesson, Step, title_and_summary
from thousand.teaching.task import Task
from thousand.teaching.task import Text as Said
from thousand.teaching.typed_numbers import Typed
from thousand.ui.lessons import panel  # noqa: F401 - it registers every kind of board
from thousand.ui.lessons.board import Board, laid_out
from thousand.ui.play.choices import label
from thousand.ui.printing.handout import Block, CardRow, Grid, Handout, Text, card_row, face
from thousand.ui.scene import Spot, seat_names
from thousand.words import _

_markdown = MarkdownIt("commonmark", {"html": False})


def _names(task: Task) -> list[str]:
    return seat_names(task.rules.layout.seats)


def _said(task: Task, *texts: Said) -> str:
    return " ".join(
        words.translate(text) if isinstance(text, str) else words.say(text, _names(task))
        for text in texts
        if text
    )


def _markdown_parts(cell: str) -> Iterator[Text]:
    """Tables and asides are for the screen."""
    tokens, aside = _markdown.parse(words.translate(cell)), 0
    for before, token in pairwise(tokens):
        aside += before.nesting if before.tag == "blockquote" else 0
        parts = (" " if each.type == "softbreak" else each.content for each in token.children or ())
        text = "".join(parts)
        if text and not aside and not text.startswith("|"):
            yield Text(text, "heading" if before.type == "heading_open" else "plain")


def _introduction(number: int, step: Step) -> Block:
    """A figure of cards may hold what the exercise turns on. Of the charts, only bars fit."""
    block: Block = []
    for piece in step.prose:
        if isinstance(piece, str):
            block += _markdown_parts(piece)
        elif isinstance(piece, Show):
            block += [card_row(words.translate(name), pile) for name, pile in piece.piles.items()]
        elif isinstance(piece, Bars):
            rows = [
                [words.translate(k), f"{v}{'%' * piece.percent}"] for k, v in piece.bars.items()
            ]
            block += [
                Text(words.translate(piece.caption), "faint"),
                Grid(rows, [4, 1], headed=False),
            ]
    headings = [each for each in block if isinstance(each, Text) and each.tone == "heading"]
    title = Text(" ".join([f"{number}.", *(each.text for each in headings)]), "strong")
    return [title, *(each for each in block if each not in headings)]


def _pile(task: Task, caption: str, spots: Sequence[Spot]) -> CardRow:
    def under(spot: Spot) -> str:
        points = spot.card and task.points and f"({Cards([spot.card]).points(task.rules)})"
        return " ".join(filter(None, (spot.caption, points or "")))

    is_trick = any(spot.caption for spot in spots)
    faces = [face(spot.card, under(spot)) for spot in spots]
    return CardRow(caption or (_("Trick") if is_trick else ""), faces)


def _history(board: Board) -> Block:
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
        Grid(rows, shares, headed=False),
    ]


def _position(task: Task, board: Board) -> Block:
    scene = board.scene
    block: Block = [Text(" · ".join(f"{f.label}: {f.value}" for f in scene.facts), "faint")]
    for plate in scene.plates:
        total = "" if plate.total is None else _("total {total}", total=plate.total)
        if told := [each for each in (total, plate.taken, *plate.badges) if each]:
            block.append(Text(f"{plate.name}: {' · '.join(told)}", "faint"))
    for row in board.sheet:
        told = [] if row.total is None else [_("total {total}", total=row.total)]
        told += row.facts
        block.append(Text(f"{row.name}: {' · '.join(told)}", "strong" if row.asked else "plain"))
    block.append(Text(" · ".join(f"{name}: {call}" for name, call in board.calls)))
    block += [_pile(task, pile.caption, pile.spots) for pile in scene.shown]
    block += _history(board) if board.history else []
    block += [_pile(task, pile.caption, pile.spots) for pile in scene.piles if pile.spots]
    block += [_pile(task, _("Your cards"), scene.hand)] if scene.hand else []
    labels = [each.label for each in (*board.choices.numbers, *board.choices.others)]
    labels += [each.label for each in board.options]
    block.append(Text(" ".join(f"☐ {label} ".replace(" ", "\u00a0") for label in labels)))
    if isinstance(task, Typed):
        block.append(Text(f"{words.translate(task.label)}: __________"))
    return block


def _numbered(lessons: Sequence[Lesson]) -> Iterator[tuple[Block, int, Step]]:
    """Each step with its number, and before a lesson's first its title."""
    numbers = count(1)
    for lesson in lessons:
        for step in lesson.steps:
            title = Text(title_and_summary(lesson.opening)[0], "heading")
            yield [title] if step is lesson.steps[0] else [], next(numbers), step


def worksheet(lessons: Sequence[Lesson]) -> Handout:
    blocks = []
    for block, number, step in _numbered(lessons):
        task = step.task
        block += _introduction(number, step)
        if task.rules.name != DEFAULT:
            block.append(Text(words.rules_title(task.rules.name), "faint"))
        block.append(Text(_said(task, task.ask), "strong"))
        blocks.append([*block, *_position(task, laid_out(task, Attempt(task))), Text("\u00a0")])
    how = _(
        "Where it says to tap or play, circle the card, or number the cards in order. "
        "A figure in brackets is a card's points."
    )
    return Handout(_("Exercises"), how, blocks)


def _answer(task: Task, board: Board, answer: str) -> str:
    if isinstance(task, Typed):
        return words.number(int(answer))
    if option := next((each for each in board.options if each.answer == answer), None):
        return option.label
    action = action_for(answer)
    is_card = action.verb == "play"
    return words.card_label(parse_card(answer)) if is_card else label(action, _names(task))


def answers(task: Task) -> list[list[str]]:
    """Every way to solve it, but of an ending only one line for each sound first move."""
    solution = task.solution()
    if isinstance(task, Give):
        return [sorted(plan) for plan in task.plans]
    if isinstance(task, Ending):
        return [_played_on(task, [first]) for first in task.due(())]
    if len(solution) > 1 or isinstance(task, Typed):
        return [solution]
    board = laid_out(task, Attempt(task))
    offered = [spot.card for spot in board.scene.spots() if spot.card and (spot.action or spot.do)]
    offered_too = [choice.action for choice in (*board.choices.numbers, *board.choices.others)]
    others = offered_too if isinstance(task, Decide) else [each.answer for each in board.options]
    tried = dict.fromkeys([*solution, *offered, *others])
    return [[answer] for answer in tried if Attempt(task).after(ANSWER, answer).solved]


def _played_on(task: Ending, line: list[str]) -> list[str]:
    while task.game_after(tuple(line)).turn is not None:
        line.append(task.due(line)[0])
    return line


def _in_words(task: Task) -> str:
    board = laid_out(task, Attempt(task))
    ways = [[_answer(task, board, each) for each in way] for way in answers(task)]
    cards = dict.fromkeys(each for way in ways for each in way)
    if isinstance(task, Give) and len(cards) > 3 and len(ways) == comb(len(cards), 2):
        return _("Any two of these: {cards}", cards=" ".join(cards))
    return "  |  ".join(map(", ".join, ways))


def _dissent(task: Task) -> Iterator[Text]:
    """The other answers in a teacher's key that are not, after all, as good as the best."""
    if isinstance(task, OwnTask):
        board = laid_out(task, Attempt(task))
        for answer in filter(task.dissent.__contains__, task.exercise.key[1:]):
            taps = answer.split() if isinstance(task, Give) else [answer]
            named = ", ".join(_answer(task, board, tap) for tap in taps)
            yield Text(f"{named}: {_said(task, task.dissent[answer])}", "faint")


def key(lessons: Sequence[Lesson]) -> Handout:
    blocks = []
    for block, number, step in _numbered(lessons):
        task, attempt = step.task, Attempt(step.task)
        for answer in task.solution():
            attempt = attempt.after(ANSWER, answer)
        why = attempt.verdict.says if attempt.verdict else ()
        told = [Text(f"{number}. {_in_words(task)}", "strong"), Text(_said(task, *why))]
        blocks.append([*block, *told, *_dissent(task)])
    about = _("A bar | separates equally good answers. Plays in a row are one line that works.")
    return Handout(_("Key to the exercises"), about, blocks)
