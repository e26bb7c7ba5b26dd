"""The declarer takes the talon, then gives up or gives cards away."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from thousand.engine.actions import WRITE_OFF, Action, Refusal
from thousand.engine.cards import Cards
from thousand.engine.deal import NOT_HELD, Deal, Ending, Phase
from thousand.rules.table_words import worded_phrase
from thousand.text.phrases import Phrase, Who

BUYBACK = Action("buyback")
_GIVING_UP = {WRITE_OFF: Ending.WRITTEN_OFF, BUYBACK: Ending.BOUGHT_BACK}

NO_WRITE_OFF = Phrase("no-write-off", "These rules have no write-off.")
NO_BUYBACK = Phrase("no-buyback", "These rules do not let you buy a redeal.")
ON_BARREL = Phrase("write-off-on-barrel", "You may not write off while you are on the barrel.")
CANNOT_PAY = Phrase("cannot-pay", "Your total is frozen, so you cannot pay for a redeal.")
TOO_LATE = Phrase("too-late", "It is too late to give up once a card has left your hand.")
ONE_EACH = Phrase("one-gift-each", "Each player gets one card, and {who} already has one.")
NO_GIFT = Phrase("no-gift", "No card goes to {who}.")
NO_DISCARD = Phrase("no-discard", "There is no card to discard now.")
FROM_TALON = Phrase("from-talon", "The gifts come from the talon. Give {cards:or}.")


@dataclass(frozen=True, slots=True)
class Exchange(Phase):
    """The phase in which the declarer gives and discards cards, or gives up."""

    owed: tuple[int, ...]
    """The seats that still get a card."""
    served: tuple[int, ...]
    discards: int
    begun: bool = False

    name = "exchange"
    task = Phrase("give-first", "The declarer must first part with the extra cards.")

    def source(self, deal: Deal) -> Cards:
        """The cards to choose from: the hand, or a talon that is shown but not taken."""
        if deal.rules.layout.spare:
            return deal.aside.where(deal.talon.__contains__)
        return deal.hands[self.turn]

    def candidates(self, deal: Deal) -> Iterator[Action]:
        cards = self.source(deal)
        yield from (Action("give", card, seat) for seat in self.owed for card in cards)
        yield from (Action("discard", card) for card in cards if self.discards)
        yield from _GIVING_UP

    def objection(self, deal: Deal, action: Action) -> Refusal:
        if action in _GIVING_UP:
            return self._against_giving_up(deal, action)
        if action.card is None or action.verb not in ("give", "discard"):
            return None
        if action.card not in (cards := self.source(deal)):
            from_talon = deal.rules.layout.spare
            return FROM_TALON(cards=cards) if from_talon else NOT_HELD(card=action.card)
        if action.verb == "discard":
            return None if self.discards else NO_DISCARD()
        if action.value in self.owed or not isinstance(action.value, int):
            return None
        return (ONE_EACH if action.value in self.served else NO_GIFT)(who=Who(action.value))

    def _against_giving_up(self, deal: Deal, action: Action) -> Refusal:
        talon, account = deal.rules.talon, deal.standing.of(self.turn)
        if action == WRITE_OFF and talon.write_off == "off":
            return NO_WRITE_OFF()
        if action == WRITE_OFF and account.on_barrel and not talon.write_off_on_barrel:
            return worded_phrase(ON_BARREL, deal.rules)()
        if action == BUYBACK and not talon.buyback:
            return NO_BUYBACK()
        if action == BUYBACK and account.frozen:
            return CANNOT_PAY()
        return TOO_LATE() if self.begun else None

    def seen_by(self, deal: Deal, action: Action) -> tuple[int, ...] | None:
        if action.verb == "give" and not deal.rules.talon.gifts_face_up:
            return self.turn, action.number
        return (self.turn,) if action.verb == "discard" else None

    def after(self, deal: Deal, action: Action) -> Deal:
        card = action.card
        if card is None:
            return deal.ended(_GIVING_UP[action])
        hands = list(deal.hands_with(self.turn, deal.hands[self.turn].without(card)))
        owed, served, discards = self.owed, self.served, self.discards
        if action.verb == "give":
            seat = action.number
            hands[seat] = hands[seat].plus([card])
            owed, served = tuple(s for s in owed if s != seat), (*served, seat)
            deal = deal._replace(aside=deal.aside.without(card))
        else:
            discards -= 1
            deal = deal._replace(aside=deal.aside.plus([card]), discards=deal.discards.plus([card]))
        phase = Exchange(self.turn, owed, served, discards, True) if owed or discards else None
        return deal._replace(hands=tuple(hands), phase=phase)


def _picked_up(deal: Deal, cards: Cards) -> Deal:
    seat = deal.undertaking.declarer
    hands = deal.hands_with(seat, deal.hands[seat].plus(cards))
    return deal._replace(hands=hands, aside=deal.aside.without(*cards))


def take_talon(deal: Deal) -> Deal:
    layout, declarer = deal.rules.layout, deal.undertaking.declarer
    if not layout.talons:
        return deal
    if not layout.spare:
        deal = _picked_up(deal, deal.talon)
    owed = deal.from_seat(declarer)[1 : 1 + layout.gifts]
    return deal.going_on(Exchange(declarer, owed, (), layout.discards))


def take_spare(deal: Deal) -> Deal:
    spare = deal.rules.layout.spare
    return _picked_up(deal, Cards(deal.dealt.middle[-spare:])) if spare else deal
