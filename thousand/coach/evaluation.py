"""Trying a view's actions, by the method that suits its phase and rules."""

from __future__ import annotations

from functools import lru_cache

from thousand.coach import bidding, card_play, declaring, exchanging, playouts
from thousand.coach.layouts import Layouts
from thousand.coach.trials import Trials
from thousand.coach.worth import stakes_at
from thousand.engine.actions import LOOK
from thousand.engine.view import View


@lru_cache(maxsize=2)
def try_actions(view: View, effort: int) -> Trials:
    """The trials of every legal action, on `effort` times the usual number of layouts."""
    for_points = view.contract is None or view.contract.named is None
    if view.phase == "play" and card_play.covers(view):
        return card_play.try_cards(view, effort)
    if view.phase == "contract":
        return declaring.try_contracts(view, effort)
    if view.phase == "exchange" and for_points:
        return exchanging.try_exchange(view, effort)
    if view.phase == "auction" and for_points and LOOK not in view.actions:
        return _try_auction(view, effort)
    count = playouts.layouts_wanted(len(view.actions)) * effort
    return playouts.try_by_playouts(view, Layouts(view, effort), count, view.actions)


def _try_auction(view: View, effort: int) -> Trials:
    """The trials of each bid and of the pass.

    Named bids, which come last, are beyond the learnt player and get a few playouts each.
    """
    named = [action for action in view.actions if isinstance(action.value, str)]
    plain = view.actions[: len(view.actions) - len(named)]
    layouts = Layouts(view, effort)
    # Late in a game more hangs on each layout, so it takes more of them to tell two bids apart.
    more = 1 + stakes_at(view.rules, view.standing).lateness
    trials = bidding.try_bids(view, layouts, round(bidding.LAYOUTS * effort * more), plain)
    if not named:
        return trials
    count = playouts.layouts_wanted(len(named) + 1) * effort
    return trials.joined(playouts.try_by_playouts(view, layouts, count, named))
