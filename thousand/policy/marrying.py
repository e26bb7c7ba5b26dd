"""Announcing marriages: when, and in which order."""

from __future__ import annotations

from thousand.engine.actions import Action
from thousand.engine.cards import Card, Suit
from thousand.engine.marriages import ACES, CARDS_OF, value_of
from thousand.engine.phases.announcing import name_in
from thousand.engine.view import View
from thousand.policy.play_state import PlayState, play


def earn_the_marriage(position: PlayState) -> Action | None:
    """Win the first trick that a marriage needs, with a card from outside the marriage."""
    view = position.view
    if not position.unannounced or position.named == "slam" or not view.rules.marriages.needs_trick:
        return None
    if any(trick.winner == view.seat for trick in view.tricks):
        return None
    sure = [card for card in _free_winners(position) if _holds_against_all(position, card)]
    if not sure:
        return None
    card = max(
        sure, key=lambda card: (card.suit not in position.unannounced, position.strength(card))
    )
    return play(card)


def marry(position: PlayState) -> Action | None:
    """Announce a marriage, or cash a winner first.

    A marriage that keeps the lead comes before a dearer one.
    """
    offers = [action for action in position.view.actions if action.verb != "play"]
    if not offers or position.named == "slam":
        return None
    several, by_showing = len(position.unannounced) > 1, offers[0].verb == "announce"
    if not (several and by_showing) and (cash := _cash_first(position)):
        return cash
    if by_showing:
        return announce(position.view, offers)
    holding = [a for a in offers if a.card and _holds_when_announced(position, a.card)]
    return max(holding or offers, key=lambda action: _preference(position, action))


def announce(view: View, offers: list[Action]) -> Action:
    """Choose a marriage to announce by showing it. The longest suit should end up as trump."""
    names = {name_in(action): action for action in offers}
    suits = [Suit(name) for name in names if name != ACES]
    suits.sort(key=lambda suit: (len(view.hand.of(suit)), value_of(suit, view.rules)))
    settings = view.rules.marriages
    if ACES in names:
        return names[ACES]
    if len(suits) > 1 and settings.announce == "before-play" and not settings.one_trump:
        return names[suits[0]]
    best = suits[-1] if settings.one_trump else max(suits, key=lambda s: value_of(s, view.rules))
    return names[best]


def _preference(position: PlayState, action: Action) -> tuple[int, int, int]:
    """A sort key for announcements.

    The dearest marriage wins, by its cheaper card; four aces go by the ace of the longest suit.
    """
    card = action.card
    assert card is not None
    length = len(position.hand.of(card.suit))
    return position.value(name_in(action)), length, -position.points(card)


def _free_winners(position: PlayState) -> list[Card]:
    return [
        card
        for card in position.legal
        if not position.above(card) and not position.marriage_of(card) and not position.risk(card)
    ]


def _holds_against_all(position: PlayState, card: Card) -> bool:
    """Whether nobody can beat a card, not even a partner, who would get the lead too."""
    return not position.chance_overtaken(position.trick.with_card(card), position.view.order)


def _holds_when_announced(position: PlayState, card: Card) -> bool:
    settings, trick = position.rules.marriages, position.trick
    if settings.trump_from == "at-once" and not settings.one_trump and card.rank != "A":
        trick = trick.with_trump(card.suit)
    return not position.chance_overtaken(trick.with_card(card), position.view.order)


def _cash_first(position: PlayState) -> Action | None:
    """A side winner to lead before announcing, if there is one.

    A marriage often costs the lead, and a side winner that waits may be trumped.
    """
    if ACES in position.unannounced or position.view.stock_size:
        return None
    winners = [
        card
        for card in _free_winners(position)
        if (card.suit not in position.unannounced or _clears_the_way(position, card.suit))
        and card.suit is not position.view.trump
        and _holds_against_all(position, card)
    ]
    return play(position.highest(winners)) if winners else None


def _clears_the_way(position: PlayState, suit: Suit) -> bool:
    """Whether to lead the top cards of a marriage's own suit, which are otherwise saved as trumps.

    They may pull down every card that beats the marriage, or save it from drowning.
    """
    tops = [card for card in _free_winners(position) if card.suit is suit]
    beaten = any(position.above(card) for card in CARDS_OF[suit])
    return beaten and (position.rules.marriages.drowned or len(position.out(suit)) <= len(tops))
