"""Which of the moves that tie with the best are worth naming beside it."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.coach.reasons.evidence import Evidence
from thousand.engine.actions import Action
from thousand.engine.marriages import CARDS_OF
from thousand.policy.touching import runs_in

WINNER = 0.9
"""How often a card must win its trick to be led as a winner."""


def alike(
    evidence: Evidence, better: Action, worse: Action, equals: Sequence[Action]
) -> list[Action]:
    """The equals that are good for the same reason as the better move.

    To name any other would seem to contradict the reason, however well it does.
    """
    others = [each for each in equals if each.card is None or each.card != worse.card]
    if better.card is None:
        return [each for each in others if each.verb == better.verb]
    return [each for each in others if _does_the_same(evidence, better, worse, each)]


def _does_the_same(evidence: Evidence, better: Action, worse: Action, other: Action) -> bool:
    view, points, best, card = (
        evidence.view,
        evidence.view.rules.cards.points.of,
        better.card,
        other.card,
    )
    if best is None or card is None:
        return False
    if other.verb == "marry":
        return card.suit is best.suit if better.verb == "marry" else worse.verb != "marry"
    if other.verb != better.verb:
        return False
    leads = view.trick is not None and not view.trick.cards
    wins, wins_too = (
        view.trick is not None and evidence.share(evidence.play(a).won[:, c.place]) >= WINNER
        for a, c in ((better, best), (other, card))
    )
    if leads and (wins or wins_too):
        return wins and wins_too
    as_cheap = (
        points[card.rank] <= points[best.rank]
        or points[card.rank] < points[worse.card.rank if worse.card else "Q"]
    )
    touches = any(best in run and card in run for run in runs_in(view))
    is_spare = not view.hand.holds(CARDS_OF[card.suit]) or card not in CARDS_OF[card.suit]
    if leads:
        return touches and as_cheap
    return (
        wins == wins_too
        and as_cheap
        and is_spare
        and points[card.rank] <= max(points[best.rank], points["J"])
    )
