"""Where “Try it in the sandbox” leads from each kind of exercise.

An exercise that is not set in a real deal sends a sketch. The sandbox completes it when the link
is followed, so drawing a lesson searches for nothing.
"""

from __future__ import annotations

from functools import singledispatch
from urllib.parse import urlencode

from thousand.engine.cards import Cards
from thousand.engine.marriages import marriages_in
from thousand.engine.standing import Standing
from thousand.engine.tricks import Trick
from thousand.positions.setup import standing_of
from thousand.practice.sandbox.sketch import Sketch, encode
from thousand.teaching.count_points import Count, CountMarriages, CountOut
from thousand.teaching.decide import PositionTask
from thousand.teaching.ending import Ending
from thousand.teaching.pick_cards import PickWinner, TapTask
from thousand.teaching.pick_in_hand import PickLegal
from thousand.teaching.play_a_card import Exercise
from thousand.teaching.score_line import ScoreLine
from thousand.teaching.task import LEARNER, Task
from thousand.ui.table.sandbox_links import address

_TRICKS_LEFT = 3
"""How many tricks are still to come, for a trick that is shown with no hand."""


def address_for(task: Task) -> str:
    """An exercise's address in the sandbox. Empty if it shows nothing that a deal could hold."""
    if isinstance(task, PositionTask):
        return address(task.game, LEARNER)
    sketch = sketch_of(task)
    if sketch is None:
        return ""
    shown = {"open": "1"} if isinstance(task, Ending) and sketch.left else {}
    return "?" + urlencode({"page": "sandbox", "sketch": encode(sketch), **shown})


@singledispatch
def sketch_of(task: Task) -> Sketch | None:
    """The part of a position that an exercise shows, if a deal could hold it."""
    return None


def _ordinary_standing(task: Task) -> Standing:
    """The standing at the start of a game, but past any golden deals."""
    return standing_of(task.rules)._replace(golden_left=0)


def _holding(task: Task, hand: Cards) -> Sketch | None:
    """A sketch of the learner's cards alone. Any too many for a hand wait in the talon."""
    layout = task.rules.layout
    if len(hand) > layout.hand + layout.talon:
        return None
    return Sketch(task.rules, _ordinary_standing(task), (hand,))


def _in_trick(task: Task, hands: tuple[Cards, ...], left: int, trick: Trick) -> Sketch:
    standing = _ordinary_standing(task)
    return Sketch(task.rules, standing, hands, left, trick.seats[0], trick.cards, trick.trump)


@sketch_of.register
def _loose_cards(task: TapTask | Count) -> Sketch | None:
    return _holding(task, task.cards)


@sketch_of.register
def _counting(task: CountMarriages | CountOut) -> Sketch | None:
    return _holding(task, task.hand)


@sketch_of.register
def _playing(task: Exercise) -> Sketch:
    return _in_trick(task, (task.hand,), len(task.hand), task.trick)


@sketch_of.register
def _picking(task: PickLegal) -> Sketch:
    return _in_trick(task, (task.cards,), len(task.cards), task.trick)


@sketch_of.register
def _winning(task: PickWinner) -> Sketch:
    return _in_trick(task, (), _TRICKS_LEFT, task.trick)


@sketch_of.register
def _ending(task: Ending) -> Sketch | None:
    deal = task.start.deal
    assert deal is not None
    assert deal.trick is not None
    hands = deal.hands[: len(deal.order)]
    has_won = any(trick.winner == LEARNER for trick in deal.tricks)
    barred = task.rules.marriages.needs_trick and marriages_in(hands[LEARNER], task.rules)
    if barred and not has_won and not deal.trick.cards:
        # In a whole deal, whoever leads this late has won a trick, and could announce.
        return _holding(task, hands[LEARNER])
    sketch = _in_trick(task, hands, len(hands[LEARNER]), deal.trick)
    return sketch._replace(declarer=task.declarer, need=task.need)


@sketch_of.register
def _scoring(task: ScoreLine) -> Sketch:
    return Sketch(task.rules, task.before)
