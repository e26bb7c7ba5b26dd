"""The requests under “Deal me a hand with…”. Each lists its solutions, so none needs a search."""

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
    """One way to meet a request: cards that the hand must hold, and cards that it must lack."""

    held: Cards = NO_CARDS
    lacked: Cards = NO_CARDS


class HandRequest(NamedTuple):
    """A kind of hand that can be asked for, with every way to deal it."""

    title: str
    solutions: list[RequestSolution]


def _joined(groups: Iterable[Cards]) -> Cards:
    return Cards(card for group in groups for card in group)


def _marriages(count: int) -> list[RequestSolution]:
    """The solutions with exactly so many marriages: each other suit lacks its king or its queen."""
    return [
        RequestSolution(_joined(CARDS_OF[suit] for suit in suits), Cards(halves))
        for suits in combinations(Suit, count)
        for halves in product(*(CARDS_OF[suit] for suit in Suit if suit not in suits))
    ]


_ACES = DECK.ranked("A")
HAND_REQUESTS = {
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


def why_not(request: HandRequest, draft: DealDraft) -> Reason | None:
    """Why the request cannot be met in this draft, if it cannot."""
    size = draft.places.get(hand_of(draft.seat))
    if size is None:
        return NO_HAND()
    if all(len(solution.held) > size for solution in request.solutions):
        return TOO_SMALL(n=size)
    return None if _possible_solutions(request, draft) else IN_THE_WAY()


def fill_hand(request: HandRequest, draft: DealDraft, rng: Random) -> DealDraft:
    """The draft with the viewer's hand filled to meet the request. No chosen card is moved."""
    if reason := why_not(request, draft):
        raise Problem(reason)
    place, solution = hand_of(draft.seat), rng.choice(_possible_solutions(request, draft))
    hand = Cards([*draft.at(place).without(*solution.held), *solution.held])
    spare = shuffled(draft.free.without(*solution.held, *solution.lacked), rng)
    return draft.with_cards(place, filled([hand], [draft.places[place]], spare)[0])


def _possible_solutions(request: HandRequest, draft: DealDraft) -> list[RequestSolution]:
    place = hand_of(draft.seat)
    own, size = set(draft.at(place)), draft.places[place]
    within_reach = own | set(draft.free)
    return [
        solution
        for solution in request.solutions
        if within_reach.issuperset(solution.held)
        and own.isdisjoint(solution.lacked)
        and len(own.union(solution.held)) <= size <= len(within_reach.difference(solution.lacked))
    ]
