"""Why a choice among cards does not matter, where the play shows one plain reason."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.coach.reasons.evidence import Evidence
from thousand.coach.reasons.explanation import ALMOST_ALWAYS, FREQUENCIES
from thousand.engine.actions import Action
from thousand.policy.sides import is_ours
from thousand.policy.touching import runs_in
from thousand.text.phrases import Phrase, Reason

NEIGHBOURS = Phrase("tie-neighbours", "Nobody else has a card that ranks between them.")
WIN_THE_REST = Phrase("tie-win-the-rest", "You should win the rest of the tricks either way.")
WIN_NO_MORE = Phrase("tie-win-no-more", "You are unlikely to win another trick either way.")
NONE_WINS = Phrase("tie-none-wins", "None of them is likely to win a trick.")
MADE_ANYWAY = Phrase("tie-made-anyway", "The contract is all but sure to be made either way.")
LOST_ANYWAY = Phrase("tie-lost-anyway", "The contract is all but sure to fail either way.")
GIVES_LEAST = Phrase("tie-gives-least", "{card} gives away the fewest points.")
KEEP_IT_CHEAP = Phrase(
    "tie-keep-it-cheap",
    "Play {card}: you cannot win this trick, and it gives away the fewest points. "
    "Here the gain is small.",
)
SAME_TRICKS = Phrase("tie-same-tricks", "You win about as many tricks either way.")

NEARLY = FREQUENCIES[ALMOST_ALWAYS]
SURE, SAME = 0.97, 0.15
"""The chance that is all but sure, and the difference in mean tricks that is about none."""
FAR_RICHER = 6


def why_alike(evidence: Evidence, actions: Sequence[Action]) -> Reason | None:
    """What makes these actions with cards come out alike, if the play shows it."""
    view, weights = evidence.view, evidence.trials.weights
    cards = [action.card for action in actions if action.card]
    if len(cards) < len(actions) or not view.contract or view.contract.named or not view.trick:
        return None
    held = [card.place for card in view.hand]
    plays = [evidence.play(action) for action in actions]
    own = [p.won & p.mine & (p.tricks >= len(view.tricks)) for p in plays]
    if not view.stock_size and min(weights @ won[:, held].all(axis=1) for won in own) >= SURE:
        return WIN_THE_REST()
    if any(set(cards) <= set(run) for run in runs_in(view)) and len(set(cards)) > 1:
        return NEIGHBOURS()
    if min(weights @ ~won.any(axis=1) for won in own) >= NEARLY:
        return WIN_NO_MORE()
    if max(weights @ won[:, card.place] for won in own for card in cards) <= 1 - NEARLY:
        return NONE_WINS()
    chances, tricks = [evidence.chance(a) for a in actions], [weights @ won.sum(1) for won in own]
    if is_ours(view, view.contract.declarer) and (min(chances) >= SURE or max(chances) <= 1 - SURE):
        return MADE_ANYWAY() if min(chances) >= SURE else LOST_ANYWAY()
    return SAME_TRICKS() if max(tricks) - min(tricks) <= SAME else None


def cheapest(evidence: Evidence, actions: Sequence[Action]) -> Reason | None:
    """That the first of these cards gives the least away, if none of them can win the trick."""
    view, points = evidence.view, evidence.view.rules.cards.points.of
    cards = [action.card for action in actions if action.card]
    if not view.trick or not view.contract or view.contract.named or len(cards) < len(actions):
        return None
    if any(map(view.trick.would_win, cards)) or is_ours(view, view.trick.winner):
        return None
    worth = [points[card.rank] for card in cards]
    return GIVES_LEAST(card=cards[0]) if worth[0] == min(worth) < max(worth) else None


def cheap_anyway(evidence: Evidence, actions: Sequence[Action]) -> Reason | None:
    """The advice if all the legal cards lose the trick and nearly tie, but one is far richer.

    To call that a tie would teach a learner that a ten may as well be thrown away.
    """
    view, least = evidence.view, cheapest(evidence, actions)
    if not least or len(actions) < len(view.actions):
        return None
    worth = [view.rules.cards.points.of[action.card.rank] for action in actions if action.card]
    return KEEP_IT_CHEAP(card=actions[0].card) if max(worth) - worth[0] >= FAR_RICHER else None
