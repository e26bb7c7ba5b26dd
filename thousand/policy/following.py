"""Playing to another's lead: take the trick, add points to a friend's, or lose cheaply."""

from __future__ import annotations

from thousand.engine.actions import Action
from thousand.engine.cards import Card
from thousand.engine.scoring.contract import counted
from thousand.policy.card_value import worth_keeping
from thousand.policy.play_state import PlayState, play
from thousand.policy.sides import is_ours

LEAD = 3.0
"""What the lead is worth, in points."""
LEAD_TO_MARRY = 0.4
"""What the lead is worth on top with a marriage to announce, as a share of its value."""
PER_CARD = 2.5
"""The points that each later player adds."""
THROWN_AWAY = 0.4
"""The cost of each point put on a lost trick. It is below 1, as many would be lost anyway."""
FELLOW_DEFENDER = 0.3
"""What a point for another defender is worth, while the contract is in the balance."""


def follow(position: PlayState) -> Action:
    """The card to play to another's lead, weighing its gain now against its worth later."""
    share = _share_of_winner(position)
    holds = 1 - position.chance_overtaken(position.trick, _rivals(position)) if share else 0

    def worth(card: Card) -> float:
        if position.trick.would_win(card):
            now = _worth_of_taking(position, card)
        else:
            now = _worth_of_leaving(position, card, share, holds)
        return now - worth_keeping(position, card)

    return play(max(sorted(position.legal, key=position.strength), key=worth))


def _pot(position: PlayState, card: Card) -> float:
    trick = position.trick
    later = len(trick.seats) - len(trick.cards) - 1
    return trick.cards.points(position.rules) + position.points(card) + PER_CARD * later


def _worth_of_taking(position: PlayState, card: Card) -> float:
    risk = position.risk(card)
    kept = [name for name in position.unannounced if name != position.marriage_of(card)]
    lead = LEAD + (LEAD_TO_MARRY * position.value(kept[0]) if kept else 0)
    return (1 - risk) * (_pot(position, card) + lead) - risk * THROWN_AWAY * position.points(card)


def _worth_of_leaving(position: PlayState, card: Card, share: float, holds: float) -> float:
    lost = (1 - holds) * THROWN_AWAY * position.points(card)
    return holds * share * _pot(position, card) - lost


def _share_of_winner(position: PlayState) -> float:
    """What a point is worth to this seat if whoever is winning the trick gets it."""
    view, winner = position.view, position.trick.winner
    if is_ours(view, winner):
        return 1
    if position.declarer is None or winner in _rivals(position) or not view.contract:
        return 0
    haul = view.hauls[view.standing.side(position.declarer)]
    made = counted(haul, view.rules, golden=view.golden) >= view.contract.value
    return 1 if view.rules.scoring.pooled_defence else 0 if made else FELLOW_DEFENDER


def _rivals(position: PlayState) -> tuple[int, ...]:
    """The seats on the other side of the contract."""
    side, declarer = position.view.standing.side, position.declarer
    if declarer is None:
        return position.opponents
    return tuple([seat for seat in position.opponents if side(seat) == side(declarer)])
