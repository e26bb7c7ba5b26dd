"""“What do I know?”: what a seat could work out by counting, with guesses kept apart."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from thousand.engine.cards import DECK, Card, Suit
from thousand.engine.marriages import ACES, CARDS_OF
from thousand.engine.view import View
from thousand.policy.knowledge import ASIDE, Knowledge
from thousand.practice.adviser import Whereabouts
from thousand.text import words
from thousand.text.phrases import N_
from thousand.text.words import _
from thousand.ui.table.coaching.options import percent

_LEAST_LEAD = 0.1
"""How much likelier than the next a card's likeliest place must be, to be named."""
_HANDS_ARE_FINAL = ("contract", "contra", "announcing", "play")


class CardCell(NamedTuple):
    """What a seat knows about where one card is."""

    card: Card
    kind: str
    """`gone`, `yours` or `sure`, which are certain, or `guess`."""
    place: str
    chance: str
    spoken: str


class KnownFacts(NamedTuple):
    """What a seat knows about each card, the other seats' voids and the marriages."""

    suits: list[list[CardCell]]
    voids: list[str]
    marriages: list[tuple[str, bool, str]]
    """For each marriage: its sign, whether it may still come, and why."""
    has_aside: bool


def known_facts(view: View, guesses: Whereabouts, names: Sequence[str]) -> KnownFacts:
    knowledge = Knowledge(view)
    suits = [
        [_cell(knowledge, card, guesses, names) for card in DECK.of(suit).high_to_low(view.rules)]
        for suit in Suit
    ]
    kinds = [name for name in CARDS_OF if name != ACES or view.rules.marriages.aces]
    marriages = [
        (
            _("Aces") if name == ACES else Suit(name).symbol,
            *_marriage_status(knowledge, name, names),
        )
        for name in kinds
    ]
    return KnownFacts(suits, _voids(knowledge, names), marriages, knowledge.sizes[ASIDE] > 0)


def _cell(knowledge: Knowledge, card: Card, guesses: Whereabouts, names: Sequence[str]) -> CardCell:
    def name(place: int) -> str:
        return _("Table") if place == ASIDE else names[place]

    holders = knowledge.holders(card)
    if card in knowledge.played:
        return CardCell(card, "gone", _("gone"), "", _("already played"))
    if card in knowledge.view.hand:
        return CardCell(card, "yours", _("yours"), "", _("in your hand"))
    if len(holders) == 1:
        place = name(holders[0])
        return CardCell(card, "sure", place, "", _("certain: {place}", place=place))
    chances = sorted(guesses.get(card, {}).items(), key=lambda pair: -pair[1])
    if not chances:
        return CardCell(card, "guess", "?", "", _("not known"))
    # A sample may never have put the card elsewhere, but the count says that it could be.
    places = [(name(place), percent(min(chance, 0.99))) for place, chance in chances if chance]
    spoken = _("a guess: {chances}", chances=", ".join(" ".join(pair) for pair in places))
    if len(chances) > 1 and chances[0][1] - chances[1][1] < _LEAST_LEAD:
        return CardCell(card, "guess", "?", "", spoken)
    return CardCell(card, "guess", *places[0], spoken)


def _voids(knowledge: Knowledge, names: Sequence[str]) -> list[str]:
    view, sentences = knowledge.view, []
    for seat in view.order:
        lacking = [words.SUIT_NAMES[suit] for suit in Suit if knowledge.is_void(seat, suit)]
        if lacking and seat != view.seat and view.hand_sizes[seat]:
            suits = words.listed([words.noun(suit) for suit in lacking])
            text = N_("{who} is out of {suits}.") if lacking[1:] else N_("{who} has no {suits}.")
            sentences.append(_(text, who=names[seat], suits=suits))
    return sentences


def _marriage_status(knowledge: Knowledge, name: str, names: Sequence[str]) -> tuple[bool, str]:
    """Whether a marriage may still be announced, and why."""
    view, cards = knowledge.view, CARDS_OF[name]
    for marriage in view.marriages:
        if marriage.name == name:
            if marriage.seat == view.seat:
                return False, _("You announced it.")
            return False, _("{who} announced it.", who=names[marriage.seat])
    if gone := cards.where(lambda card: card in knowledge.played):
        return False, _("Broken: {card} is gone.", card=gone[0])
    if view.hand.holds(cards):
        return True, _("You hold it.")
    seats = [
        seat
        for seat in view.order
        if knowledge.possible[seat].issuperset(cards)
        and len(knowledge.certain[seat].union(cards)) <= knowledge.sizes[seat]
    ]
    if not seats:
        if view.phase in _HANDS_ARE_FINAL and not view.stock_size:
            return False, _("Nobody holds it.")
        return True, _("Nobody holds it yet.")
    if knowledge.certain[seats[0]].issuperset(cards):
        return True, _("{who} holds it.", who=names[seats[0]])
    if view.seat in seats:
        return True, _("Still possible.")
    return True, _("{who} may hold it.", who=words.listed([names[s] for s in seats], "or"))
