"""Choosing a lead. The rules of thumb are tried in order."""

from __future__ import annotations

from thousand.engine.actions import Action
from thousand.engine.cards import Card, Cards, Suit
from thousand.engine.marriages import ACES, CARDS_OF
from thousand.policy.card_value import TRICK, worth_keeping
from thousand.policy.marrying import earn_the_marriage, marry
from thousand.policy.play_state import PlayState, play

WORTH_CASHING = 0.35
"""The greatest risk at which a top card is still led."""
LONG_TRUMPS = 2
THROWN_AWAY = 0.6
"""The cost of each point that is led and lost."""
SUSPECTED = 0.5
"""The least chance that the declarer holds a marriage at which it is worth breaking."""


def lead(position: PlayState) -> Action:
    return (
        earn_the_marriage(position)
        or marry(position)
        or draw_trumps(position)
        or cash_a_winner(position)
        or drive_out_trumps(position)
        or risk_a_winner(position)
        or break_a_marriage(position)
        or drive_out_the_top_card(position)
        or lead_what_can_be_spared(position)
    )


def _free_cards(position: PlayState) -> Cards:
    """The cards that can be led without splitting a marriage."""
    if position.named == "slam":
        return position.legal
    return position.legal.where(lambda card: position.marriage_of(card) in (None, ACES))


def _top_cards(position: PlayState) -> Cards:
    return _free_cards(position).where(lambda card: not position.above(card))


def _trump_to_draw(position: PlayState) -> Suit | None:
    """The trump suit, unless a stock excuses following suit or the trump is about to change."""
    view = position.view
    return view.trump if view.trump is position.trick.trump and not view.stock_size else None


def draw_trumps(position: PlayState) -> Action | None:
    trump = _trump_to_draw(position)
    tops = _top_cards(position).of(trump)
    if not tops or not position.out(trump):
        return None
    return play(position.highest(tops))


def cash_a_winner(position: PlayState) -> Action | None:
    trump = position.trick.trump
    sure = _top_cards(position).where(lambda card: not position.risk(card))
    if position.view.stock_size:
        sure = sure.without(*sure.of(trump))
    if not sure:
        return None
    return play(max(sure, key=lambda card: (card.suit is not trump, position.strength(card))))


def drive_out_trumps(position: PlayState) -> Action | None:
    """With the longest trumps, lead a low one to draw out the rest and protect the winners."""
    trump = _trump_to_draw(position)
    trumps, out = _free_cards(position).of(trump), position.out(trump)
    if not out or len(trumps) < max(LONG_TRUMPS, len(out)):
        return None
    if not _top_cards(position):
        return None
    return play(position.lowest(trumps))


def risk_a_winner(position: PlayState) -> Action | None:
    tops = _top_cards(position).where(lambda card: 0 < position.risk(card) < WORTH_CASHING)
    if not tops:
        return None
    return play(min(tops, key=lambda card: (position.risk(card), -position.strength(card))))


def break_a_marriage(position: PlayState) -> Action | None:
    """Make the declarer follow to the suit of a marriage that is still to be announced."""
    declarer, view = position.declarer, position.view
    if declarer is None or view.stock_size or view.rules.marriages.announce == "before-play":
        return None
    announced, chance = [marriage.name for marriage in view.marriages], position.known.chance
    for card in sorted(_free_cards(position), key=position.points):
        king, queen = CARDS_OF[card.suit]
        suspected = chance(declarer, king) * chance(declarer, queen) > SUSPECTED
        cheap = position.points(card) < position.points(queen)
        if suspected and cheap and card.suit not in announced:
            return play(card)
    return None


def drive_out_the_top_card(position: PlayState) -> Action | None:
    """From two cards just under the top one, such as ten and king, lose the lower."""
    if position.view.stock_size:
        return None
    for card in sorted(_free_cards(position), key=position.points):
        higher, kept = position.above(card), position.highest(position.hand.of(card.suit))
        if len(higher) == 1 and kept != card and position.above(kept) == higher:
            return play(card)
    return None


def lead_what_can_be_spared(position: PlayState) -> Action:
    def worth(card: Card) -> float:
        risk, points = position.risk(card), position.points(card)
        now = (1 - risk) * (points + TRICK) - risk * THROWN_AWAY * points
        return now - worth_keeping(position, card)

    return play(max(sorted(position.legal, key=position.strength), key=worth))
