"""Filling in the cards that nobody has named."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain, islice
from random import Random

from thousand.engine.cards import DECK, NO_CARDS, Card, Cards
from thousand.engine.dealing import TALON_SIZE, check_distinct, in_random_order
from thousand.engine.notation import parse_cards
from thousand.engine.standing import Standing
from thousand.rules import Rules
from thousand.text.phrases import Problem


def shuffled(cards: Cards, rng: Random) -> Cards:
    return Cards(in_random_order(cards, rng))


def unnamed_cards(piles: Iterable[Cards], rng: Random) -> Cards:
    """The cards that are in none of the piles, shuffled."""
    return shuffled(DECK.without(*chain(*piles)), rng)


def filled(piles: Iterable[Cards], sizes: Iterable[int], spare: Iterable[Card]) -> list[Cards]:
    """Each pile in turn, brought up to its size with the next of the spare cards."""
    rest = iter(spare)
    return [
        Cards([*pile, *islice(rest, max(size - len(pile), 0))])
        for pile, size in zip(piles, sizes, strict=True)
    ]


def filled_deal(
    rules: Rules, standing: Standing, hands: Sequence[str], talon: str
) -> tuple[list[Cards], Cards]:
    """The hands and the talon as typed, with whatever they lack.

    Lessons and their stored answers rely on the same text always getting the same cards.
    """
    layout, order = rules.layout, standing.bidding_order(rules)
    piles = [*map(parse_cards, hands), *[NO_CARDS] * (layout.seats - len(hands))]
    sizes = [*(layout.hand * (seat in order) for seat in range(len(piles))), layout.middle]
    piles.append(parse_cards(talon))
    check_distinct(*piles)
    if len(piles[-1]) > layout.middle:
        # The engine would blame the hand that these cards leave short.
        raise Problem(TALON_SIZE(wanted=layout.middle, found=len(piles[-1])))
    *full_hands, middle = filled(piles, sizes, unnamed_cards(piles, Random(0)))
    return full_hands, middle
