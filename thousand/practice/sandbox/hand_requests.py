"""“Deal me a hand with…”. Each wish lists its ways of coming true, so nothing is searched for."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from thousand.engine.cards import DECK, NO_CARDS, Cards, Suit
from thousand.engine.marriages import CARDS_OF
from thousand.positions.filling import filled, shuffled
from thousand.practice.sandbox.draft import DealDraft, hand_of
from thousand.text.phrases import N_, Counted, Phrase, Problem, Reason

LONG_SUIT = 5

NO_HAND = Phrase("wish-no-hand", "You are the dealer and sit this deal out. Choose another dealer.")
TOO_SMALL = Counted(
    "wish-too-small",
    "That is impossible under these rules: a hand has only {n} card.",
    "That is impossible under these rules: a hand has only {n} cards.",
)
IN_THE_WAY = Phrase("wish-in-the-way", "That is impossible with the cards that you have chosen.")


class RequestSolution(NamedTuple):
    held: Cards = NO_CARDS
    lacked: Cards = NO_CARDS


class HandRequest(NamedTuple):
    title: str
    ways: list[RequestSolution]


def _joined(groups: Iterable[Cards]) -> Cards:
    return Cards(card for group in groups for card in group)


def _marriages(count: int) -> list[RequestSolution]:
    """Exactly so many: each of the other suits lacks its king or its queen."""
    return [
        RequestSolution(_joined(CARDS_OF[suit] for suit in suits), Cards(halves))
        for suits in combinations(Suit, count)
        for halves in product(*(CARDS_OF[suit] for suit in Suit if suit not in suits))
    ]


_ACES = DECK.ranked("A")
WISHES = {
    "one-marriage": HandRequest(N_("One marriage"), _marriages(1)),
    "two-marriages": HandRequest(N_("Two marriages"), _marriages(2)),
    "three-marriages": HandRequest(N_("Three marriages"), _marriages(3)),
    "four-marriages": HandRequest(N_("Four marriages"), _marriages(4)),
    "no-marriage": HandRequest(N_("No marriage"), _marriages(0)),
    "four-aces": HandRequest(N_("All four aces"), [RequestSolution(_ACES)]),
    "no-ace": HandRequest(N_("No ace"), [RequestSolution(lacked=_ACES)]),
    "long-suit": HandRequest(
        N_("A long suit"),
        [
            RequestSolution(Cards(run))
            for suit in Suit
            for run in combinations(DECK.of(suit), LONG_SUIT)
        ],
    ),
    "void": HandRequest(
        N_("A missing suit"), [RequestSolution(lacked=DECK.of(suit)) for suit in Suit]
    ),
    "four-nines": HandRequest(N_("All four nines"), [RequestSolution(DECK.ranked("9"))]),
}


def why_not(wish: HandRequest, draft: DealDraft) -> Reason | None:
    size = draft.places.get(hand_of(draft.seat))
    if size is None:
        return NO_HAND()
    if all(len(way.held) > size for way in wish.ways):
        return TOO_SMALL(n=size)
    return None if _open_ways(wish, draft) else IN_THE_WAY()


def granted(wish: HandRequest, draft: DealDraft, lot: Random) -> DealDraft:
    """The draft with the viewer's hand filled up. Every card that was chosen stays where it is."""
    if reason := why_not(wish, draft):
        raise Problem(reason)
    place, way = hand_of(draft.seat), lot.choice(_open_ways(wish, draft))
    hand = Cards([*draft.at(place).without(*way.held), *way.held])
    spare = shuffled(draft.free.without(*way.held, *way.lacked), lot)
    return draft.with_cards(place, filled([hand], [draft.places[place]], spare)[0])


def _open_ways(wish: HandRequest, draft: DealDraft) -> list[RequestSolution]:
    place = hand_of(draft.seat)
    own, size = set(draft.at(place)), draft.places[place]
    within_reach = own | set(draft.free)
    return [
        way
        for way in wish.ways
        if within_reach.issuperset(way.held)
        and own.isdisjoint(way.lacked)
        and len(own.union(way.held)) <= size <= len(within_reach.difference(way.lacked))
    ]
