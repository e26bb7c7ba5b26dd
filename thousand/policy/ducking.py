"""Deals in which tricks are a burden: mizère, from either side, and raspasy."""

from __future__ import annotations

from thousand.engine.actions import Action
from thousand.engine.cards import NO_CARDS, Cards
from thousand.policy.named_bids import dangerous_cards
from thousand.policy.play_state import PlayState, play


def duck(position: PlayState) -> Action:
    if position.declarer is not None:
        return _catch_the_declarer(position, position.declarer)
    trick, legal = position.trick, position.legal
    if not trick.cards and (to_delete := _sure_to_be_beaten(position)):
        return play(position.highest(to_delete))
    if not trick.cards:
        return play(max(legal, key=lambda card: (position.risk(card), -position.strength(card))))
    if losers := legal.without(*legal.where(trick.would_win)):
        return play(position.highest(losers))
    if len(trick.cards) + 1 < len(trick.seats):
        return play(position.lowest(legal))
    return play(min(legal, key=position.points))


def _sure_to_be_beaten(position: PlayState) -> Cards:
    """Cards that could be caught later, but that an opponent has a duty to beat now."""
    if position.rules.tricks.beat == "no" or position.view.stock_size:
        return NO_CARDS
    holders, opponents = position.known.holders, set(position.opponents)
    return dangerous_cards(position.hand, position.rules).where(
        lambda card: any(opponents.issuperset(holders(other)) for other in position.above(card))
    )


def _catch_the_declarer(position: PlayState, declarer: int) -> Action:
    trick, legal = position.trick, position.legal
    if declarer in trick.seats[: len(trick.cards)] and trick.winner != declarer:
        return play(position.highest(legal))
    if not trick.cards:
        legal = legal.where(lambda card: not position.known.is_void(declarer, card.suit)) or legal
    return play(position.lowest(legal))
