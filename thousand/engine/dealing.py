"""The cards of one deal: shuffled, or given and checked."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple, TypeVar

from thousand.engine.cards import DECK, Card, Cards
from thousand.engine.notation import parse_cards
from thousand.engine.standing import Standing
from thousand.rules import Rules
from thousand.text.phrases import Phrase, Problem, Who

MOST_BAD_CUTS = 3
_BAD_AT_THE_BOTTOM = ("9", "J")

HAND_EACH = Phrase("hand-each", "there must be one hand for each of the {seats} seats")
HAND_SIZE = Phrase("hand-size", "the hand of {who} must have {wanted} cards, not {found}")
TALON_SIZE = Phrase("talon-size", "the talon must list {wanted} cards, not {found}")
TALON_EACH = Phrase("talon-each", "each talon must have {wanted} cards")
DEALT_TWICE = Phrase("dealt-twice", "{card} is dealt twice")
BAD_CUTS = Phrase("bad-cuts", "“bad_cuts” must be from 0 to {most}")

Typed = str | Iterable[str]

_T = TypeVar("_T")


class Dealt(NamedTuple):
    """The cards of one deal, as they were dealt."""

    hands: tuple[Cards, ...]
    middle: Cards
    """The talons one after the other, then a spare card; or the stock in drawing order."""
    bad_cuts: int = 0

    def talons(self, rules: Rules) -> tuple[Cards, ...]:
        size, count = rules.layout.talon, rules.layout.talons
        return tuple(Cards(self.middle[n * size : (n + 1) * size]) for n in range(count))


def shuffled(rules: Rules, standing: Standing, rng: Random) -> Dealt:
    deck, bad_cuts = _shuffle(rules, rng)
    layout, order = rules.layout, standing.bidding_order(rules)
    hands: list[list[Card]] = [[] for _ in range(layout.seats)]
    middle: list[Card] = []
    top = iter(deck)
    for each, to_middle in layout.packets:
        for seat in order:
            hands[seat] += islice(top, each)
        middle += islice(top, to_middle)
    return Dealt(tuple(Cards(hand).plus() for hand in hands), Cards(middle), bad_cuts)


def in_random_order(items: Iterable[_T], rng: Random) -> list[_T]:
    """The items in a random order.

    Only `rng.random` is used: Python promises that its sequence never changes, so a stored
    seed deals the same cards in every version.
    """
    return sorted(items, key=lambda _: rng.random())


def _shuffle(rules: Rules, rng: Random) -> tuple[list[Card], int]:
    """The deck and the number of bad cuts."""
    bottom_card = rules.deal.bottom_card
    deck = in_random_order(DECK, rng)
    while bottom_card == "guarded" and deck[-1].rank in _BAD_AT_THE_BOTTOM:
        deck = in_random_order(deck, rng)
    bad_cuts = 0
    while bottom_card == "cut" and bad_cuts < MOST_BAD_CUTS:
        cut = 1 + int(rng.random() * (len(deck) - 1))
        deck = deck[cut:] + deck[:cut]
        if deck[-1].rank not in _BAD_AT_THE_BOTTOM:
            break
        bad_cuts += 1
    return deck, bad_cuts


def given(
    rules: Rules, standing: Standing, hands: Sequence[Typed], talon: Typed, bad_cuts: int = 0
) -> Dealt:
    """A deal of chosen cards. Cards that the layout leaves unseen are not listed."""
    layout, order = rules.layout, standing.bidding_order(rules)
    if len(hands) != layout.seats:
        raise Problem(HAND_EACH(seats=layout.seats))
    dealt = Dealt(tuple(_read(hand) for hand in hands), _middle(rules, talon), bad_cuts)
    for seat, hand in enumerate(dealt.hands):
        wanted = layout.hand if seat in order else 0
        if len(hand) != wanted:
            raise Problem(HAND_SIZE(who=Who(seat), wanted=wanted, found=len(hand)))
    if len(dealt.middle) != layout.middle:
        raise Problem(TALON_SIZE(wanted=layout.middle, found=len(dealt.middle)))
    check_distinct(*dealt.hands, dealt.middle)
    if bad_cuts not in range(MOST_BAD_CUTS + 1):
        raise Problem(BAD_CUTS(most=MOST_BAD_CUTS))
    return dealt


def check_distinct(*piles: Cards) -> None:
    seen: set[Card] = set()
    for card in (card for pile in piles for card in pile):
        if card in seen:
            raise Problem(DEALT_TWICE(card=card))
        seen.add(card)


def _read(cards: Typed) -> Cards:
    return parse_cards(cards if isinstance(cards, str) else " ".join(cards))


def _middle(rules: Rules, talon: Typed) -> Cards:
    piles = [_read(pile) for pile in (talon.split("/") if isinstance(talon, str) else [talon])]
    size = rules.layout.talon
    if rules.layout.talons > 1 and len(piles) > 1 and any(len(pile) != size for pile in piles):
        raise Problem(TALON_EACH(wanted=size))
    return Cards(card for pile in piles for card in pile)
