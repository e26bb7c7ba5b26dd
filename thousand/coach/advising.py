"""Advice for one view. Hints, grades, reviews and the `hard` bot all come through here."""

from __future__ import annotations

from functools import lru_cache

from thousand.coach import bidding, card_play, declaring, playouts
from thousand.coach.advice import Advice
from thousand.coach.layouts import Layouts
from thousand.coach.reasons import reasons_for
from thousand.coach.trials import Trials
from thousand.engine.actions import LOOK
from thousand.engine.view import View
from thousand.policy import suggest
from thousand.text.phrases import Counted, Phrase, Reason

SAMPLED = Counted(
    "by-sampling",
    "Each card was played out on {n} likely layout of the cards that you cannot see.",
    "Each card was played out on {n} likely layouts of the cards that you cannot see.",
)
LISTED = Counted(
    "by-listing",
    "The cards that you cannot see can lie in only {n} way, and each card was played out on it.",
    "The cards that you cannot see can lie in only {n} ways, and each card was played out on all.",
)
ESTIMATED = Phrase(
    "by-estimate", "These are estimates, learnt from many thousands of deals played by bots."
)
CHECKED = Counted(
    "by-estimate-and-search",
    "These are estimates, learnt from deals played by bots. The likeliest options were also "
    "played out on {n} layout of the cards that you cannot see.",
    "These are estimates, learnt from deals played by bots. The likeliest options were also "
    "played out on {n} layouts of the cards that you cannot see.",
)
NAMED_PLAYED_OUT = Phrase(
    "by-estimate-and-playouts",
    "The numbers are estimates, learnt from deals played by bots. The named bids are beyond "
    "that, so bots played each out on a few layouts, and their figures are rougher.",
)
PLAYOUTS = Counted(
    "by-playouts",
    "The exact search does not cover this, so bots played each option out on {n} layout. "
    "The figures are rougher.",
    "The exact search does not cover this, so bots played each option out on {n} layouts. "
    "The figures are rougher.",
)


@lru_cache(maxsize=128)
def advise(view: View) -> Advice:
    """Every legal action with its worth and a reason, the best first.

    The same view gets the same advice, in any process.
    """
    return advice_with(view, effort=1)


def advice_with(view: View, effort: int) -> Advice:
    """Advice as from `advise`, but uncached, and on `effort` times as many layouts."""
    natural = suggest(view)
    trials = _try_actions(view, effort)
    options = trials.options(view.actions, natural, reasons_for(view))
    return Advice(options, trials.method, _describe_method(view, trials))


def _describe_method(view: View, trials: Trials) -> Reason:
    if trials.method == "estimated":
        named = any(isinstance(action.value, str) for action in view.actions)
        searched = trials.draws and view.phase != "auction"
        return CHECKED(n=trials.draws) if searched else NAMED_PLAYED_OUT() if named else ESTIMATED()
    phrase = {"sampled": SAMPLED, "listed": LISTED, "playouts": PLAYOUTS}[trials.method]
    return phrase(n=trials.draws or len(trials.weights))


def _try_actions(view: View, effort: int) -> Trials:
    for_points = view.contract is None or view.contract.named is None
    if view.phase == "play":
        sample = card_play.layouts_for(view, effort)
        if card_play.searchable(sample.deals[0]):
            return card_play.trials_of(view, sample, card_play.search(view, sample))
    elif view.phase == "contract":
        return declaring.try_contracts(view, effort)
    elif view.phase == "exchange" and for_points:
        return declaring.try_exchange(view, effort)
    elif view.phase == "auction" and for_points and LOOK not in view.actions:
        return _try_auction(view, effort)
    count = playouts.layouts_wanted(len(view.actions)) * effort
    return playouts.try_by_playouts(view, Layouts(view, effort).sample(count), view.actions)


def _try_auction(view: View, effort: int) -> Trials:
    """The trials of each bid and of the pass.

    Named bids, which come last, are beyond the estimator and get a few playouts each.
    """
    named = [action for action in view.actions if isinstance(action.value, str)]
    plain = view.actions[: len(view.actions) - len(named)]
    layouts = Layouts(view, effort)
    trials = bidding.try_bids(view, layouts, bidding.LAYOUTS * effort, plain)
    if not named:
        return trials
    count = playouts.layouts_wanted(len(named) + 1) * effort
    tried = playouts.try_by_playouts(view, layouts.sample(count), named)
    return trials.joined(tried)
