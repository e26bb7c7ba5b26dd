"""The coach's value of each answer to a question. It is stored, so only one kernel works it out."""

from __future__ import annotations

from functools import reduce

from pydantic import Field

from thousand import coach
from thousand.classroom.plan import StoredModel
from thousand.engine.cards import Suit
from thousand.engine.notation import parse_cards
from thousand.engine.tricks import Trick
from thousand.rules import Rules
from thousand.teaching import moves
from thousand.teaching.comparison import Comparison
from thousand.teaching.decide import Decide
from thousand.teaching.ending import Ending
from thousand.teaching.task import PlayedTrick, Task


class AnswerValue(StoredModel):
    """What one answer is worth in points, and the margin of error of that figure."""

    points: int
    margin: int = 0


class _StoredTrick(StoredModel):
    """A played trick in the form in which it is stored."""

    seats: tuple[int, ...]
    trump: Suit | None
    cards: str
    married: bool

    def played(self, rules: Rules) -> PlayedTrick:
        empty = Trick(self.seats, self.trump, rules.cards.strength)
        return PlayedTrick(reduce(Trick.with_card, parse_cards(self.cards), empty), self.married)


class AnswerValues(StoredModel):
    """The value of each answer to one question, and how the poor cards turn out."""

    values: dict[str, AnswerValue] = Field(default_factory=dict)
    """The value of each legal answer. In an ending it is the declarer's points, and exact."""
    lines: dict[str, tuple[_StoredTrick, ...]] = Field(default_factory=dict)
    """The rest of the deal after each poor card, on the layout of Show me."""

    def line(self, answer: str, rules: Rules) -> tuple[PlayedTrick, ...]:
        """The tricks that follow an answer. Empty if none are stored."""
        return tuple(trick.played(rules) for trick in self.lines.get(answer, ()))


def evaluate_answers(task: Task) -> AnswerValues:
    """Work out the value of each answer.

    This is slow, and may load numpy. A question on the rules has no values.
    """
    if isinstance(task, Ending):
        start = task.start
        taken = {moves.answer_for(a): task.value(start.play(a)) for a in start.legal_actions()}
        return AnswerValues(
            values={answer: AnswerValue(points=points) for answer, points in taken.items()}
        )
    if not isinstance(task, Decide) or task.goal != "best":
        return AnswerValues()
    view, values, lines = task.view, {}, {}
    for option in coach.advise(view).options:
        action, answer = option.action, moves.answer_for(option.action)
        if action in task.offered:
            values[answer] = AnswerValue(points=round(option.value), margin=round(option.margin))
            is_poor_card = view.phase == "play" and action not in task.right
            if is_poor_card and (line := _worse_line(task.comparison_for(action))):
                lines[answer] = line
    return AnswerValues(values=values, lines=lines)


def _worse_line(comparison: Comparison) -> tuple[_StoredTrick, ...]:
    """The rest of the deal after the wrong answer. Empty if no layout shows it to be worse."""
    shown = comparison.side_by_side()
    if shown is None:
        return ()
    start, deal = shown.worse.positions[0], shown.worse.positions[-1]
    return tuple(
        _StoredTrick(
            seats=trick.seats, trump=trick.trump, cards=" ".join(trick.cards), married=married
        )
        for trick, married in moves.played_tricks(deal.tricks, deal.marriages)[len(start.tricks) :]
    )
