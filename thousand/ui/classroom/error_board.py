"""The commonest error of a question, played out beside the best move on one screenful."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from thousand.teaching import moves
from thousand.teaching.task import LEARNER
from thousand.ui.course.exercises.board import history
from thousand.ui.kit.markup import render
from thousand.ui.table.coaching.two_lines import two_lines

if TYPE_CHECKING:
    from thousand.coach.showing import SideBySide


def render_error(shown: SideBySide, reply: str, names: Sequence[str]) -> Markup:
    """The author's `reply`, the coach's reason, the layout, and both lines until they part."""
    lines, first = two_lines(shown, LEARNER, names), len(shown.better.positions[0].tricks)
    ends = (line.positions[-1] for line in (shown.better, shown.worse))
    played = (
        moves.played_tricks(end.tricks, end.marriages)[first : lines.parts_at] for end in ends
    )
    return render(
        "classroom/error_board",
        reply=reply,
        lines=lines,
        tricks=[history(each, names) for each in played],
    )
