"""A layout on which a move goes wrong, whether or not it was lucky in the real deal."""

from __future__ import annotations

from typing import NamedTuple

from thousand.coach import card_play, playouts
from thousand.coach.advising import advise
from thousand.coach.layouts import Layouts
from thousand.coach.worth import stakes_at
from thousand.engine import flow
from thousand.engine.actions import Action
from thousand.engine.deal import Deal
from thousand.engine.outcome import outcome_of
from thousand.engine.view import View

LAYOUTS = 24
MOST_LAYOUTS = 96


class Punishment(NamedTuple):
    """A layout on which a move does worse than the best one, with the play after each."""

    deal: Deal
    """The layout at the moment of the decision.

    It fits all that the seat had seen, but is not the real deal.
    """
    line: tuple[Action, ...]
    better: tuple[Action, ...]
    """The play from the best move to the end of the deal, as `line` is from the move made."""
    loss: float


def _line(deal: Deal, action: Action) -> tuple[Action, ...]:
    if card_play.searchable(deal):
        from thousand.solver import compiled

        return tuple(compiled.line(deal, action))
    moves = playouts.played_out(deal, action).moves[len(deal.moves) :]
    return tuple(move.action for move in moves)


def _worth(view: View, deal: Deal, line: tuple[Action, ...]) -> float:
    for action in line:
        deal = flow.act(deal, action)
    worth = stakes_at(view.rules, view.standing).of(outcome_of(deal))
    return float(worth[0, view.standing.side(view.seat)])


def find_punishment(view: View, action: Action) -> Punishment | None:
    """The likely layout on which a move loses most, or `None` if it loses on none tried."""
    best = advise(view).best
    for count in (LAYOUTS, MOST_LAYOUTS) if action != best else ():
        found = []
        for deal in Layouts(view).sample(count).deals:
            line, better = _line(deal, action), _line(deal, best)
            loss = _worth(view, deal, better) - _worth(view, deal, line)
            found.append(Punishment(deal, line, better, loss))
        worst = max(found, key=lambda each: each.loss)
        if worst.loss > 0:
            return worst
    return None
