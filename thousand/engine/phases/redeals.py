"""Redeals for a poor hand or a poor talon."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from thousand.engine.actions import KEEP, REDEAL, Action
from thousand.engine.cards import Cards
from thousand.engine.deal import Deal, Ending, Phase
from thousand.engine.marriages import marriages_in
from thousand.rules import Rules
from thousand.text.phrases import Phrase, Reason

FOUR_NINES = Phrase("four-nines", "the hand has four nines")
THREE_NINES = Phrase("three-nines", "the hand has three nines")
FOUR_JACKS = Phrase("four-jacks", "the hand has four jacks")
NINES_AND_TENS = Phrase("nines-and-tens", "the hand has only nines and tens")
NO_ACE = Phrase("no-ace", "the hand has no ace and no marriage")
FEW_POINTS = Phrase("few-points", "the card points in the hand are below {below}")
POOR_TALON = Phrase("poor-talon", "the card points in the talon are below {below}")
TWO_NINES = Phrase("two-nines", "the talon has two nines")


@dataclass(frozen=True, slots=True)
class RedealOffer(Phase):
    """The phase in which one seat may ask for a redeal."""

    grounds: Reason
    later: tuple[RedealOffer, ...] = ()

    name = "redeal"
    task = Phrase("redeal-or-keep", "First ask for a redeal, or keep the cards.")

    def candidates(self, deal: Deal) -> Iterable[Action]:
        return REDEAL, KEEP

    def after(self, deal: Deal, action: Action) -> Deal:
        if action == REDEAL:
            return deal.ended(Ending.REDEAL, self.grounds)
        return _offer(deal, self.later)


def _offer(deal: Deal, offers: tuple[RedealOffer, ...]) -> Deal:
    if not offers:
        return deal.going_on()
    first = offers[0]
    return deal.looked(first.turn).going_on(RedealOffer(first.turn, first.grounds, offers[1:]))


def hand_grounds(hand: Cards, rules: Rules, kind: str) -> Reason | None:
    """Why this hand has a redeal of this kind, `optional` or `mandatory`, if it does."""
    settings = rules.deal
    if settings.four_nines == kind and len(hand.ranked("9")) == 4:
        return FOUR_NINES()
    if settings.three_nines == kind and len(hand.ranked("9")) >= 3:
        return THREE_NINES()
    if settings.four_jacks == kind and len(hand.ranked("J")) == 4:
        return FOUR_JACKS()
    weak = settings.weak_hand if kind == "optional" else "off"
    if weak == "strict" and all(card.rank in ("9", "10") for card in hand):
        return NINES_AND_TENS()
    if weak == "loose" and not hand.ranked("A") and not marriages_in(hand, rules):
        return NO_ACE()
    if weak == "counted" and hand.points(rules) < settings.weak_hand_below:
        return FEW_POINTS(below=settings.weak_hand_below)
    return None


def check_hands(deal: Deal) -> Deal:
    offers = []
    for seat in deal.order:
        if grounds := hand_grounds(deal.hands[seat], deal.rules, "mandatory"):
            return deal.ended(Ending.REDEAL, grounds)
        if grounds := hand_grounds(deal.hands[seat], deal.rules, "optional"):
            offers.append(RedealOffer(seat, grounds))
    return _offer(deal, tuple(offers)) if offers else deal


def talon_grounds(talon: Cards, rules: Rules, *, at_minimum: bool) -> Reason | None:
    settings = rules.talon
    applies = ("any", "minimum") if at_minimum else ("any",)
    if settings.poor in applies and talon and talon.points(rules) < settings.poor_below:
        return POOR_TALON(below=settings.poor_below)
    if settings.two_nines in applies and len(talon.ranked("9")) == 2:
        return TWO_NINES()
    return None


def check_talon(deal: Deal) -> Deal:
    contract = deal.undertaking
    grounds = talon_grounds(deal.talon, deal.rules, at_minimum=contract.at_minimum(deal.rules))
    return deal.going_on(RedealOffer(contract.declarer, grounds)) if grounds else deal
