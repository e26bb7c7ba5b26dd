"""One question, put under two sets of rules."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from thousand.engine.game import Game
from thousand.engine.phases.stakes import NamingContract, name_contract
from thousand.positions.setup import game_of_deal
from thousand.rules import Rules
from thousand.teaching import moves
from thousand.teaching.decide import Decide
from thousand.teaching.drills.generating import transplanted
from thousand.teaching.play_a_card import Exercise
from thousand.teaching.task import Task
from thousand.text.phrases import Problem


class Tables(NamedTuple):
    theirs: Rules
    """The rules of the exercise."""
    home: Rules
    """Those that the learner knows, seated at their table so that both can judge the same cards."""
    known: Rules
    """Those that the learner knows, at their own table."""


Pose = Callable[[Rules], Task | None]
"""The same question under any rules for that table, or nothing where it could not arise."""
Draw = Callable[[Tables, Random], Pose | None]
"""One try at a situation in which the two tables might disagree."""


def posed(pose: Pose, rules: Rules) -> Task | None:
    try:
        return pose(rules)
    except Problem:
        return None


def right_answers(task: Task | None) -> frozenset[str]:
    if isinstance(task, Decide):
        return frozenset(map(moves.answer_for, task.right))
    if isinstance(task, Exercise):
        return frozenset(task.right)
    return frozenset(task.solution() if task else ())


def under(game: Game, rules: Rules) -> Game:
    """The same moment by other rules. A contract's cap is set as its phase opens, so it reopens."""
    deal = game.deal
    assert deal is not None
    if isinstance(deal.phase, NamingContract):
        return game_of_deal(name_contract(deal._replace(rules=rules)))
    return transplanted(game, rules=rules)
