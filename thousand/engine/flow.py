"""The course of a deal: its stages in order, and the one way of acting on it."""

from __future__ import annotations

from collections.abc import Callable

from thousand.engine.actions import Action, Actions, IllegalAction, Move
from thousand.engine.cards import DECK, NO_CARDS
from thousand.engine.deal import Deal
from thousand.engine.dealing import Dealt
from thousand.engine.phases import announcing, auction, exchange, play, redeals, stakes, talon
from thousand.engine.standing import Standing
from thousand.rules import Rules
from thousand.text.phrases import Phrase

DEAL_OVER = Phrase("deal-over", "This deal is over.")

Stage = Callable[[Deal], Deal]
"""A step of a deal that does what needs no decision.

It then opens a phase, or leaves the deal to the next stage.
"""

BEFORE_THE_CONTRACT: tuple[Stage, ...] = (
    auction.keep_cards_down,
    redeals.check_hands,
    auction.open_bidding,
    auction.close_bidding,
)
WITH_A_DECLARER: tuple[Stage, ...] = (
    stakes.offer_concession,
    talon.choose,
    talon.show,
    talon.offer_rebuy,
    redeals.check_talon,
    exchange.take_talon,
    exchange.take_spare,
    stakes.name_contract,
    stakes.offer_contra,
    announcing.before_play,
)
STAGES: tuple[Stage, ...] = (*BEFORE_THE_CONTRACT, *WITH_A_DECLARER, play.first_lead)


def begin(rules: Rules, standing: Standing, dealt: Dealt) -> Deal:
    stock = dealt.middle if rules.layout.stock else NO_CARDS
    in_hands = {card for hand in dealt.hands for card in hand}
    deal = Deal(
        rules=rules,
        standing=standing,
        dealt=dealt,
        order=standing.bidding_order(rules),
        hands=tuple(hand.plus() for hand in dealt.hands),
        aside=DECK.where(lambda card: card not in in_hands and card not in stock),
        stock=stock,
        trump=stock[-1].suit if stock else None,
    )
    return _proceed(deal)


def empty(rules: Rules, standing: Standing) -> Deal:
    """The table before any card is dealt."""
    hands = (NO_CARDS,) * rules.layout.seats
    dealt = Dealt(hands, NO_CARDS)
    return Deal(rules, standing, dealt, standing.bidding_order(rules), hands)


def legal_actions(deal: Deal) -> Actions:
    return deal.phase.legal(deal) if deal.phase else ()


def refusal(deal: Deal, action: Action) -> IllegalAction:
    """Why an action that is not among the legal ones is refused."""
    if deal.phase is None:
        return IllegalAction(DEAL_OVER())
    return IllegalAction(deal.phase.objection(deal, action) or deal.phase.task())


def act(deal: Deal, action: Action) -> Deal:
    """The deal after an action, which must be one of `legal_actions(deal)`."""
    phase = deal.phase
    assert phase is not None
    move = Move(phase.turn, action, phase.seen_by(deal, action))
    return _proceed(phase.after(deal._replace(moves=(*deal.moves, move)), action))


def _proceed(deal: Deal) -> Deal:
    if deal.phase or deal.ending:
        return deal
    index = deal.stage
    while not (deal.phase or deal.ending):
        stage = STAGES[index]
        if deal.contract or stage not in WITH_A_DECLARER:
            deal = stage(deal)
        index += 1
    return deal._replace(stage=index)
