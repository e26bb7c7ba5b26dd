"""A finished deal, looked at again: each decision's grade, and luck told apart from choices."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from thousand import coach
from thousand.coach.advice import Grade
from thousand.coach.grading import FAULTS
from thousand.coach.reasons.choices import name_of
from thousand.coach.worth import worth
from thousand.drawing.review_picture import ReviewRow, review_picture
from thousand.engine import flow
from thousand.engine.actions import Action
from thousand.engine.deal import Deal
from thousand.engine.game import Game, Scored
from thousand.engine.view import View, view_of
from thousand.text.phrases import Phrase, Problem

NONE_FINISHED = Phrase("no-deal-to-review", "No deal of this game is finished yet.")
NO_SUCH_DEAL = Phrase(
    "no-such-deal-to-review", "There is no finished deal {deal}; they run from 1 to {last}."
)

RETRIES = 3


class Decision(NamedTuple):
    """One of the seat's moves that had an alternative."""

    move: int
    """How many moves of the deal came before it."""
    view: View
    grade: Grade
    luck: float
    """The change in worth from `after` to the next decision's `before`, or to the result.

    The others' play is in it.
    """

    @property
    def action(self) -> Action:
        return self.grade.option.action

    @property
    def before(self) -> float:
        """What the position was worth. Of two equal moves, the best need not have more points."""
        return max(self.grade.advice.options[0].value, self.after)

    @property
    def after(self) -> float:
        return self.grade.option.value

    @property
    def cost(self) -> float:
        return self.before - self.after

    @property
    def is_fault(self) -> bool:
        return self.grade.label in FAULTS


class Review(NamedTuple):
    """One seat's decisions in a deal, and the result.

    `start - cost + luck == result`, all on the scale of `Option.value`.
    """

    decisions: tuple[Decision, ...]
    result: float

    @property
    def start(self) -> float:
        return self.decisions[0].before if self.decisions else self.result

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def luck(self) -> float:
        return sum(decision.luck for decision in self.decisions)

    @property
    def costliest(self) -> tuple[Decision, ...]:
        """The faults that are worth another try, the worst first."""
        faults = [decision for decision in self.decisions if decision.is_fault]
        return tuple(sorted(faults, key=lambda decision: -decision.cost)[:RETRIES])

    def __repr__(self) -> str:
        faults = sum(decision.is_fault for decision in self.decisions)
        return (
            f"<Review decisions={len(self.decisions)} faults={faults} start={round(self.start)} "
            f"cost={round(self.cost)} luck={round(self.luck)} result={round(self.result)}>"
        )

    def _repr_svg_(self) -> str:
        rows = [
            ReviewRow(
                decision.view,
                name_of(decision.action, decision.view.rules),
                decision.grade.label,
                decision.cost,
                decision.grade.option.reason if decision.is_fault else None,
            )
            for decision in self.decisions
        ]
        return review_picture(rows, self.start, self.result)


def review(game: Game, seat: int = 0, deal: int | None = None) -> Review:
    """The review of one seat's last finished deal, or of the deal with that number, from 1."""
    game.view(seat)
    count = len(game.finished)
    number = count if deal is None else deal
    if number not in range(1, count + 1):
        raise Problem(NO_SUCH_DEAL(deal=number, last=count) if count else NONE_FINISHED())
    return review_deal(game.finished[number - 1], seat)


def review_deal(done: Scored, seat: int, claimed: int | None = None) -> Review:
    """The review of one seat's deal. Each decision is graded on what the seat knew then.

    `claimed` is the number of moves before a claim. Nobody chose the cards that followed it.
    """
    deal, score = done
    first = flow.begin(deal.rules, deal.standing, deal.dealt)
    positions = _positions(first, (move.action for move in deal.moves))
    decisions = []
    for index, (position, move) in enumerate(zip(positions, deal.moves[:claimed], strict=False)):
        if move.seat == seat and len(legal := flow.legal_actions(position)) > 1:
            view = view_of(position, seat, legal)
            decisions.append(Decision(index, view, coach.grade(view, move.action), 0.0))
    result = worth(deal.rules, deal.standing, score.standing, seat)
    following = [*(decision.before for decision in decisions[1:]), result]
    pairs = zip(decisions, following, strict=False)
    return Review(tuple(d._replace(luck=then - d.after) for d, then in pairs), result)


def _positions(deal: Deal, actions: Iterable[Action]) -> tuple[Deal, ...]:
    return tuple(accumulate(actions, flow.act, initial=deal))
