"""The play of the cards, trick by trick."""

from __future__ import annotations

from dataclasses import dataclass

from thousand.engine.actions import Action, Actions, Refusal
from thousand.engine.cards import DECK, Cards
from thousand.engine.deal import NOT_HELD, Deal, Ending, Phase
from thousand.engine.duties import Turn, duty_against, playable
from thousand.engine.phases import announcing
from thousand.engine.tricks import Trick
from thousand.text.phrases import Phrase

_PLAY = {card: Action("play", card) for card in DECK}
_MANNERS = {"marry": "by-leading", "announce": "from-hand"}


@dataclass(frozen=True, slots=True)
class Playing(Phase):
    """The phase in which cards are played to tricks."""

    name = "play"
    task = Phrase("play-a-card", "The cards are being played now, so play a card.")

    def situation(self, deal: Deal) -> Turn:
        assert deal.trick is not None
        contract, sides = deal.contract, deal.rules.sides
        defends = contract and (contract.declarer - self.turn) % sides
        return Turn(
            deal.rules,
            deal.trick,
            contract.declarer if contract and defends else None,
            len(deal.tricks) - 1 in [marriage.trick for marriage in deal.marriages],
            bool(deal.stock),
        )

    def candidates(self, deal: Deal) -> list[Action]:
        """The announcements alone: `legal` gets the plain cards from the duties in one pass."""
        return announcing.offers(deal, self.turn, deal.rules.marriages.announce)

    def legal(self, deal: Deal) -> Actions:
        turn = self.situation(deal)
        plays = tuple([_PLAY[card] for card in playable(deal.hands[self.turn], turn)])
        return plays if turn.trick.cards else plays + Phase.legal(self, deal)

    def objection(self, deal: Deal, action: Action) -> Refusal:
        card, hand = action.card, deal.hands[self.turn]
        if action.verb != "play" and action.verb not in _MANNERS:
            return None
        if card and card not in hand:
            return NOT_HELD(card=card)
        manner = _MANNERS.get(action.verb)
        if manner and (why := announcing.against_marriage(deal, self.turn, action, manner)):
            return why
        return duty_against(card, hand, self.situation(deal)) if card else None

    def after(self, deal: Deal, action: Action) -> Deal:
        seat, card = self.turn, action.card
        if action.verb != "play":
            deal = announcing.announced(deal, seat, action)
        if card is None:
            return deal
        if card.rank == "A" and deal.marriages and deal.trick and not deal.trick.cards:
            deal = announcing.ace_led(deal, seat, card)
        assert deal.trick is not None
        trick = deal.trick.with_card(card)
        hands = deal.hands_with(seat, deal.hands[seat].without(card))
        if not trick.complete:
            return deal._replace(hands=hands, trick=trick, phase=_TO_PLAY[trick.turn])
        deal = deal._replace(hands=hands, trick=None, tricks=(*deal.tricks, trick))
        if deal.stock:
            deal = _after_draws(deal, trick.winner)
        return lead(deal, trick.winner) if deal.hands[trick.winner] else deal.ended(Ending.PLAYED)


_TO_PLAY = [Playing(seat) for seat in range(4)]


def _after_draws(deal: Deal, winner: int) -> Deal:
    """The deal after the winner draws from the stock, and then the loser."""
    hands = list(deal.hands)
    for seat, card in zip(deal.from_seat(winner), deal.stock, strict=False):
        hands[seat] = hands[seat].plus([card])
    return deal._replace(hands=tuple(hands), stock=Cards(deal.stock[len(deal.order) :]))


def lead(deal: Deal, seat: int) -> Deal:
    trick = Trick(deal.from_seat(seat), deal.trump, deal.rules.cards.strength)
    return deal._replace(trick=trick, phase=_TO_PLAY[seat])


def first_lead(deal: Deal) -> Deal:
    return lead(deal, deal.contract.declarer if deal.contract else deal.order[0])
