"""One sampled layout as a deal that the engine can play on from."""

from __future__ import annotations

from thousand.coach.bits import Masks, cards_of
from thousand.coach.layouts.histories import Histories
from thousand.engine import flow
from thousand.engine.cards import NO_CARDS, Cards
from thousand.engine.deal import Deal
from thousand.engine.dealing import Dealt
from thousand.engine.phases.play import Playing
from thousand.engine.view import View
from thousand.policy.knowledge import ASIDE


def deal_of(view: View, histories: Histories, row: int) -> Deal | None:
    """The deal of one layout, or `None` if the engine will not replay it.

    The engine has the last word on what is legal.
    """

    def by_seat(masks: dict[int, Masks]) -> tuple[Cards, ...]:
        seats = range(view.rules.layout.seats)
        return tuple([cards_of(masks[s][row]) if s in masks else NO_CARDS for s in seats])

    middle = Cards(
        [card for pile in histories.talons + histories.singles for card in cards_of(pile[row])]
    )
    dealt, moves = Dealt(by_seat(histories.dealt), middle), list(view.moves)
    for index, cards in histories.parted.items():
        action = moves[index].action._replace(card=cards_of(cards[row])[0])
        moves[index] = moves[index]._replace(action=action)
    if view.phase != "play" or view.turn is None:
        deal = flow.begin(view.rules, view.standing, dealt)
        for move in moves:
            if move.action not in flow.legal_actions(deal):
                return None
            deal = flow.act(deal, move.action)
        now = deal.phase and (deal.phase.name, deal.phase.turn)
        return deal if now == (view.phase and (view.phase, view.turn)) else None
    # The same as replaying every move, which would take longer than searching most endings.
    stock = Cards(middle[len(middle) - view.stock_size :]) if view.stock_size else NO_CARDS
    discards = (m.action.card for m in moves if m.action.verb == "discard" and m.action.card)
    return Deal(
        rules=view.rules,
        standing=view.standing,
        dealt=dealt,
        order=view.order,
        hands=by_seat(histories.now),
        aside=cards_of(histories.now[ASIDE][row]).without(*stock),
        stock=stock,
        discards=NO_CARDS.plus(discards),
        face_up=view.face_up,
        chosen=view.chosen,
        contract=view.contract,
        trump=view.trump,
        trick=view.trick,
        tricks=view.tricks,
        marriages=view.marriages,
        moves=tuple(moves),
        stage=len(flow.STAGES),
        phase=Playing(view.turn),
    )
