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
from thousand.teaching.drills.generating import with_deal_changes
from thousand.teaching.play_a_card import Exercise
from thousand.teaching.task import Task
from thousand.text.phrases import Problem


class ComparedRules(NamedTuple):
    """The rules that a question is compared under."""

    theirs: Rules
    """The rules of the exercise."""
    home: Rules
    """The learner's rules, seated at their table so that both can judge the same cards."""
    known: Rules
    """The learner's rules, at the learner's own table."""


Pose = Callable[[Rules], Task | None]
"""A function that sets one question under any rules for that table, if it can arise there."""
Draw = Callable[[ComparedRules, Random], Pose | None]
"""A function that tries once to find a situation in which the two tables might disagree."""


def pose_under(pose: Pose, rules: Rules) -> Task | None:
    """The question as an exercise under some rules, or `None` if it cannot arise under them."""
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


def game_under(game: Game, rules: Rules) -> Game:
    """The same position under other rules.

    A contract's cap is set as its phase opens, so that phase is opened again.
    """
    deal = game.deal
    assert deal is not None
    if isinstance(deal.phase, NamingContract):
        return game_of_deal(name_contract(deal._replace(rules=rules)))
    return with_deal_changes(game, rules=rules)
