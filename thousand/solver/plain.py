"""Alpha-beta over the readable engine. It defines the right answer, under any rules."""

from __future__ import annotations

from collections.abc import Hashable
from sys import maxsize

from thousand.engine import flow
from thousand.engine.deal import Deal
from thousand.engine.outcome import hauls

Memo = dict[Hashable, tuple[int, int]]
"""The least and the most that a position is known to add to the points taken before it."""


def best_points(deal: Deal, memo: Memo | None = None) -> int:
    """The final points of the declarer's side, if it plays for most and the rest for fewest.

    Positions that follow from one start may share a `memo`.
    """
    return _search(deal, -maxsize, maxsize, {} if memo is None else memo)


def points_taken(deal: Deal) -> int:
    """What the declarer's side has so far."""
    haul = hauls(deal)[deal.standing.side(deal.undertaking.declarer)]
    return haul.card_points + haul.bonuses(deal.rules, golden=deal.golden)


def _search(deal: Deal, alpha: int, beta: int, memo: Memo) -> int:
    """The value if it lies between alpha and beta; else a bound on it, on that side of them."""
    if deal.trick is None:
        return points_taken(deal)
    if deal.trick.cards:
        return _best_action(deal, alpha, beta, memo)
    key, taken = _position_key(deal), points_taken(deal)
    least, most = memo.get(key, (-maxsize, maxsize))
    if taken + least >= beta or least == most:
        return taken + least
    if taken + most <= alpha:
        return taken + most
    value = _best_action(deal, alpha, beta, memo)
    if value > alpha:
        least = max(least, value - taken)
    if value < beta:
        most = min(most, value - taken)
    memo[key] = least, most
    return value


def _best_action(deal: Deal, alpha: int, beta: int, memo: Memo) -> int:
    assert deal.phase is not None
    side = deal.standing.side
    declaring = side(deal.phase.turn) == side(deal.undertaking.declarer)
    values = []
    for action in flow.legal_actions(deal):
        value = _search(flow.act(deal, action), alpha, beta, memo)
        values.append(value)
        alpha, beta = (max(alpha, value), beta) if declaring else (alpha, min(beta, value))
        if alpha >= beta:
            break
    return max(values) if declaring else min(values)


def _position_key(deal: Deal) -> Hashable:
    """What the rest of the play depends on, at a lead. The hands tell how much stock is left."""
    settings, now = deal.rules.marriages, len(deal.tricks)
    marriages = frozenset((m.seat, m.name, min(now - m.trick, 2)) for m in deal.marriages)
    key = deal.hands, deal.trick, deal.trump, marriages
    if not (settings.drowned or settings.aces):
        return key
    haul = hauls(deal)[deal.standing.side(deal.undertaking.declarer)]
    ace_led = any(trick.cards[0].rank == "A" for trick in deal.tricks)
    return key, frozenset(haul.drowned), ace_led
