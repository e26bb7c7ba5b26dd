"""Cards of one hand that are as good as each other."""

from __future__ import annotations

from itertools import pairwise

from thousand.engine.cards import Card
from thousand.engine.marriages import CARDS_OF
from thousand.engine.view import View
from thousand.policy.touching import runs_in

FEW_POINTS = 2


def equal_pairs(view: View) -> list[tuple[Card, Card]]:
    """Each two cards that touch and are worth about the same, such as a suit's jack and nine.

    A king or a queen that is given away may complete a marriage, so as a gift it has no equal.
    """
    worth, is_gift = view.rules.cards.points.of, view.phase == "exchange"
    return [
        (high, low)
        for run in runs_in(view)
        for high, low in pairwise(run)
        if abs(worth[high.rank] - worth[low.rank]) <= FEW_POINTS
        if not (is_gift and {high, low} & set(CARDS_OF[high.suit]))
    ]
